import {
  differences,
  isLinked,
  range,
  RULES,
  signOf,
  survivors,
  topScorers,
  transitionOf,
  type Hamming,
} from '../../../engine/index.ts';
import { commonWords } from '../../../i18n/en/common.ts';
import { answerWords } from '../../../i18n/en/answer.ts';
import { presentWords } from '../../../i18n/en/present.ts';
import type { Language } from '../../../i18n/language.ts';
import { labelsOf } from '../../../i18n/pair-label.ts';
import { readingOf } from '../../../networks/answer/reading.ts';
import { headlineOf, verdictText } from '../../../networks/answer/verdict-text.ts';
import type { LinkedRun, ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import type { Moment } from '../moments.ts';

type Words = ReturnType<typeof presentWords>['captions'];

const sentences = (...all: (string | false)[]) => all.filter(Boolean).join(' ');

/** A longer list would be cut short. */
const MOST_NAMED = 4;

/** The unit of a step whose net input is nearest to the threshold. */
export function closestCall(run: LinkedRun, step: number): number {
  const { net } = run.result.steps[step];
  const margin = (unit: number) => Math.abs(net[unit] - run.network.neuron.threshold);
  return run.notation[transitionOf(run, step).to].order.reduce((best, unit) =>
    margin(unit) < margin(best) - 1e-9 ? unit : best,
  );
}

/** What a whole step has changed, and whether recall ends with it. */
function outcomeOfStep(words: Words, run: LinkedRun, step: number): string {
  const { result, origin, notation } = run;
  const { to, before, state } = transitionOf(run, step);
  const changed = differences(before, state);
  const last = step === result.steps.length - 1;
  if (last && result.verdict !== 'cycle') return words.settled;
  const numbers = changed.map((unit) => notation[to].numbers[unit]).sort((a, b) => a - b);
  const clean = origin?.[to];
  const mended =
    clean && changed.length > 0
      ? words.mended(changed.filter((unit) => state[unit] === clean[unit]).length, changed.length)
      : '';
  const cycle = last ? (result.period ? words.repeats : words.stopped) : '';
  return sentences(words.changed[to](numbers), mended, cycle);
}

function linkedCaption(words: Words, run: LinkedRun, { frame, since, told }: Moment): SlideCaption {
  const { step, unit, updated } = frame;
  const { network, notation } = run;
  const { link, from, to, net, before, state, order = [] } = transitionOf(run, step);
  const { threshold } = network.neuron;
  const facts = (of: number) => ({
    number: notation[to].numbers[of],
    net: net[of],
    side: signOf(net[of] - threshold),
    threshold,
  });
  if (unit !== undefined) {
    // A sweep that changes nothing may have only one stop, at its end.
    if (since === step && updated === net.length && differences(before, state).length === 0) {
      return {
        title: words.quietSweep(step + 1),
        detail: `${words.lastTurn(notation.image.numbers[unit])} ${outcomeOfStep(words, run, step)}`,
      };
    }
    // A long sweep does not stop at every change, though the picture shows them all.
    const others = order
      .slice(told, updated)
      .filter((one) => one !== unit && state[one] !== before[one]).length;
    const end = updated === net.length ? words.sweepOver(outcomeOfStep(words, run, step)) : '';
    return {
      title: words.update(step + 1, notation.image.numbers[unit], link.matrix !== null),
      detail: sentences(
        words.neuron(facts(unit), state[unit], state[unit] !== before[unit]),
        others > 0 && !end && words.meanwhile(others),
        end,
      ),
    };
  }
  if (from === to)
    return { title: words.allAtOnce(step + 1), detail: outcomeOfStep(words, run, step) };
  const way = !link.matrix
    ? 'votes'
    : to === 'code'
      ? 'forward'
      : RULES[network.rule].reciprocal
        ? 'back'
        : 'backAlone';
  return {
    title: words.pass(step + 1, words.ways[way]),
    detail:
      step === 0 ? words.closest(facts(closestCall(run, step))) : outcomeOfStep(words, run, step),
  };
}

function hammingCaption(
  words: Words,
  { network, result }: ShownRun<Hamming>,
  { frame: { step }, since }: Moment,
): SlideCaption {
  const names = (indices: number[]) => labelsOf(network.memory.pairs, indices);
  const { net, state } = result.steps[step];
  const alive = survivors(state);
  if (step === 0) {
    const best = topScorers(Float64Array.from(net));
    const [score, output] = [net[best[0]], state[best[0]]];
    return {
      title: words.scores,
      detail: sentences(
        words.topScore(names(best), score),
        signOf(score - output) > 0 && words.clipped(output),
      ),
    };
  }
  const fallen = range(state.length).filter(
    (p) => state[p] === 0 && result.steps[since - 1].state[p] > 0,
  );
  // Where several neurons carry one label, it cannot be said to have fallen while one of them is left.
  const left = new Set(names(alive));
  const news =
    fallen.length === 0
      ? ''
      : fallen.length > MOST_NAMED || names(fallen).some((name) => left.has(name))
        ? words.someFallen(fallen.length)
        : words.fallen(names(fallen));
  return {
    title: words.iteration(since, step),
    detail: sentences(news, words.left(alive.length)),
  };
}

/** One caption for each stop, true of the numbers on screen. */
export function captionOf(language: Language, run: ShownRun, moment: Moment): SlideCaption {
  const { frame, answered } = moment;
  const words = presentWords(language).captions;
  const { network, origin, side, probe } = run;
  if (answered) {
    const [common, recall, reading] = [
      commonWords(language),
      answerWords(language),
      readingOf(run),
    ];
    return {
      title: words.answer(reading.label),
      detail: `${headlineOf(common, recall, run, reading)}. ${verdictText(recall, run, reading)}`,
    };
  }
  if (frame.step < 0) {
    const clean = origin?.[side];
    const [label = origin?.label] = labelsOf(network.memory.pairs, origin?.meant ?? []);
    return {
      title: words.start[run.startCode ? 'both' : side],
      detail:
        clean && label !== undefined
          ? words.source(label, differences(probe, clean).length, probe.length)
          : words.noSource,
    };
  }
  return isLinked(network)
    ? linkedCaption(words, { ...run, network }, moment)
    : hammingCaption(words, { ...run, network }, moment);
}
