import { differences, flipped, range, seededRandom } from '../engine/index.ts';
import type { Signs } from './workspace.ts';

export const MAX_DAMAGE_SEED = 999_999;

/** How many flips a percentage of a vector is, to the nearest whole one. */
export const flipsFor = (percent: number, length: number) => Math.round((percent * length) / 100);

/** A vector with exactly `flips` of its known values flipped, or all of them if it has fewer. */
export function damaged(vector: Signs, flips: number, seed: number): number[] {
  const known = range(vector.length).filter((i) => vector[i] !== 0);
  const picks = seededRandom(seed).sample(known.length, flips);
  return flipped(
    vector,
    picks.map((pick) => known[pick]),
  );
}

/** Moves the damage that `probe` has against `from` over to `to`. */
export function carryDamage(probe: Signs, from: Signs, to: Signs): Signs {
  const moved = flipped(to, differences(probe, from));
  return moved.map((value, i) => (probe[i] === 0 ? 0 : value));
}
