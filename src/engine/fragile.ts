import { recallFrom, type Network } from './networks/index.ts';
import type { Layer, Vector } from './types.ts';
import { opposite, sameVector } from './vector.ts';

/** The units of a probe whose flip alone would change the answer: the code that the network ends on. */
export function fragileUnits(
  network: Network,
  side: Layer,
  probe: Vector,
  onProgress?: (share: number) => void,
): number[] {
  const state = Int8Array.from(probe);
  const answer = () => recallFrom(network, side, state).code ?? [];
  const now = answer();
  const fragile: number[] = [];
  for (let i = 0; i < state.length; i++) {
    state[i] = opposite(state[i]);
    if (!sameVector(answer(), now)) fragile.push(i);
    state[i] = opposite(state[i]);
    onProgress?.(i / state.length);
  }
  return fragile;
}
