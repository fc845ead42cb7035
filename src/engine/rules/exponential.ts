import type { Rule } from './rule.ts';

/** Far below the tolerance a vote is 0: arithmetic on subnormal numbers is very slow. */
const LEAST_VOTE = 1e-150;

/** Overlaps are whole numbers within ±n, so every possible vote fits in a table. */
function votesByLag(base: number, length: number): Float64Array {
  const votes = new Float64Array(2 * length + 1);
  for (let lag = 0; lag < votes.length && base ** -lag > LEAST_VOTE; lag++)
    votes[lag] = base ** -lag;
  return votes;
}

/** net = Σₚ b^(oₚ − max o)·Bₚ, where oₚ = x·Aₚ: a softmax with β = ln b, up to a factor. */
export const exponential: Rule = {
  learns: true,
  general: true,
  off: -1,
  hasMatrix: false,
  reciprocal: false,
  selfOnly: false,
  diagonal: 'chosen',
  conventions: ['base'],
  link(source, target, { conventions: { base } }) {
    const voteByLag = votesByLag(base, source.length);
    const buffers = {
      votes: new Float64Array(source.rows.length),
      net: new Float64Array(target.length),
    };

    function votes(x: Int8Array, out?: Float64Array): Float64Array {
      const all = source.overlaps(x, out);
      let top = -Infinity;
      for (let p = 0; p < all.length; p++) if (all[p] > top) top = all[p];
      for (let p = 0; p < all.length; p++) all[p] = voteByLag[(top - all[p]) | 0];
      return all;
    }

    return {
      source,
      target,
      net: (x) => target.combine(votes(x, buffers.votes), buffers.net),
      matrix: null,
      voting: { overlaps: (x, out) => source.overlaps(x, out), votes, voteByLag },
    };
  },
};
