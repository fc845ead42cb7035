import { codesFor, differences, flipped, seededRandom, unitCount } from '../engine/index.ts';
import { variantFor, type Assignment, type Glyph } from '../workspace/classwork.ts';
import { LAB_LIMITS } from '../workspace/lab-work.ts';
import { codeGridOf, modelUnder, notationIn } from '../workspace/models.ts';
import { LAB_CODE_WIDTH } from '../workspace/variants.ts';
import type { Signs, StoredPair } from '../workspace/workspace.ts';
import { imageOf } from './glyphs.ts';
import type { Distortion, Worksheet } from './worksheet.ts';

/** Two pixels of fifteen, as in the worked example, and the same share of any other grid. */
export function flipCount({ flips, grid }: Pick<Assignment, 'flips' | 'grid'>): number {
  const units = unitCount(grid);
  return Math.min(units, flips ?? Math.max(1, Math.round((units * 2) / 15)));
}

/** Each distortion has a stream of its own, so adding or removing one leaves the others alone. */
function seedFor(seed: number, label: string, nth: number): number {
  let mixed = seed * LAB_LIMITS.distortions + nth;
  for (let i = 0; i < label.length; i++) mixed = (Math.imul(mixed, 31) + label.charCodeAt(i)) | 0;
  return mixed;
}

/** The schema sees to it that every label of a variant has a glyph. */
export const glyphOf = ({ glyphs }: Assignment, label: string) =>
  glyphs.find((glyph) => glyph.label === label) as Glyph;

/** The codes that an assignment gives to labels that are stored together. */
export function codesOf(assignment: Assignment, labels: readonly string[]): Signs[] {
  if (assignment.coding !== 'own') return codesFor(labels, assignment.coding, LAB_CODE_WIDTH);
  return labels.map((label) =>
    Array.from(glyphOf(assignment, label).code ?? '', (bit) => (bit === '1' ? 1 : -1)),
  );
}

export function pairsOf(assignment: Assignment, labels: readonly string[]): StoredPair[] {
  const codes = codesOf(assignment, labels);
  return labels.map((label, p) => ({
    label,
    image: imageOf(glyphOf(assignment, label)),
    code: codes[p],
  }));
}

export const bamModelOf = ({ conventions, grid }: Assignment) =>
  modelUnder(conventions, grid, { kind: 'bam', rule: 'hebb' });

/** One student's share of an assignment. */
interface Share {
  readonly variant: number | null;
  readonly pairs: readonly StoredPair[];
  readonly distort: readonly string[];
  readonly seed: number;
  readonly codeRows?: number;
  /** The student's own drawing of a label that is not stored. */
  readonly shapeOf?: (label: string) => Signs | undefined;
  /** A distortion that is not left to the seed. */
  readonly fixed?: (
    start: Pick<Distortion, 'label' | 'nth' | 'original'>,
  ) => Pick<Distortion, 'image' | 'origin'> | undefined;
}

export function worksheetFrom(assignment: Assignment, share: Share): Worksheet {
  const { grid, conventions, comparisons, title, aim } = assignment;
  const { variant, pairs, distort, seed, codeRows = 1 } = share;

  function distortion(label: string, at: number): Distortion {
    const nth = distort.slice(0, at).filter((other) => other === label).length;
    const index = pairs.findIndex((pair) => pair.label === label);
    const original =
      pairs[index]?.image ?? share.shapeOf?.(label) ?? imageOf(glyphOf(assignment, label), grid);
    const random = seededRandom(seedFor(seed, label, nth));
    const { image, origin } = share.fixed?.({ label, nth, original }) ?? {
      image: flipped(original, random.sample(unitCount(grid), flipCount(assignment))),
      origin: 'seed',
    };
    const flips = differences(image, original);
    return { label, nth, pair: index < 0 ? null : index, original, image, flips, origin };
  }

  return {
    variant,
    grid,
    pairs,
    distortions: distort.map(distortion),
    model: bamModelOf(assignment),
    comparisons: comparisons.map((kind) =>
      modelUnder(conventions, grid, { kind, rule: kind === 'hamming' ? undefined : 'hebb' }),
    ),
    notation: notationIn(grid, codeGridOf(pairs[0]?.code.length ?? 1, codeRows), conventions),
    ...(title.trim() && { title: title.trim() }),
    ...(aim.trim() && { aim: aim.trim() }),
  };
}

/** The worksheet of a number in the class list. Links out there rely on it, so it must never change. */
export function worksheetFor(assignment: Assignment, number: number): Worksheet {
  const variant = variantFor(assignment, number);
  const { store, distort } = assignment.variants[variant - 1];
  const seed = assignment.seed * 1000 + number;
  return worksheetFrom(assignment, { variant, pairs: pairsOf(assignment, store), distort, seed });
}

/** All that decides a student's numbers, and which of them were asked for. */
function tasksOf(assignment: Assignment, number: number): string {
  const { grid, pairs, distortions, model, notation } = worksheetFor(assignment, number);
  const asked = assignment.exercise.toSorted();
  return JSON.stringify([grid, pairs, distortions, model, notation.byRows, asked]);
}

/** Whether one student's work on either assignment holds for the other, whatever their titles and aims. */
export const setsSameTasks = (a: Assignment, b: Assignment, number: number) =>
  a.seed === b.seed && tasksOf(a, number) === tasksOf(b, number);
