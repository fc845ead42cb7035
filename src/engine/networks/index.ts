import type { RuleName } from '../rules/index.ts';
import type { LayerKeys } from '../rules/rule.ts';
import type { Layer, Pair, Recall, Vector } from '../types.ts';
import { bam } from './bam.ts';
import { hamming } from './hamming.ts';
import { hopfield, type Update } from './hopfield.ts';

const NETWORKS = { bam, hamming, hopfield };

export type NetworkKind = keyof typeof NETWORKS;

export type Network = ReturnType<(typeof NETWORKS)[NetworkKind]>;

export const NETWORK_KINDS = Object.keys(NETWORKS) as NetworkKind[];

/** A network as plain data, which can be sent to a worker. Each kind takes the options it knows. */
export interface NetworkSpec {
  readonly kind: NetworkKind;
  readonly rule?: RuleName;
  readonly update?: Update;
  readonly epsilon?: number;
  readonly keys?: LayerKeys;
}

export function buildNetwork(pairs: readonly Pair[], spec: NetworkSpec): Network {
  return NETWORKS[spec.kind](pairs, spec);
}

/** Recalls from either side. Only the BAM takes a code; the others refuse it. */
export function recallFrom(network: Network, side: Layer, probe: Vector): Recall {
  return network.recall({ [side]: probe } as Record<Layer, Vector>);
}
