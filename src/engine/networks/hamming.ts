/**
 * The Hamming network. Its first layer scores the input x against each stored image sₚ, and its
 * second, MAXNET, lets the scores compete until the best is left.
 *
 *   Store    neuron p of the first layer gets the weights sₚ/2 and the bias n/2
 *   Score    yₚ = x·sₚ/2 + n/2, which is n minus the Hamming distance from x to sₚ
 *   Compete  yₚ = max(0, yₚ − ε·Σ_{q≠p} y_q), for all p at once, until the winner is clear
 */
import { readConventions, type Conventions } from '../conventions.ts';
import { readActivations, readMemory, readProbe, type Stored } from '../memory.ts';
import { signOf, TOLERANCE } from '../neuron.ts';
import type { Probe, Step, Vector } from '../types.ts';
import { range, sum, topScorers } from '../vector.ts';
import { winnersEnding } from '../verdict.ts';
import { HAMMING, withHammingFacts } from './facts/hamming-facts.ts';
import type { Hamming, HammingRecall } from './facts/hamming-facts.ts';
import type { NetworkOptions } from './network.ts';

export type { Hamming, HammingRecall };

export const defaultEpsilon = (pairCount: number) => 1 / (pairCount + 1);

/** Up to this ε, MAXNET never loses the pair with the top score. */
export const safeEpsilon = (pairCount: number) => 1 / pairCount;

export function hamming(stored: Stored, options: NetworkOptions = {}): Hamming {
  const conventions = readConventions(options, HAMMING.conventions);
  const memory = readMemory(stored);
  const S = memory.image;
  const [m, n] = [S.rows.length, S.length];
  // The gain is usually ½, and there is usually no clip.
  const { gain, clip } = conventions;
  const bias = conventions.bias ?? gain * n;
  const epsilon = conventions.epsilon ?? defaultEpsilon(m);

  function recall({ image }: Probe): HammingRecall {
    const x = readProbe(memory, 'image', image);
    const scores = S.overlaps(x); // x·sₚ for every p
    for (let p = 0; p < m; p++) scores[p] = gain * scores[p] + bias;

    // A close contest takes thousands of iterations, so MAXNET runs only when it is asked for.
    let steps: Step[] | undefined;
    const runMaxnet = () => (steps ??= compete(scores, epsilon, conventions));

    const best = topScorers(scores);
    const top = scores[best[0]];
    const bestMustWin = epsilon <= safeEpsilon(m) && signOf(top) > 0 && top <= (clip ?? Infinity);
    const allZero = best.length === m && signOf(top) === 0;
    const winners = bestMustWin || allZero ? best : survivors(runMaxnet().at(-1)?.state ?? []);
    return {
      scores,
      get steps() {
        return runMaxnet();
      },
      ...winnersEnding(memory, winners),
    };
  }

  return withHammingFacts({ memory, conventions, bias, epsilon, recall });
}

/** MAXNET: the scores, and then every iteration. */
function compete(scores: Vector, epsilon: number, { clip, stop }: Conventions): Step[] {
  const output = (net: number) => (net >= TOLERANCE ? Math.min(net, clip ?? Infinity) : 0);
  let y = Array.from(scores, output);
  const steps: Step[] = [{ net: scores, state: y }];

  function iterate(): void {
    const total = sum(y);
    const net = y.map((own) => own - epsilon * (total - own));
    y = net.map(output);
    steps.push({ net, state: y });
  }

  while (contested(y)) iterate();
  // Some books go on until an iteration changes nothing.
  if (stop === 'unchanged' && survivors(y).length === 1) iterate();
  return steps;
}

/** Whether the positive outputs still differ. Equal ones would decay together for ever: a tie. */
function contested(outputs: readonly number[]): boolean {
  const top = Math.max(...outputs);
  return outputs.some((y) => y > 0 && top - y > TOLERANCE);
}

/** The neurons whose output is positive. */
export const survivors = (outputs: Vector) => range(outputs.length).filter((p) => outputs[p] > 0);

/** MAXNET alone, from any activations. It reads the conventions `epsilon`, `clip` and `stop`. */
export function maxnet(activations: Vector, options: NetworkOptions = {}): Step[] {
  const conventions = readConventions(options, HAMMING.conventions);
  const scores = readActivations(activations);
  return compete(scores, conventions.epsilon ?? defaultEpsilon(scores.length), conventions);
}
