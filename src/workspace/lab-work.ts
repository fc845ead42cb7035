import type { Grid, Layer, NetworkKind } from '../engine/index.ts';
import type { Language } from '../i18n/language.ts';
import type { Classwork } from './classwork.ts';

/** Pixels of the grid on which they were picked. On another grid they are resampled, never rewritten. */
export interface PickedPixels {
  readonly grid: Grid;
  readonly units: readonly number[];
}

export const WORKING_PARTS = ['weights', 'net', 'state'] as const;

/** What is typed in Check my working, a text for each part, and what it is checked against. */
export interface Working extends Readonly<Record<(typeof WORKING_PARTS)[number], string>> {
  readonly part: (typeof WORKING_PARTS)[number];
  /** In a worked solution, the network whose numbers these are. */
  readonly network?: NetworkKind;
  /** The recall, as a place in the list of them all, and its pass, from 0. */
  readonly test: number;
  readonly pass: number;
}

/** A distortion that is set by hand. `nth` counts a label's distortions from 0. */
export interface HandFlips extends PickedPixels {
  readonly label: string;
  readonly nth: number;
  /** The ink that the pixels were flipped in. Where it is not known, they are flipped in any original. */
  readonly original?: readonly number[];
}

/** An input that a worked solution follows step by step. Its vectors are in the engine's order. */
export interface TestInput {
  readonly label: string;
  readonly side: Layer;
  /** It may hold 0, for "unknown". */
  readonly probe: readonly number[];
  /** With an image, the code that the BAM's other layer starts from. */
  readonly startCode?: readonly number[];
  /** The stored image or code that it was made from. It is judged by that, while that is stored. */
  readonly original?: readonly number[];
}

/**
 * The student's work on the lab's tasks. It names digits by label, so it holds for any memory;
 * the variant is not kept, because the stored labels tell it.
 */
export interface LabWork {
  /** A variant whose digits the student takes as a memory of their own, codes and all. */
  readonly declined: number | null;
  /** `null` until the student's own is drawn. */
  readonly seed: number | null;
  /** How many pixels the seed flips; `null` suits the grid. */
  readonly flips: number | null;
  /** The labels to distort, where they are not as assigned. Variant 0 is the worked example, and `null` any other memory. */
  readonly lists: readonly {
    readonly variant: number | null;
    readonly labels: readonly string[];
  }[];
  readonly flipped: readonly HandFlips[];
  /** The ink of each variant's digits that the student has redrawn, for when they come back to it. */
  readonly redrawn: readonly (PickedPixels & {
    readonly label: string;
    readonly variant: number;
  })[];
  /** The ink of digits that are distorted but not stored, where it is not the font's. */
  readonly shapes: readonly (PickedPixels & { readonly label: string })[];
  /** The cure that the report adds as a section. */
  readonly cure: string | null;
  /** A lecturer's assignment. While it is on screen, only `cure` of the above applies. */
  readonly classwork: Classwork | null;
  /** The test inputs of the worked solution; absent until the student has chosen any. */
  readonly tests?: readonly TestInput[];
  /** A memory that is no variant gets the BAM lab's tasks, in place of a worked solution. */
  readonly bamLab?: true;
  /** Never in a link. */
  readonly working?: Working;
}

export const TITLE_FIELDS = [
  'ministry',
  'university',
  'department',
  'number',
  'course',
  'topic',
  'student',
  'group',
  'variant',
  'teacher',
  'city',
  'year',
] as const;

export type TitleField = (typeof TITLE_FIELDS)[number];

/** Ukrainian and Russian inflect "done by" and "checked by". */
export const GENDERS = ['masculine', 'feminine'] as const;

export type Gender = (typeof GENDERS)[number];

export type Margins = Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>;

/** Title-page fields, the report's set-up and edited conclusions. */
export interface Personal {
  /** A field that is absent has its default. */
  readonly title: Readonly<Partial<Record<TitleField, string>>>;
  readonly genders: Readonly<Record<'student' | 'teacher', Gender>>;
  /** `null` follows the interface. */
  readonly language: Language | null;
  /** In millimetres. */
  readonly margins: Margins;
  /** The report leaves out the comparison with other networks. */
  readonly withoutComparison?: true;
  /** `basis` is a fingerprint of the results that the text was written for. */
  readonly conclusions: {
    readonly text: string;
    readonly language: Language;
    readonly basis: string;
  } | null;
}

export const LAB_LIMITS = {
  seed: 999_999,
  distortions: 20,
  tests: 50,
  typedTests: 250_000,
  handEdits: 1000,
  field: 300,
  conclusions: 20_000,
  working: 100_000,
  minMargin: 5,
  maxMargin: 40,
} as const;

export const NO_LAB_WORK: LabWork = {
  declined: null,
  seed: null,
  flips: null,
  lists: [],
  flipped: [],
  redrawn: [],
  shapes: [],
  cure: null,
  classwork: null,
};

export const NO_PERSONAL: Personal = {
  title: {},
  genders: { student: 'masculine', teacher: 'masculine' },
  language: null,
  margins: { top: 20, right: 10, bottom: 20, left: 25 },
  conclusions: null,
};
