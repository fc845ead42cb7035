import type { Hopfield } from './networks/facts/hopfield-facts.ts';
import { hopfield } from './networks/hopfield.ts';
import { seededRandom } from './random.ts';
import type { Vector } from './types.ts';
import { distance, range, sum } from './vector.ts';

/** A large Hopfield network holds about this many random patterns for each neuron, by Hebb's rule. */
export const HEBB_CAPACITY = 0.14;

/** An image, and seeded random ones after it. A longer list from the same seed starts with the shorter one. */
export function withRandomPatterns(first: Vector, count: number, seed: number): number[][] {
  const random = seededRandom(seed);
  return [Array.from(first), ...range(count - 1).map(() => random.bipolar(first.length))];
}

/** The share of pixels that are wrong once a Hopfield network has settled from each of its own patterns. */
function decayOf(patterns: readonly Vector[]): number {
  const network = hopfield(patterns.map((image) => ({ label: '', image, code: [1] })));
  const wrong = patterns.map((image) => distance(network.recall({ image }).image ?? [], image));
  return sum(wrong) / (patterns.length * patterns[0].length);
}

/** The decay with the first pattern stored, with the first two, and so on. */
export const decayCurve = (patterns: readonly Vector[]) =>
  patterns.map((_, last) => decayOf(patterns.slice(0, last + 1)));

/** How many of the patterns go in before the decay first passes `tolerated`. */
export function patternsHeld(patterns: readonly Vector[], tolerated: number): number {
  const failing = patterns.findIndex((_, last) => decayOf(patterns.slice(0, last + 1)) > tolerated);
  return failing < 0 ? patterns.length : failing;
}

/**
 * How hard each neuron is pulled towards a stored pattern while the network is in it: sᵢ·netᵢ. By Hebb's
 * rule that is the pattern's own signal, n − 1, plus crosstalk, and a neuron flips where it is below 0.
 */
export function pullsOn({ link }: Hopfield, pattern: Vector) {
  // The link's net input includes the diagonal, which a neuron does not see.
  const pulls = Array.from(
    link.net(Int8Array.from(pattern)),
    (net, i) => pattern[i] * net - (link.matrix?.at(i, i) ?? 0),
  );
  return { signal: pattern.length - 1, pulls };
}
