import type { Vector } from '../types.ts';
import { sum } from '../vector.ts';

/**
 * The ε from which MAXNET's first iteration leaves no neuron: the leader's output over all the others'.
 * Below it the leader lasts, since every iteration widens its lead.
 */
export function fatalEpsilon(outputs: Vector): number {
  const top = Math.max(...Array.from(outputs));
  return top / (sum(outputs) - top);
}
