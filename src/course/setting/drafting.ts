import { blankImage, Fault, sameGrid, type Grid } from '../../engine/index.ts';
import { CLASS_LIMITS, fitsExercise } from '../../workspace/class-limits.ts';
import type { Assignment, Glyph, Variant } from '../../workspace/classwork.ts';
import { painted } from '../../workspace/edits/input.ts';
import type { Font } from '../../workspace/fonts.ts';
import { MAX_LABEL_LENGTH, type Workspace } from '../../workspace/workspace.ts';
import { builtInLab } from '../built-in-lab.ts';
import { imageOf, pictureOf, stretched } from '../glyphs.ts';
import { fontGlyph, onGrid, sourceOf } from './alphabets.ts';

export type DraftFault =
  | { code: 'no-assignment' }
  | { code: 'for-students' }
  | { code: 'too-many-glyphs'; limit: number }
  | { code: 'variant-too-large'; count: number; limit: number };

/** A lecturer's change to an assignment. */
export type Revision = (assignment: Assignment) => Assignment;

/** A new variant distorts this many of its images. */
export const USUALLY_DISTORTED = 2;

/** Applies a change, and gives up what it rules out, so that every draft is a valid assignment. */
export const revise =
  (change: Partial<Assignment>): Revision =>
  (before) => {
    const after = { ...before, ...change };
    const { grid, glyphs, coding, conventions } = after;
    if (glyphs.length > CLASS_LIMITS.glyphs) {
      throw new Fault<DraftFault>({ code: 'too-many-glyphs', limit: CLASS_LIMITS.glyphs });
    }
    const ordered = conventions.order?.length === grid.rows * grid.cols;
    return {
      ...after,
      coding: coding === 'own' && glyphs.some(({ code }) => !code) ? 'binary' : coding,
      conventions: ordered || !conventions.order ? conventions : { ...conventions, order: null },
      exercise: fitsExercise(after) ? after.exercise : [],
    };
  };

export const labelsInUse = ({ variants }: Pick<Assignment, 'variants'>) =>
  new Set(variants.flatMap(({ store, distort }) => [...store, ...distort]));

/** An assignment as its class gets it: without the glyphs that no variant names. */
export function forClass(assignment: Assignment): Assignment {
  const used = labelsInUse(assignment);
  return { ...assignment, glyphs: assignment.glyphs.filter(({ label }) => used.has(label)) };
}

/** Goes back to a version that was handed out. Spare pictures stay, where they suit it. */
export const revertTo =
  (version: Assignment): Revision =>
  ({ grid, glyphs }) => {
    const suit = sameGrid(grid, version.grid) && version.coding !== 'own';
    const used = labelsInUse(version);
    const spare = suit ? glyphs.filter(({ label }) => !used.has(label)) : [];
    return { ...version, glyphs: [...version.glyphs, ...spare].slice(0, CLASS_LIMITS.glyphs) };
  };

export const changeGrid =
  (grid: Grid): Revision =>
  (assignment) =>
    revise({ grid, glyphs: assignment.glyphs.map((glyph) => onGrid(glyph, grid)) })(assignment);

const drawnByHand = (glyphs: readonly Glyph[]) => glyphs.filter((glyph) => !sourceOf(glyph));

/** Glyphs, with what the lecturer has redrawn in place of the font's. */
export function asRedrawn(assignment: Assignment, glyphs: readonly Glyph[]): Glyph[] {
  const redrawn = drawnByHand(assignment.glyphs);
  return glyphs.map((glyph) => redrawn.find(({ label }) => label === glyph.label) ?? glyph);
}

/** Other variants with their glyphs. The lecturer's own drawings stay, in use or not. */
export const withVariants =
  (change: Pick<Assignment, 'grid' | 'glyphs' | 'variants'> & Partial<Assignment>): Revision =>
  (assignment) => {
    const spare = drawnByHand(assignment.glyphs)
      .filter((own) => change.glyphs.every(({ label }) => label !== own.label))
      .slice(0, Math.max(0, CLASS_LIMITS.glyphs - change.glyphs.length));
    const glyphs = [...asRedrawn(assignment, change.glyphs), ...spare];
    return revise({ ...change, glyphs: glyphs.map((glyph) => onGrid(glyph, change.grid)) })(
      assignment,
    );
  };

