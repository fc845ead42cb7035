import type { Weights } from '../../links/link.ts';
import type { Probe, Recall } from '../../types.ts';
import type { AnyNetwork, NetworkTraits } from '../network.ts';

export const HAMMING: NetworkTraits = {
  sides: ['image'],
  allRules: [],
  rules: [],
  conventions: ['gain', 'bias', 'clip', 'epsilon', 'stop'],
};

export interface HammingRecall extends Recall {
  /** With the usual gain and bias, n − the Hamming distance to each stored image. */
  readonly scores: Float64Array;
}

export interface Hamming extends AnyNetwork {
  readonly kind: 'hamming';
  /** The first layer: `weights[p][i]` is gain·sₚᵢ. */
  readonly weights: Weights;
  readonly bias: number;
  readonly epsilon: number;
  recall(probe: Probe): HammingRecall;
}

type HammingCore = Pick<Hamming, 'memory' | 'conventions' | 'bias' | 'epsilon' | 'recall'>;

/** Adds to a Hamming network what the panels and the analyses ask about it. */
export function withHammingFacts(core: HammingCore): Hamming {
  const { rows, length: n } = core.memory.image;
  const m = rows.length;
  const { gain } = core.conventions;
  let weights: Weights | undefined;
  return {
    ...core,
    kind: 'hamming',
    sides: HAMMING.sides,
    hasFastTable: true,
    mayWander: false,
    wiring: { weights: m * n + m * m, once: m * n, each: m * m },
    get weights() {
      return (weights ??= rows.map((row) => Float64Array.from(row).map((s) => gain * s)));
    },
    holds: (pair) => core.recall({ image: rows[pair] }).verdict === 'stored',
  };
}
