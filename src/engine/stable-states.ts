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

/** The state in a row of the truth table, where the first neuron changes last. */
function stateInRow(network: LinkedNetwork, row: number) {
  const neurons = unpack(row, new Int8Array(neuronCount(network))).reverse();
  const pixels = network.memory.image.length;
  return { image: neurons.slice(0, pixels), code: neurons.slice(pixels) };
}

/**
 * The truth table's rows that hold a stable state, the lowest energy first; none where they cannot
 * be listed. No neuron is at 0. With an external input, each state is its own input.
 */
export function stableRows(network: Network): number[] {
  if (!isLinked(network) || !canListStableStates(network)) return [];
  const found: { row: number; level: number }[] = [];
  const rowCount = 2 ** neuronCount(network);
  for (let row = 0; row < rowCount; row++) {
    const state = stateInRow(network, row);
    if (!network.isStable(state)) continue;
    // Energies that differ only by rounding keep the table's order.
    found.push({ row, level: Math.round((network.energy?.(state) ?? 0) * 1e6) });
  }
  return found.sort((a, b) => a.level - b.level).map(({ row }) => row);
}

/** The state in one of those rows, with its energy and its verdict. */
export function stableStateAt(network: LinkedNetwork, row: number): StableState {
  const state = stateInRow(network, row);
  const { image } = state;
  const code = network.sides.includes('code') ? state.code : null;
  const { verdict, matches } = code
    ? pairEnding(network.memory, image, code)
    : imageEnding(network.memory, image);
  return { image, code, verdict, matches, energy: network.energy?.(state) ?? null };
}
