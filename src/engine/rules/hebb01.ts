import type { Link } from '../links/link.ts';
import type { Patterns } from '../packed/patterns.ts';
import { dot, sum } from '../vector.ts';
import type { Rule } from './rule.ts';

const asBit = (value: number) => (value > 0 ? 1 : 0);

/** Σₚ voteₚ·Bₚ with B in 0 and 1. Since such a B is (±1 rows + 1)/2, the packed sum serves. */
function combineBits(rows: Patterns, votes: Float64Array, out?: Float64Array): Float64Array {
  const sums = rows.combine(votes, out);
  const total = sum(votes);
  for (let i = 0; i < sums.length; i++) sums[i] = (sums[i] + total) / 2;
  return sums;
}

function link(source: Patterns, target: Patterns): Link {
  const buffers = {
    overlaps: new Float64Array(source.rows.length),
    net: new Float64Array(target.length),
  };
  const bitsAt = ({ columns }: Patterns, i: number) => columns[i].map(asBit);
  const rows: Float64Array[] = [];
  return {
    source,
    target,
    // x·W = (x·Aᵀ)·B, and x·Aₚ in 0 and 1 is (x·Aₚ in ±1, plus Σx)/2.
    net(x) {
      const overlaps = source.overlaps(x, buffers.overlaps);
      const total = sum(x);
      for (let p = 0; p < overlaps.length; p++) overlaps[p] = (overlaps[p] + total) / 2;
      return combineBits(target, overlaps, buffers.net);
    },
    matrix: {
      at: (i, j) => dot(bitsAt(source, i), bitsAt(target, j)),
      row: (i) => (rows[i] ??= combineBits(target, bitsAt(source, i))),
      column: (j) => combineBits(source, bitsAt(target, j)),
      terms: (i, j) => source.rows.map((row, p) => asBit(row[i]) * asBit(target.rows[p][j])),
    },
    voting: null,
  };
}

/** W = AᵀB with 0 in place of every −1: a weight counts the pairs that have both its neurons on. */
export const hebb01: Rule = {
  learns: true,
  general: false,
  off: 0,
  hasMatrix: true,
  reciprocal: true,
  selfOnly: false,
  diagonal: 'chosen',
  conventions: [],
  link,
};
