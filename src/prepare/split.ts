import { range, seededRandom, type Random } from '../engine/index.ts';
import type { Parts } from './table.ts';

export const SPLITS = ['stratified', 'alternate', 'none'] as const;

export interface SplitOptions {
  readonly split: (typeof SPLITS)[number];
  readonly testShare: number;
  readonly seed: number;
}

/** The rows of each class; a class with no rows has an empty list. */
export function rowsByClass(labels: Uint8Array): number[][] {
  const groups: number[][] = [];
  labels.forEach((label, row) => (groups[label] ??= []).push(row));
  return Array.from(groups, (rows) => rows ?? []);
}

/** At most `count` of the rows, in random order. */
export function sampleOf(rows: readonly number[], count: number, random: Random): number[] {
  return random.sample(rows.length, count).map((at) => rows[at]);
}

/** Every class gives the same share of its rows to the test, and keeps at least one for training. */
function stratified(labels: Uint8Array, share: number, seed: number): Uint8Array {
  const random = seededRandom(seed);
  const tested = new Uint8Array(labels.length);
  for (const rows of rowsByClass(labels)) {
    const count = Math.min(rows.length - 1, Math.max(1, Math.round(rows.length * share)));
    for (const row of sampleOf(rows, count, random)) tested[row] = 1;
  }
  return tested;
}

/** The rows of each part, ascending. With no split, the training rows are the test rows too. */
export function splitRows(labels: Uint8Array, options: SplitOptions): Parts<number[]> {
  const rows = range(labels.length);
  if (options.split === 'none') return { train: rows, test: rows };
  const tested =
    options.split === 'alternate'
      ? rows.map((row) => row % 2)
      : stratified(labels, options.testShare, options.seed);
  return { train: rows.filter((row) => !tested[row]), test: rows.filter((row) => tested[row]) };
}

/** How many rows each class has, up to the last class that has any. */
export function classSizes(labels: Uint8Array): number[] {
  const sizes: number[] = [];
  for (let r = 0; r < labels.length; r++) sizes[labels[r]] = (sizes[labels[r]] ?? 0) + 1;
  return Array.from(sizes, (size) => size ?? 0);
}

/** The first of every group, then the second of every group…, so that any start shows them all. */
export function interleaved<Item>(groups: readonly (readonly Item[])[], turns: number): Item[] {
  return range(turns).flatMap((turn) => groups.flatMap((items) => items.slice(turn, turn + 1)));
}
