import {
  blankImage,
  differences,
  DIGIT_GRID,
  flipped,
  resampler,
  sameGrid,
  sameVector,
  type Grid,
} from '../engine/index.ts';
import { isDigit } from '../workspace/fonts.ts';
import type { LabWork, PickedPixels } from '../workspace/lab-work.ts';
import { WORKED_EXAMPLE_FLIPS } from '../workspace/variants.ts';
import type { Settings, Signs, StoredPair, Workspace } from '../workspace/workspace.ts';
import { codesOf, worksheetFor, worksheetFrom } from './assignment.ts';
import { builtInLab, LAB_VARIANTS } from './built-in-lab.ts';
import type { Distortion, Worksheet } from './worksheet.ts';

/** Any other memory has this many of its images distorted, until the student chooses. */
const DISTORTED_AT_FIRST = 10;

/** The variant whose labels these are, in any order, perhaps with those to distort stored too. */
export function variantOf({ grid, pairs }: Pick<Workspace, 'grid' | 'pairs'>): number | null {
  const labels = pairs.map(({ label }) => label);
  // Plain vectors are no digits, whatever they are called.
  if (grid.rows === 1 || new Set(labels).size < labels.length) return null;
  const found = LAB_VARIANTS.findIndex(
    ({ store, distort }) =>
      store.every((label) => labels.includes(label)) &&
      labels.every((label) => store.includes(label) || distort.includes(label)),
  );
  return found < 0 ? null : found;
}

/** The labels that a variant of the built-in lab distorts. */
export const assignedLabels = (builtInVariant: number | undefined) =>
  builtInVariant === undefined ? [] : LAB_VARIANTS[builtInVariant].distort;

function labelsToDistort(pairs: readonly StoredPair[], variant: number | null, lab: LabWork) {
  const stored = new Set(pairs.map(({ label }) => label));
  const own = lab.lists.find((list) => list.variant === variant)?.labels;
  if (variant !== null) return own ?? assignedLabels(variant);
  // A list that names nothing stored was made for some other memory.
  return own?.some((label) => stored.has(label))
    ? own.filter((label) => stored.has(label) || isDigit(label))
    : [...stored].slice(0, DISTORTED_AT_FIRST);
}

/** Picked pixels as the ink of an image of `grid`, and then with `flips` made. */
function drawn(picked: PickedPixels, grid: Grid, flips: readonly number[] = []): number[] {
  const image = flipped(flipped(blankImage(picked.grid), picked.units), flips);
  return sameGrid(picked.grid, grid) ? image : resampler(picked.grid, grid)(image);
}

function byHand(hand: LabWork['flipped'][number], grid: Grid, original: Signs): Signs {
  if (hand.original) return drawn({ grid: hand.grid, units: hand.original }, grid, hand.units);
  return flipped(original, differences(drawn(hand, grid), blankImage(grid)));
}

type WorksheetSource = Pick<Workspace, 'grid' | 'pairs' | 'lab'> & {
  readonly settings: Pick<Settings, 'font' | 'conventions' | 'codeRows'>;
};

/**
 * The worksheet on screen. A class's is as its lecturer set it. Without one, the student has the
 * built-in lab, with their own memory, conventions and drawings in it.
 */
export function worksheetOf({ grid, pairs: memory, settings, lab }: WorksheetSource): Worksheet {
  const { classwork } = lab;
  if (classwork?.onScreen && classwork.number !== null) {
    return worksheetFor(classwork.assignment, classwork.number);
  }
  const { font, conventions, codeRows } = settings;
  const assignment = { ...builtInLab(font), grid, conventions, flips: lab.flips };
  const recognised = variantOf({ grid, pairs: memory });
  const variant = recognised === lab.declined ? null : recognised;
  const codes =
    variant === null
      ? []
      : codesOf(
          assignment,
          memory.map(({ label }) => label),
        );
  const pairs = codes.every((code, p) => sameVector(code, memory[p].code))
    ? memory
    : memory.map((pair, p) => ({ ...pair, code: codes[p] }));

  function shapeOf(label: string) {
    const shape = lab.shapes.find((entry) => entry.label === label);
    return shape && drawn(shape, grid);
  }

  function fixed({ label, nth, original }: Pick<Distortion, 'label' | 'nth' | 'original'>) {
    const hand = lab.flipped.find((entry) => entry.label === label && entry.nth === nth);
    if (hand) return { image: byHand(hand, grid, original), origin: 'hand' as const };
    const isExample =
      variant === 0 && assignedLabels(0).includes(label) && nth === 0 && sameGrid(grid, DIGIT_GRID);
    if (isExample) {
      return { image: flipped(original, WORKED_EXAMPLE_FLIPS), origin: 'example' as const };
    }
  }

  const distort = labelsToDistort(pairs, variant, lab);
  const seed = lab.seed ?? 0;
  const share = { variant, pairs, distort, seed, codeRows, shapeOf, fixed };
  return { ...worksheetFrom(assignment, share), builtInVariant: variant ?? undefined };
}

/** Whether Lab report gives a worked solution of the memory, and not the BAM lab's tasks. */
export function showsSolution(workspace: Pick<Workspace, 'grid' | 'pairs' | 'settings' | 'lab'>) {
  const { settings, lab } = workspace;
  if (lab.classwork?.onScreen) return false;
  if (!settings.networks.includes('bam')) return true;
  return !lab.bamLab && [null, lab.declined].includes(variantOf(workspace));
}
