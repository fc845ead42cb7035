import { popcount } from './packed/bits.ts';
import { LIMITS } from './limits.ts';
import type { Vector } from './types.ts';
import { range } from './vector.ts';

export const CODINGS = ['binary', 'one-hot', 'orthogonal'] as const;

export type Coding = (typeof CODINGS)[number];

/** Most significant bit first: 3 in three bits is (−1, +1, +1). */
function binaryCode(value: number, width: number): number[] {
  return range(width).map((j) => (Math.floor(value / 2 ** (width - 1 - j)) % 2 === 1 ? 1 : -1));
}

/** The number that a code spells; `null` while a bit is undecided. */
export function codeValue(code: Vector): bigint | null {
  const bits = Array.from(code);
  return bits.includes(0) ? null : BigInt(`0b${bits.map((bit) => (bit > 0 ? 1 : 0)).join('')}`);
}

const bitsFor = (value: number) => Math.max(1, 32 - Math.clz32(value));

interface Scheme {
  /** The fewest bits that hold the codes 0 to `highest`. */
  minWidth(highest: number): number;
  /** The nearest width, at least `width`, that the scheme can fill. */
  fit(width: number): number;
  code(index: number, width: number): number[];
}

const SCHEMES: Record<Coding, Scheme> = {
  binary: { minWidth: bitsFor, fit: (width) => width, code: binaryCode },
  'one-hot': {
    minWidth: (highest) => highest + 1,
    fit: (width) => width,
    code: (index, width) => range(width).map((j) => (j === index ? 1 : -1)),
  },
  // Rows of Sylvester's Hadamard matrix, which exists for every power of two.
  orthogonal: {
    minWidth: (highest) => Math.max(2, highest + 1),
    fit: (width) => 2 ** Math.ceil(Math.log2(width)),
    code: (index, width) => range(width).map((j) => (popcount(index & j) % 2 === 0 ? 1 : -1)),
  },
};

/**
 * Each label's place among the codes. Equal labels are one class, and share a code. In binary, a
 * label that is a small whole number is its own code, and the others take the free numbers.
 */
function codeIndices(given: readonly string[], coding: Coding): number[] {
  // Pairs that have no label are not one class.
  const labels = given.map((label, p) => (label.trim() === '' ? `\0${p}` : label));
  const classes = [...new Set(labels)];
  if (coding !== 'binary') return labels.map((label) => classes.indexOf(label));
  const numerals = classes.filter((label) => /^(0|[1-9]\d{0,3})$/.test(label));
  const values = new Map(numerals.map((label) => [label, Number(label)]));
  let free = 0;
  for (const label of classes.filter((name) => !values.has(name))) {
    while (numerals.includes(String(free))) free++;
    values.set(label, free++);
  }
  return labels.map((label) => values.get(label) ?? 0);
}

/** Every width at which a coding tells these labels apart, ascending. */
export function codeWidths(labels: readonly string[], coding: Coding): number[] {
  const scheme = SCHEMES[coding];
  const least = scheme.minWidth(Math.max(0, ...codeIndices(labels, coding)));
  return range(LIMITS.bits + 1).filter((width) => width >= least && scheme.fit(width) === width);
}

/** A code for each label, in the narrowest width that the coding allows from `minWidth` up. */
export function codesFor(labels: readonly string[], coding: Coding, minWidth = 1): number[][] {
  const width = codeWidths(labels, coding).find((fit) => fit >= minWidth) ?? LIMITS.bits;
  return codeIndices(labels, coding).map((index) => SCHEMES[coding].code(index, width));
}
