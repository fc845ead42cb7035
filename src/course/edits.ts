import { blankImage, differences, DIGIT_GRID, sameGrid, sameVector } from '../engine/index.ts';
import { hidesResults } from '../workspace/classwork.ts';
import { painted } from '../workspace/edits/input.ts';
import { addPatterns, paintPair } from '../workspace/edits/memory.ts';
import { rewritePairs } from '../workspace/edits/rewrite.ts';
import { digitImage } from '../workspace/fonts.ts';
import { LAB_LIMITS, type LabWork, type Personal } from '../workspace/lab-work.ts';
import { withNetwork } from '../workspace/models.ts';
import { EXAMPLE_PRESET, VARIANT_PRESETS, withPreset } from '../workspace/presets.ts';
import type { Edit, Signs, StoredPair, Workspace } from '../workspace/workspace.ts';
import { worksheetFor } from './assignment.ts';
import { LAB_VARIANTS } from './built-in-lab.ts';
import { variantOf, worksheetOf } from './own-worksheet.ts';
import type { Worksheet, Distortion } from './worksheet.ts';

export const changeLab =
  (change: Partial<LabWork>): Edit =>
  (workspace) => ({ ...workspace, lab: { ...workspace.lab, ...change } });

export const changePersonal =
  (change: Partial<Personal>): Edit =>
  (workspace) => ({ ...workspace, personal: { ...workspace.personal, ...change } });

/** The lab is about the BAM, so that is shown. */
const withBam: Edit = (workspace) => {
  const networks = withNetwork(workspace.settings.networks, 'bam');
  return { ...workspace, settings: { ...workspace.settings, networks } };
};

const inkOf = ({ grid }: Workspace, image: Signs) => differences(image, blankImage(grid));

const inFont = ({ settings, grid }: Workspace, { label }: StoredPair) =>
  digitImage(settings.font, Number(label), grid);

/** The digits of the variant on screen that are not the font's. */
export const redrawnPairs = (workspace: Workspace) =>
  variantOf(workspace) === null || workspace.lab.classwork?.onScreen
    ? []
    : workspace.pairs.filter(
        (pair) => pair.drawn || !sameVector(pair.image, inFont(workspace, pair)),
      );

/** Notes those digits, for when the student comes back to their variant. */
const keepRedrawn: Edit = (workspace) => {
  const { grid, lab } = workspace;
  const variant = variantOf(workspace);
  if (variant === null || lab.classwork?.onScreen) return workspace;
  const own = redrawnPairs(workspace).map(({ label, image }) => ({
    variant,
    label,
    grid,
    units: inkOf(workspace, image),
  }));
  const others = lab.redrawn.filter((entry) => entry.variant !== variant);
  return changeLab({ redrawn: [...others, ...own] })(workspace);
};

export const paintStored =
  (pair: number, units: readonly number[], value: number): Edit =>
  (workspace) => {
    const changed = paintPair(pair, 'image', units, value)(workspace);
    return changed === workspace ? workspace : keepRedrawn(changed);
  };

export const resetDigits: Edit = (workspace) => {
  const pairs = workspace.pairs.map((pair) => ({
    label: pair.label,
    image: inFont(workspace, pair),
    code: pair.code,
  }));
  return keepRedrawn(rewritePairs(pairs)(workspace));
};

/** Stores a variant's digits, as the font has them or as the student left them; 0 is the worked example. */
export const loadVariant =
  (variant: number): Edit =>
  (workspace) => {
    const { settings, lab, personal } = withBam(
      redrawnPairs(workspace).length > 0 ? keepRedrawn(workspace) : workspace,
    );
    const own = lab.redrawn.filter((entry) => entry.variant === variant);
    const grid = own[0]?.grid ?? DIGIT_GRID;
    const { store, distort } = LAB_VARIANTS[variant];
    const alsoStored = distort.filter((label) => own.some((entry) => entry.label === label));
    const preset = [EXAMPLE_PRESET, ...VARIANT_PRESETS][variant];
    return withPreset(
      { settings, lab: { ...lab, bamLab: undefined }, personal },
      {
        ...preset,
        variant,
        grid,
        flips: sameGrid(grid, DIGIT_GRID) ? preset.flips : undefined,
        patterns: (font) =>
          [...new Set([...store, ...alsoStored])].map((label) => ({
            label,
            image: digitImage(font, Number(label), grid),
          })),
      },
    );
  };

/** Puts the student's variant in the Recall view, with the assignment's conventions and their first distortion. */
export const showClasswork: Edit = (workspace) => {
  const { classwork, cure } = workspace.lab;
  if (!classwork) return workspace;
  const { assignment, number, onScreen } = classwork;
  const shown = { classwork: { ...classwork, onScreen: true }, cure: onScreen ? cure : null };
  if (number === null) return changeLab(shown)(workspace);
  const { grid, pairs, distortions } = worksheetFor(assignment, number);
  const first = distortions.find(({ pair }) => pair !== null);
  const opened = withPreset(workspace, {
    grid,
    patterns: () => pairs,
    start: first?.pair ?? 0,
    flips: first?.flips ?? [],
    settings: {
      conventions: assignment.conventions,
      networks: withNetwork(assignment.comparisons, 'bam'),
      ...(assignment.coding !== 'own' && { coding: assignment.coding }),
    },
  });
  return changeLab(shown)(opened);
};

