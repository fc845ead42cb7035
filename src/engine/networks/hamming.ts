import { LIMITS, refuse } from '../limits.ts';
import type { Weights } from '../link.ts';
import { readMemory, readProbe, type Memory } from '../memory.ts';
import type { Pair, Recall, Step, Vector } from '../types.ts';
import { winnersEnding } from '../verdict.ts';
import { maxnet } from './maxnet.ts';

interface HammingOptions {
  readonly epsilon?: number;
}

export interface HammingRecall extends Recall {
  /** n − the Hamming distance to each stored image. */
  readonly scores: Float64Array;
}

export interface Hamming {
  readonly kind: 'hamming';
  readonly epsilon: number;
  readonly memory: Memory;
  /** The first layer: `weights[p][i]` is sₚᵢ/2. */
  readonly weights: Weights;
  readonly bias: number;
  recall(probe: { readonly image: Vector }): HammingRecall;
}

export function defaultEpsilon(pairCount: number): number {
  return 1 / (pairCount + 1);
}

export function epsilonRange(pairCount: number): { min: number; max: number } {
  return { min: LIMITS.minEpsilon, max: 1 / pairCount };
}

/** The positions of the highest score. */
export function topScorers(scores: Float64Array): number[] {
  let winners = [0];
  for (let p = 1; p < scores.length; p++) {
    if (scores[p] > scores[winners[0]]) winners = [p];
    else if (scores[p] === scores[winners[0]]) winners.push(p);
  }
  return winners;
}

function halved(row: Int8Array): Float64Array {
  const half = new Float64Array(row.length);
  for (let i = 0; i < row.length; i++) half[i] = row[i] / 2;
  return half;
}

export function hamming(pairs: readonly Pair[], options: HammingOptions = {}): Hamming {
  const memory = readMemory(pairs);
  const epsilon = options.epsilon ?? defaultEpsilon(pairs.length);
  const { min, max } = epsilonRange(pairs.length);
  if (!(epsilon >= min && epsilon <= max)) {
    refuse({ code: 'epsilon-out-of-range', epsilon, min, max });
  }
  const bias = memory.image.length / 2;
  let weights: Weights | undefined;

  return {
    kind: 'hamming',
    epsilon,
    memory,
    bias,
    get weights() {
      return (weights ??= memory.image.rows.map(halved));
    },
    recall({ image }) {
      // scoreₚ = x·sₚ/2 + n/2
      const scores = memory.image.overlaps(readProbe(memory, 'image', image));
      for (let p = 0; p < scores.length; p++) scores[p] = scores[p] / 2 + bias;
      let steps: Step[] | undefined;
      return {
        scores,
        // With ε ≤ 1/m the top scorers are MAXNET's survivors, so it runs only for the trace.
        get steps() {
          return (steps ??= maxnet(scores, epsilon));
        },
        ...winnersEnding(memory, topScorers(scores)),
      };
    },
  };
}
