import { storedQuestion, type Question } from '../diagnosis/question.ts';
import { buildNetwork, isLinked, recallOf, type Model } from '../networks/index.ts';
import { judge } from '../outcome.ts';
import type { LinkedNetwork } from '../networks/network.ts';
import { OTHER_LAYER, type Ending, type Layer, type Pair } from '../types.ts';
import { sameVector } from '../vector.ts';

export interface PlainPair extends Pair {
  readonly image: readonly number[];
  readonly code: readonly number[];
}

/** The input that a cure has to put right. If it was made from a stored pair, it follows that pair. */
export interface Subject extends Question {
  readonly source: number | null;
}

export interface Failure {
  readonly pair: number;
  readonly side: Layer;
}

/** How a memory fares in a network. */
export interface Trial {
  readonly failures: readonly Failure[];
  /** How many pairs come back from every side that the network has. */
  readonly back: number;
  readonly subject: { readonly hit: boolean; readonly ending: Ending } | null;
  /** The failures, and a fraction for how badly each fails: what a search descends on. */
  readonly strain: number;
}

/** From 0 to 1: how much of the first step's push, and of its units, goes against the pair. */
function shortfall(network: LinkedNetwork, question: Question, net: ArrayLike<number>): number {
  const layer = network.sides.length > 1 ? OTHER_LAYER[question.side] : 'image';
  const wanted = network.memory[layer].rows[question.meant[0]];
  let [against, all, wrong] = [0, 1, 0];
  for (let i = 0; i < wanted.length; i++) {
    const push = (net[i] - network.neuron.threshold) * wanted[i];
    all += Math.abs(push);
    against += Math.max(0, -push);
    wrong += Number(push <= 0);
  }
  return (against / all + wrong / wanted.length) / 2;
}

/** The subject with the same damage, done to its source as `pairs` has it. */
export function follow(
  subject: Subject,
  before: readonly Pair[],
  pairs: readonly Pair[],
): Question {
  const { source, side } = subject;
  if (source === null) return subject;
  const [from, to] = [before[source][side], pairs[source][side]];
  if (from.length !== to.length) return { ...subject, probe: to };
  return { ...subject, probe: Array.from(subject.probe, (x, i) => x * from[i] * to[i] + 0) };
}

export function isDamaged(pairs: readonly Pair[], { source, side, probe }: Subject): boolean {
  return source === null || !sameVector(pairs[source][side], probe);
}

/** Gives a function that recalls every pair, and the subject, in a changed copy of `original`. */
export function trialsOf(original: readonly Pair[], subject?: Subject, byImage = false) {
  return (pairs: readonly Pair[], model: Model): Trial => {
    const network = buildNetwork(pairs, model);
    let strain = 0;
    function attempt(question: Question) {
      const recall = recallOf(network, question);
      const hit = judge(recall, pairs, { ...question, byImage }) === 'hit';
      if (!hit) strain += 1;
      if (!hit && isLinked(network)) {
        strain += 4 * shortfall(network, question, recall.steps[0].net);
      }
      const { verdict, matches, image, code } = recall;
      return { hit, ending: { verdict, matches, image, code } };
    }
    const failures: Failure[] = [];
    let back = 0;
    for (let pair = 0; pair < pairs.length; pair++) {
      const lost = network.sides.filter((side) => !attempt(storedQuestion(pairs, pair, side)).hit);
      for (const side of lost) failures.push({ pair, side });
      if (lost.length === 0) back++;
    }
    const asked = subject ? attempt(follow(subject, original, pairs)) : null;
    return { failures, back, subject: asked, strain };
  };
}
