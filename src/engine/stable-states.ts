import { isLinked, type Network } from './networks/index.ts';
import type { LinkedNetwork } from './networks/network.ts';
import { EXACT_PIXELS, unpack } from './robustness/packed.ts';
import type { Ending } from './types.ts';
import { sum } from './vector.ts';
import { imageEnding, pairEnding } from './verdict.ts';

/** A state that no update changes. A network with one layer has no code. */
export interface StableState extends Ending {
  readonly image: Int8Array;
  /** `null` where the weights give none. */
  readonly energy: number | null;
}

/** Up to this many neurons in all, every state is tried. */
const MOST_LISTED_NEURONS = EXACT_PIXELS;

const neuronCount = ({ sides, memory }: LinkedNetwork) =>
  sum(sides.map((side) => memory[side].length));

export const canListStableStates = (network: Network) =>
  isLinked(network) && neuronCount(network) <= MOST_LISTED_NEURONS;

/**
 * Every stable state with no neuron at 0, the lowest energy first; none where they cannot be
 * listed. With an external input, each state is its own input.
 */
export function stableStates(network: Network): StableState[] {
  if (!isLinked(network) || !canListStableStates(network)) return [];
  const { memory } = network;
  const hasCode = network.sides.includes('code');
  const neurons = new Int8Array(neuronCount(network));
  const tried = {
    image: neurons.subarray(0, memory.image.length),
    code: neurons.subarray(memory.image.length),
  };
  const found: StableState[] = [];
  for (let bits = 0; bits < 2 ** neurons.length; bits++) {
    // Reversed, so that the first neuron changes last, as in a truth table.
    unpack(bits, neurons).reverse();
    if (!network.isStable(tried)) continue;
    const [image, code] = [tried.image.slice(), hasCode ? tried.code.slice() : null];
    const { verdict, matches } = code
      ? pairEnding(memory, image, code)
      : imageEnding(memory, image);
    found.push({ image, code, verdict, matches, energy: network.energy?.(tried) ?? null });
  }
  // Energies that differ only by rounding keep the table's order.
  const level = ({ energy }: StableState) => Math.round((energy ?? 0) * 1e6);
  return found.sort((a, b) => level(a) - level(b));
}
