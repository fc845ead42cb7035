import { dot, range, signOf } from '../../engine/index.ts';
import type { WorkedStep } from '../solution/worked.ts';
import type { Question } from './question.ts';
import { ROUNDING } from './tolerance.ts';

/** The search gives up after this many turns. */
const MOST_TURNS = 2000;

/**
 * An order of updates under which a sweep has the typed net inputs, as places on screen; `null` if
 * none is found. At each turn it takes a neuron whose sum is, just then, as typed.
 */
export function orderGiving(
  typed: readonly number[],
  sweep: WorkedStep,
  { model, notation }: Question,
) {
  const places = range(typed.length);
  const sums = places.map((place) => sweep.sumAt?.(place));
  const before = Array.from(sweep.before ?? []);
  const after = typed.map((net, place) => {
    const sign = signOf(net - (model.threshold ?? 0));
    return sign === 0 ? before[place] : notation.binary ? Math.max(0, sign) : sign;
  });
  function fits(place: number, state: readonly number[]): boolean {
    const sum = sums[place];
    if (!sum || !('weights' in sum)) return false;
    return Math.abs(dot(state, sum.weights) + (sum.extra ?? 0) - typed[place]) < ROUNDING;
  }

  let turns = 0;
  function complete(order: readonly number[]): readonly number[] | null {
    if (order.length === places.length) return order;
    if (turns++ > MOST_TURNS) return null;
    const updated = new Set(order);
    const state = places.map((place) => (updated.has(place) ? after : before)[place]);
    const fitting = places.filter((place) => !updated.has(place) && fits(place, state));
    // A neuron that keeps its state changes no other sum, so it is never wrong to take it now.
    const unchanged = fitting.filter((place) => after[place] === before[place]);
    if (unchanged.length > 0) return complete([...order, ...unchanged]);
    for (const place of fitting) {
      const found = complete([...order, place]);
      if (found) return found;
    }
    return null;
  }
  return complete([]);
}