export function fromBuiltInLab(font: Font): Revision {
  const { grid, glyphs, variants, coding } = builtInLab(font);
  return withVariants({ grid, glyphs, variants, coding });
}

/** Variants as typed. A label that has no glyph yet takes a font's, and letters get the grid that they need. */
export const fromTable =
  (variants: readonly Variant[]): Revision =>
  (assignment) => {
    const added = [...labelsInUse({ variants })]
      .filter((label) => assignment.glyphs.every((glyph) => glyph.label !== label))
      .flatMap((label) => fontGlyph(label) ?? []);
    const grid = {
      rows: Math.max(assignment.grid.rows, ...added.map(({ picture }) => picture.length)),
      cols: Math.max(assignment.grid.cols, ...added.map(({ picture }) => picture[0].length)),
      depth: 1,
    };
    return withVariants({ grid, variants, glyphs: [...assignment.glyphs, ...added] })(assignment);
  };

/** A label that no glyph has yet, and that is one word, as a table needs. */
function freeLabel(glyphs: readonly Glyph[], wanted: string): string {
  const word = wanted.trim().replace(/[\s,;|"]+/g, '_') || String(glyphs.length + 1);
  const taken = new Set(glyphs.map(({ label }) => label));
  let label = word.slice(0, MAX_LABEL_LENGTH);
  for (let n = 2; taken.has(label); n++) label = `${word.slice(0, MAX_LABEL_LENGTH - 4)}_${n}`;
  return label;
}

/** A memory as the one variant, with its own codes and conventions. Shades of grey become ink or blank. */
export const fromMemory =
  (memory: Pick<Workspace, 'grid' | 'pairs' | 'settings'>): Revision =>
  (assignment) => {
    const limit = CLASS_LIMITS.stored;
    if (memory.pairs.length > limit) {
      throw new Fault<DraftFault>({ code: 'variant-too-large', count: memory.pairs.length, limit });
    }
    const glyphs: Glyph[] = [];
    for (const { label, image, code } of memory.pairs) {
      glyphs.push({
        label: freeLabel(glyphs, label),
        picture: pictureOf(image, memory.grid),
        code: code.map((bit) => (bit > 0 ? 1 : 0)).join(''),
      });
    }
    const store = glyphs.map(({ label }) => label);
    return revise({
      grid: { ...memory.grid, depth: 1 },
      conventions: memory.settings.conventions,
      coding: 'own',
      glyphs,
      variants: [{ store, distort: store.slice(0, USUALLY_DISTORTED) }],
    })(assignment);
  };

/** A font's glyph, or else a blank one. It comes last. */
export const addGlyph =
  (wanted: string): Revision =>
  (assignment) => {
    const { glyphs, grid } = assignment;
    const label = freeLabel(glyphs, wanted);
    const glyph = fontGlyph(label) ?? { label, picture: pictureOf(blankImage(grid), grid) };
    return revise({ glyphs: [...glyphs, stretched(glyph, grid)] })(assignment);
  };

export const removeGlyph =
  (label: string): Revision =>
  (assignment) =>
    labelsInUse(assignment).has(label)
      ? assignment
      : revise({ glyphs: assignment.glyphs.filter((glyph) => glyph.label !== label) })(assignment);

const redraw =
  (label: string, picture: (glyph: Glyph, grid: Grid) => Glyph['picture']): Revision =>
  (assignment) => ({
    ...assignment,
    glyphs: assignment.glyphs.map((glyph) =>
      glyph.label === label ? { ...glyph, picture: picture(glyph, assignment.grid) } : glyph,
    ),
  });

export const paintGlyph = (label: string, units: readonly number[], value: number) =>
  redraw(label, (glyph, grid) => pictureOf(painted(imageOf(glyph), units, value), grid));

export const resetGlyph = (label: string) =>
  redraw(label, (glyph, grid) => stretched(fontGlyph(label) ?? glyph, grid).picture);
