import { LIMITS } from '../limits.ts';
import type { Rule } from './rule.ts';

const EXPONENTIAL_BASE = 4;

/** Overlaps are whole numbers within ±n, so every possible vote fits in a table. */
const voteByLag = Float64Array.from(
  { length: 2 * LIMITS.pixels + 1 },
  // Far below the tolerance a vote is 0: arithmetic on subnormal numbers is very slow.
  (_, lag) => (lag > 256 ? 0 : EXPONENTIAL_BASE ** -lag),
);

/** voteₚ = 4^(oₚ − max o) */
export const exponential: Rule = {
  sharpen(overlaps) {
    let top = -Infinity;
    for (let p = 0; p < overlaps.length; p++) if (overlaps[p] > top) top = overlaps[p];
    for (let p = 0; p < overlaps.length; p++) overlaps[p] = voteByLag[(top - overlaps[p]) | 0];
  },
};
