import type { Recall } from '../types.ts';
import { sameVector } from '../vector.ts';
import { CYCLE } from '../verdict.ts';
import type { NetworkSetup } from './set-up.ts';

const MOST_STEPS = 5000;

/**
 * With about as many pairs as bits, a rule without an energy can wander for longer than anyone
 * could wait for a repeat. Recall then gives up, after a fixed amount of arithmetic.
 */
function stepLimit({ memory: { pairs, image, code }, hasEnergy }: NetworkSetup): number {
  if (hasEnergy) return MOST_STEPS;
  const affordable = 30_000_000 / (pairs.length * (image.length + code.length));
  return Math.max(100, Math.min(MOST_STEPS, Math.floor(affordable)));
}

/** Updates in turn lower an energy, so nothing comes back. In a fresh order, a repeat is no cycle. */
const canCycle = ({ hasEnergy, conventions: { update } }: NetworkSetup) =>
  update === 'synchronous' || (!hasEnergy && update !== 'random');

function hashOf(layers: readonly Int8Array[]): number {
  let hash = 0;
  for (const state of layers) {
    for (let i = 0; i < state.length; i++) hash = (Math.imul(hash, 31) + state[i]) | 0;
  }
  return hash;
}

/** Takes the number of steps so far and the layers after them, and gives the cycle if there is one. */
type CycleWatch = (steps: number, ...layers: Int8Array[]) => Omit<Recall, 'steps'> | null;

/**
 * Watches one recall for a state that it has been in before, or for too many steps. `probe` counts
 * as such a state. Where layers take turns, it must also be the same layer's turn.
 */
export function watchForCycle(setup: NetworkSetup, probe?: Int8Array): CycleWatch {
  const limit = stepLimit(setup);
  const giveUp = (steps: number) => (steps >= limit ? CYCLE : null);
  if (!canCycle(setup)) return giveUp;

  const visitsByHash = new Map<number, { steps: number; layers: Int8Array[] }[]>();
  const cycleAfter: CycleWatch = (steps, ...layers) => {
    const hash = hashOf(layers);
    const visits = visitsByHash.get(hash) ?? [];
    const earlier = visits.find(
      (visit) =>
        (steps - visit.steps) % layers.length === 0 &&
        visit.layers.every((state, at) => sameVector(state, layers[at])),
    );
    if (earlier) return { period: steps - earlier.steps, ...CYCLE };
    visitsByHash.set(hash, [...visits, { steps, layers }]);
    return giveUp(steps);
  };
  if (probe) cycleAfter(0, probe);
  return cycleAfter;
}
