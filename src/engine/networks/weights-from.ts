import type { Weights } from '../link.ts';
import type { Layer } from '../types.ts';
import { transpose } from '../vector.ts';
import type { Network } from './index.ts';

/**
 * The matrix of the link that leaves a layer, indexed as `network.weights` is. Hebb's two links
 * share one matrix; the projection rule gives the way back a matrix of its own.
 */
export function weightsFrom(network: Network, from: Layer): Weights | null {
  if (network.kind !== 'bam' || from === 'image') return network.weights;
  const back = network.links.code.weights();
  return back && transpose(back);
}
