import { recallOf, type Network } from './networks/index.ts';
import { answerOf } from './outcome.ts';
import type { Query } from './types.ts';
import { opposite } from './vector.ts';

/** The neurons of a probe whose flip alone would change the answer: the stored pair that it ends as, or none. */
export function fragileUnits(
  network: Network,
  query: Query,
  onProgress?: (share: number) => void,
): number[] {
  const probe = Int8Array.from(query.probe);
  const flipping = { ...query, probe };
  const answer = () => answerOf(network.memory.pairs, recallOf(network, flipping), query.side);
  const now = answer();
  const fragile: number[] = [];
  for (let i = 0; i < probe.length; i++) {
    probe[i] = opposite(probe[i]);
    if (answer() !== now) fragile.push(i);
    probe[i] = opposite(probe[i]);
    onProgress?.(i / probe.length);
  }
  return fragile;
}
