import {
  differences,
  RULES,
  signOf,
  TOLERANCE,
  transitionOf,
  type Bam,
  type Hopfield,
} from '../../../engine/index.ts';
import { framesOf, type Frame } from '../../../networks/runs/frames.ts';
import type { LinkedRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import {
  hasPixels,
  sentences,
  type CaptionWords,
  type Narrator,
  type RecallStop,
} from './narrator.ts';

/** A recall with more frames than this skips from its first steps to its end. */
const MOST_FRAMES = 30;

function frames(run: LinkedRun): Frame[] {
  const all = framesOf(run);
  if (all.length <= MOST_FRAMES) return all;
  const firstSkipped = all[MOST_FRAMES - 1].step;
  return [...all.filter(({ step }) => step < firstSkipped), all[all.length - 1]];
}

/** The neuron of the first step whose net input is nearest to the threshold. */
function nearestToThreshold(run: LinkedRun): number {
  const { net, to } = transitionOf(run, 0);
  const margin = (neuron: number) => Math.abs(net[neuron] - run.network.neuron.threshold);
  return run.notation[to].order.reduce((best, neuron) =>
    margin(neuron) < margin(best) - TOLERANCE ? neuron : best,
  );
}

function sumOf(run: LinkedRun, step: number, neuron: number) {
  const { to, net } = transitionOf(run, step);
  const { threshold } = run.network.neuron;
  const number = run.notation[to].numbers[neuron];
  return { number, net: net[neuron], side: signOf(net[neuron] - threshold), threshold };
}

/** Why recall ends with its last step. */
function ending(words: CaptionWords, { result }: LinkedRun): string {
  if (result.verdict !== 'cycle') return words.settled;
  return result.period ? words.repeats : words.stopped;
}

/** What a whole step has changed, and whether recall ends with it. */
function changesIn(words: CaptionWords, run: LinkedRun, step: number): string {
  const { result, origin, notation } = run;
  const { to, before, state } = transitionOf(run, step);
  const isLast = step === result.steps.length - 1;
  if (isLast && result.verdict !== 'cycle') return words.settled;
  const changed = differences(before, state);
  const numbers = changed.map((neuron) => notation[to].numbers[neuron]).sort((a, b) => a - b);
  const clean = changed.length > 0 && origin?.[to];
  const repaired = clean ? changed.filter((i) => state[i] === clean[i]).length : null;
  return sentences(
    words.changed[to === 'code' ? 'bits' : hasPixels(run) ? 'pixels' : 'neurons'](numbers),
    repaired !== null && words.repaired(repaired, changed.length),
    isLast && ending(words, run),
  );
}

/** One neuron's turn in a sweep. */
function turnCaption(
  words: CaptionWords,
  run: LinkedRun,
  { frame: { step, updated }, previous }: RecallStop,
  neuron: number,
): SlideCaption {
  const { link, external, before, state, order = [] } = transitionOf(run, step);
  const sum = sumOf(run, step, neuron);
  const turnsBefore = previous.step === step ? (previous.updated ?? 0) : 0;
  const endsSweep = updated === order.length;
  // A sweep that changes nothing may have only one stop, at its end.
  if (endsSweep && turnsBefore === 0 && differences(before, state).length === 0) {
    return {
      title: words.wholeSweep(step + 1),
      detail: sentences(words.lastTurn(sum.number), changesIn(words, run, step)),
    };
  }
  // A long sweep does not stop at every change, though the picture shows them all.
  const others = order
    .slice(turnsBefore, updated)
    .filter((other) => other !== neuron && state[other] !== before[other]).length;
  return {
    title: words.update(step + 1, sum.number, link.matrix !== null, external !== null),
    detail: sentences(
      words.neuron(sum, state[neuron], state[neuron] !== before[neuron]),
      endsSweep
        ? words.sweepOver(changesIn(words, run, step))
        : others > 0 && words.meanwhile(others),
    ),
  };
}

function wayOfPass(run: LinkedRun, step: number): keyof CaptionWords['ways'] {
  const { link, to } = transitionOf(run, step);
  if (!link.matrix) return to === 'code' ? 'votesForCode' : 'votesForImage';
  if (to === 'code') return 'forward';
  if (step === 0) return 'fromCode';
  return RULES[run.network.rule].reciprocal ? 'back' : 'backAlone';
}

function caption(words: CaptionWords, run: LinkedRun, stop: RecallStop): SlideCaption {
  const { step, unit } = stop.frame;
  const firstUntold = stop.previous.step + 1;
  if (firstUntold < step) {
    return {
      title: words.skipped[run.network.stepName](firstUntold + 1, step + 1),
      detail: words.atLast(ending(words, run)),
    };
  }
  if (unit !== undefined) return turnCaption(words, run, stop, unit);
  const { from, to } = transitionOf(run, step);
  if (from === to) return { title: words.allAtOnce(step + 1), detail: changesIn(words, run, step) };
  return {
    title: words.pass(step + 1, words.ways[wayOfPass(run, step)]),
    detail:
      step === 0
        ? words.closest(sumOf(run, 0, nearestToThreshold(run)))
        : changesIn(words, run, step),
  };
}

/** For the BAM and the Hopfield network, whose neurons compare a sum with a threshold. */
export const linkedNarrator: Narrator<Bam | Hopfield> = {
  wayOfStoring({ network }) {
    const { learns, hasMatrix, learn, off } = RULES[network.rule];
    if (!learns) return 'given';
    if (!hasMatrix) return 'kept';
    if (learn) return 'refitted';
    return off === 0 ? 'counted' : 'added';
  },
  frames,
  caption,
  featuredNeuron: (run, { step, unit }) =>
    unit ?? (step === 0 ? nearestToThreshold(run) : undefined),
};
