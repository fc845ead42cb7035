import type { Coding, Grid, NetworkKind } from '../engine/index.ts';
import type { WorkspaceConventions } from './workspace.ts';

/** An image that is drawn once, for every variant that names it. */
export interface Glyph {
  readonly label: string;
  /** Row by row, in `#` and `.`. */
  readonly picture: readonly string[];
  /** In 1 and 0, where the assignment's coding is `own`. */
  readonly code?: string;
}

/** The labels that a variant stores and those that it distorts. The two lists need not overlap. */
export interface Variant {
  readonly store: readonly string[];
  readonly distort: readonly string[];
}

export type Task = 'weights' | 'image' | 'code' | 'distorted';

/** A lab for a class, as plain data. */
export interface Assignment {
  /** Where these two are empty, the report has its own words. */
  readonly title: string;
  readonly aim: string;
  readonly grid: Grid;
  readonly conventions: WorkspaceConventions;
  /** The networks that the BAM is compared with. */
  readonly comparisons: readonly NetworkKind[];
  readonly coding: Coding | 'own';
  readonly glyphs: readonly Glyph[];
  readonly variants: readonly Variant[];
  /** How many pixels a distortion flips; `null` suits the grid. */
  readonly flips: number | null;
  /** With a student's list number it picks those pixels, so that no two classes have the same. */
  readonly seed: number;
  /** What students work out before they see any result. With none, it is no exercise. */
  readonly exercise: readonly Task[];
}

/** A student's entries for one task, cell by cell. */
export interface Answer {
  readonly typed: readonly string[];
  /** As they were at the last attempt. */
  readonly checked: readonly string[];
  readonly attempts: number;
}

/** A student's work on an assignment that a lecturer has set. */
export interface Classwork {
  readonly assignment: Assignment;
  /** In the class list; `null` until the student has entered it. */
  readonly number: number | null;
  /** The memory on screen began as this assignment's, however it has been edited since. */
  readonly onScreen: boolean;
  readonly answers: Readonly<Partial<Record<Task, Answer>>>;
  /** The answers are final. */
  readonly finished: boolean;
}

/** Variants count from 1, and go round in a class that has more students. */
export const variantFor = ({ variants }: Assignment, number: number) =>
  ((number - 1) % variants.length) + 1;

/** Whether a student has started an exercise, and not finished it. */
export const isUnearned = ({ assignment, number, finished }: Classwork) =>
  assignment.exercise.length > 0 && number !== null && !finished;

/** Whether the memory on screen is one whose results the student has yet to work out. */
export const hidesResults = (classwork: Classwork | null) =>
  classwork !== null && classwork.onScreen && isUnearned(classwork);

/** Classwork once another memory is opened. One that stores the exercise's own labels gives nothing away. */
export function besideMemory(classwork: Classwork, pairs: readonly { label: string }[]): Classwork {
  const { assignment, number } = classwork;
  const { store } = assignment.variants[variantFor(assignment, number ?? 1) - 1];
  const onScreen =
    isUnearned(classwork) &&
    store.length === pairs.length &&
    store.every((label) => pairs.some((pair) => pair.label === label));
  return { ...classwork, onScreen };
}

/** An assignment as it was handed out. It never changes. */
export interface HandedOut {
  readonly assignment: Assignment;
  /** In milliseconds since 1970; `null` where that was not recorded. */
  readonly time: number | null;
}

/** A lecturer's own copy of an assignment. Only this opens the key and the marks. */
export interface LecturerCopy {
  readonly id: string;
  readonly draft: Assignment;
  /** The versions that a class has been given, the first one first. */
  readonly handedOut: readonly HandedOut[];
  /** The size of the class; `null` is a student for each variant. */
  readonly students: number | null;
  /** When it was last changed or shown, in milliseconds since 1970. */
  readonly time: number;
}
