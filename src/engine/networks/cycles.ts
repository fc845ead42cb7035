import type { Recall } from '../types.ts';
import { keyOf } from '../vector.ts';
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

  const seenAfter = new Map<string, number>();
  const cycleAfter: CycleWatch = (steps, ...layers) => {
    const key = `${steps % layers.length}${layers.map(keyOf).join('')}`;
    const earlier = seenAfter.get(key);
    if (earlier !== undefined) return { period: steps - earlier, ...CYCLE };
    seenAfter.set(key, steps);
    return giveUp(steps);
  };
  if (probe) cycleAfter(0, probe);
  return cycleAfter;
}
