import type { Assignment, Task } from './classwork.ts';

export const TASKS: readonly Task[] = ['weights', 'image', 'code', 'distorted'];

export const CLASS_LIMITS = {
  students: 200,
  variants: 200,
  glyphs: 256,
  stored: 32,
  aim: 1000,
  /** The characters of one entry. */
  entry: 12,
  attempts: 9999,
} as const;

/** An exercise is typed number by number, so it stays of a size that can be. */
export const EXERCISE_LIMITS = { pixels: 100, stored: 10, bits: 16 } as const;

export const fitsExercise = ({ grid, variants, glyphs, coding }: Assignment) =>
  grid.rows * grid.cols <= EXERCISE_LIMITS.pixels &&
  variants.every(({ store }) => store.length <= EXERCISE_LIMITS.stored) &&
  (coding !== 'own' || (glyphs[0].code?.length ?? 0) <= EXERCISE_LIMITS.bits);

/** What can be marked at once. */
export const SUBMISSION_LIMITS = {
  files: 1000,
  /** What one student plausibly hands in. */
  filesEach: 5,
  /** Of a ZIP, packed or unpacked, and of one student's ZIP inside it. */
  megabytes: 300,
  megabytesEach: 50,
} as const;
