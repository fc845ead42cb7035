import type { Stored } from '../memory.ts';
import type { Layer, Query, Recall, Vector } from '../types.ts';
import { bam } from './bam.ts';
import { BAM } from './facts/bam-facts.ts';
import { HAMMING } from './facts/hamming-facts.ts';
import { HOPFIELD } from './facts/hopfield-facts.ts';
import { hamming } from './hamming.ts';
import { hopfield } from './hopfield.ts';
import type { LinkedNetwork, NetworkOptions } from './network.ts';

/** Each network with the sides that it recalls from, its rules and its conventions. */
export const NETWORKS = {
  bam: { ...BAM, build: bam },
  hamming: { ...HAMMING, build: hamming },
  hopfield: { ...HOPFIELD, build: hopfield },
};

export type NetworkKind = keyof typeof NETWORKS;

export type Network = ReturnType<(typeof NETWORKS)[NetworkKind]['build']>;

export const NETWORK_KINDS = Object.keys(NETWORKS) as NetworkKind[];

/** A network's kind, rule and conventions, as plain data. What is left out is as usual. */
export interface Model extends NetworkOptions {
  readonly kind: NetworkKind;
}

export function buildNetwork(stored: Stored, model: Model): Network {
  return NETWORKS[model.kind].build(stored, model);
}

export const isLinked = (network: Network): network is Extract<Network, LinkedNetwork> =>
  'link' in network;

/** The rule that a model learns by, if its network has any. */
export const ruleOf = ({ kind, rule }: Model) =>
  NETWORKS[kind].rules.length > 0 ? (rule ?? 'hebb') : null;

/** Recalls from either side. A network that takes no code refuses one, or ignores it beside an image. */
export function recallFrom(
  network: Network,
  side: Layer,
  probe: Vector,
  startCode?: Vector,
): Recall {
  return network.recall(side === 'image' ? { image: probe, code: startCode } : { code: probe });
}

export const recallOf = (network: Network, { side, probe, startCode }: Query) =>
  recallFrom(network, side, probe, startCode);