/** Leaves the variant on screen for a worked solution of the memory as it is. */
export const takeAsProblem: Edit = (workspace) => {
  const { classwork } = workspace.lab;
  if (hidesResults(classwork)) return workspace;
  return changeLab({
    declined: variantOf(workspace),
    classwork: classwork && { ...classwork, onScreen: false },
    bamLab: undefined,
  })(workspace);
};

/** Leaves it for the lab's tasks on that memory, with its own codes. */
export const takeAsOwnMemory: Edit = (workspace) =>
  hidesResults(workspace.lab.classwork)
    ? workspace
    : changeLab({ bamLab: true })(withBam(takeAsProblem(workspace)));

/** Goes back to the variant whose digits are in the memory. */
export const takeAsVariant: Edit = (workspace) =>
  changeLab({ declined: null, bamLab: undefined })(withBam(workspace));

/** Gives the Recall view the lab's codes and rule, so that it shows the lab's numbers. */
export const setUpAsAssigned =
  ({ pairs }: Worksheet): Edit =>
  (workspace) => {
    if (workspace.lab.classwork?.onScreen) return showClasswork(workspace);
    const same = pairs === workspace.pairs;
    const coding = same ? workspace.settings.coding : 'binary';
    const recoded = same ? workspace : rewritePairs(pairs)(workspace);
    return { ...recoded, settings: { ...workspace.settings, coding, bamRule: 'hebb' } };
  };

const setLabels =
  ({ builtInVariant }: Worksheet, labels: readonly string[]): Edit =>
  (workspace) => {
    const variant = builtInVariant ?? null;
    const others = workspace.lab.lists.filter((list) => list.variant !== variant);
    return changeLab({ lists: [...others, { variant, labels }] })(workspace);
  };

const labelsOf = ({ distortions }: Worksheet) => distortions.map(({ label }) => label);

export const addDistortion = (worksheet: Worksheet, label: string) =>
  setLabels(worksheet, [...labelsOf(worksheet), label]);

/** Later distortions of the same label move up, and their hand edits with them. */
export const removeDistortion =
  (worksheet: Worksheet, at: number): Edit =>
  (workspace) => {
    const { label, nth } = worksheet.distortions[at];
    const flipped = workspace.lab.flipped.flatMap((entry) => {
      if (entry.label !== label || entry.nth < nth) return [entry];
      return entry.nth === nth ? [] : [{ ...entry, nth: entry.nth - 1 }];
    });
    const labels = labelsOf(worksheet).toSpliced(at, 1);
    return setLabels(worksheet, labels)(changeLab({ flipped })(workspace));
  };

/** A stroke can outrun the screen, so it paints the distortion as the workspace now has it. */
const distortionAt = (workspace: Workspace, at: number) => worksheetOf(workspace).distortions[at];

/** The hand edits of everything but this distortion, and but its original where that is not stored. */
const otherEdits = ({ flipped, shapes }: LabWork, { label, nth, pair }: Distortion) => ({
  flipped: flipped.filter((entry) => entry.label !== label || entry.nth !== nth),
  shapes: shapes.filter((entry) => entry.label !== label || pair !== null),
});

export const paintDistorted =
  (at: number, units: readonly number[], value: number): Edit =>
  (workspace) => {
    const { grid, lab } = workspace;
    const distortion = distortionAt(workspace, at);
    const { label, nth, original, image } = distortion;
    const drawn = painted(image, units, value);
    if (drawn === image) return workspace;
    const own = {
      label,
      nth,
      grid,
      units: differences(drawn, original),
      original: inkOf(workspace, original),
    };
    const flipped = [...otherEdits(lab, distortion).flipped, own].slice(-LAB_LIMITS.handEdits);
    return changeLab({ flipped })(workspace);
  };

/** Redraws what a distortion starts from: a stored image, or a digit that is not stored. */
export const paintOriginal =
  (at: number, units: readonly number[], value: number): Edit =>
  (workspace) => {
    const { grid, lab } = workspace;
    const distortion = distortionAt(workspace, at);
    const { label, pair, original } = distortion;
    if (pair !== null) return paintStored(pair, units, value)(workspace);
    const own = { label, grid, units: inkOf(workspace, painted(original, units, value)) };
    return changeLab({ shapes: [...otherEdits(lab, distortion).shapes, own] })(workspace);
  };

export const dropHandEdits =
  (distortion: Distortion): Edit =>
  (workspace) =>
    changeLab(otherEdits(workspace.lab, distortion))(workspace);

/** Stores a digit that was only distorted. The distortions stay as they are listed. */
export const storeDigit =
  (worksheet: Worksheet, { label, original }: Distortion): Edit =>
  (workspace) =>
    addPatterns([{ label, image: original }])(setLabels(worksheet, labelsOf(worksheet))(workspace));
