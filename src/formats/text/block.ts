import { Fault, LIMITS } from '../../engine/index.ts';
import { readingWords } from '../../i18n/en/reading.ts';

type At<Code, Facts = unknown> = Code extends string ? { code: Code; line: number } & Facts : never;

/** Why a part of a text was not read, or not as its code would leave it. */
export type Remark =
  | At<'unclosed-bracket' | 'missing-value' | 'mixed-values' | 'code-left-out'>
  | At<'not-a-number' | 'not-a-pixel' | 'code-not-run' | 'not-applied', { value: string }>
  | At<
      'value-count' | 'pixel-count' | 'row-count' | 'near-length',
      { count: number; expected: number }
    >
  | At<'drawing-too-large', { found: string; side: number }>
  | At<'wrong-shape' | 'padded', { found: string; expected: string }>
  | At<'not-a-pattern', { label?: string }>;

export type ReadingFault =
  | Remark
  | { code: 'no-pattern' }
  | { code: 'mat-file'; name: string }
  | { code: 'code-in-numbers'; line: number }
  | { code: 'several-factors' }
  | { code: 'matrix-too-long'; characters: number }
  | { code: 'bad-entry'; row: number; value: string }
  | { code: 'not-a-state'; value: string }
  | { code: 'text-too-long'; characters: number; lines: number }
  | { code: 'too-many-patterns'; line: number; limit: number };

export interface Row {
  /** Counted from 1, as an editor does. */
  readonly line: number;
  readonly cells: string[];
  /** The row as it was typed, where each of its characters may be a pixel. */
  readonly art?: string;
  label?: string;
  /** A comment beside the row or above it. */
  note?: string;
  /** What follows it after an arrow, or under the heads of codes. */
  code?: Row;
}

/** An array, a table or a drawing. */
export interface Block {
  rows: Row[];
  /** The variable, key or heading that it stands under. */
  name?: string;
  /** What to call it, if it is one pattern. */
  label?: string;
  /** The words above its columns. */
  heads?: readonly string[];
  /** A header says that each of its rows is one pattern. */
  listed?: boolean;
  bracketed?: boolean;
  /** All of it stands in one pair of brackets, so a row of another length is a mistake. */
  isLiteral?: boolean;
  /** The rows are one list, broken into lines. */
  wrapped?: boolean;
  /** Code has multiplied or shifted its values, so only their signs count. */
  scaled?: boolean;
  /** Where it starts in the text, if it stands in code or in a sentence. */
  offset?: number;
  /** The text calls it a test input. */
  isTest?: boolean;
  /** An arrow, a header or a tuple says that it holds the codes of the block before it. */
  answers?: boolean;
  /** The code around it, or after it, that may change it and is not followed. */
  unapplied?: Remark[];
}

/** A key or a column's head that announces a label. */
export const LABEL_KEY =
  /^(labels?|names?|class(es)?|digit|letter|char|symbol|title|м[іе]тк[аи]|назв(а|и|ание|ания)|имя|ім.я|класс?|цифра|літера|буква|символ)$/i;

export function cellsOf(rows: readonly Row[]): string[] {
  // Many times quicker than `flatMap`.
  const all: string[] = [];
  for (const { cells } of rows) for (const cell of cells) all.push(cell);
  return all;
}

export const withCells = (rows: readonly Row[], change: (row: Row) => string[]): Row[] =>
  rows.map((row) => ({ ...row, cells: change(row) }));

export const drawnRow = (art: string, line: number): Row => ({ line, cells: [art], art });

export const widthOf = (rows: readonly Row[]) =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export const isEven = (rows: readonly Row[]) =>
  rows.every(({ cells }) => cells.length === rows[0].cells.length);

export const chunks = <Item>(items: readonly Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );

export const transposed = (rows: readonly Row[]): Row[] =>
  rows[0].cells.map((_, c) => ({ line: rows[0].line, cells: rows.map(({ cells }) => cells[c]) }));

/** Throws a fault whose `message` is its English sentence. */
export function reject(detail: ReadingFault): never {
  throw new Fault(detail, readingWords('en').faults[detail.code](detail as never));
}

export const tooMany = (line: number) =>
  reject({ code: 'too-many-patterns', line, limit: LIMITS.pairs });

/** A title or a comment as a label: only a few words make one. */
export function labelFrom(text: string): string | undefined {
  if (text.length > 80) return undefined;
  const words = text.replace(/^[\s#%/*=_~"'-]+|[\s#%/*=_~"':;,-]+$/g, '');
  return /^\S+( \S+){0,2}$/.test(words) && !/[=:,;[\]{}]|\d \d/.test(words) ? words : undefined;
}

/** The length that is met most often. */
export function usual(lengths: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const length of lengths) tally.set(length, (tally.get(length) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

/** The different cells in some rows, or the different characters where they are drawn. */
export const marksOf = (rows: readonly Row[]) =>
  new Set(
    rows.flatMap(({ art, cells }) => (art ? (art.match(/\S/gu) ?? []) : cells.filter(Boolean))),
  );
