import type { Vector } from '../../engine/index.ts';
import type { Language } from '../../i18n/language.ts';
import type { PatternLayout } from '../layout.ts';

/** A matrix to be written out. */
export interface NamedMatrix {
  /** An identifier that every language accepts. */
  readonly name: string;
  /** Our own words, never a user's: a format may put them in a comment. */
  readonly title: string;
  readonly heads: readonly string[];
  readonly labels: readonly string[];
  /** With none, the title says why. */
  readonly rows: readonly Vector[];
}

/** Pairs as they are written: numbered as on screen, in ±1 or in 0 and 1. */
export interface WrittenPairs {
  readonly labels: readonly string[];
  readonly images: readonly Vector[];
  /** `null` where the chosen networks have no use for codes. */
  readonly codes: readonly Vector[] | null;
  readonly layout: PatternLayout;
}

export interface Writer {
  readonly extension: string;
  readonly mimeType: string;
  patterns(pairs: WrittenPairs, language: Language): string;
  sheets(sheets: readonly NamedMatrix[], language: Language): string;
}

/** Without the noise that a pseudo-inverse leaves in the last digits. */
export const rounded = (value: number, digits = 12) =>
  (Number.isInteger(value) ? value : Number(value.toFixed(digits))) + 0;

export const numbered = (letter: string, length: number) =>
  Array.from({ length }, (_, i) => `${letter}${i + 1}`);
