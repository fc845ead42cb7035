import { range, survivors, topScorers, type Step } from '../../../engine/index.ts';
import { presentWords } from '../../../i18n/en/present.ts';
import type { Language } from '../../../i18n/language.ts';
import type { Frame } from '../../../networks/runs/frames.ts';
import type { MaxnetRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import { sentences, type CaptionWords, type RecallStop } from './narrator.ts';

/** A long run is shown a step at a time for so many steps, and the rest in so many strides. */
const [SINGLY, STRIDES] = [4, 6];

/** A longer list would be cut short. */
const MOST_NAMED = 4;

export function maxnetFrames({ length }: readonly Step[]): Frame[] {
  const stride = Math.ceil((length - SINGLY) / STRIDES);
  return range(length)
    .filter((step) => step < SINGLY || (length - 1 - step) % stride === 0)
    .map((step) => ({ step }));
}

/** The iterations since the stop before. `nameFallen` may name a few neurons that have fallen to zero. */
export function iterationCaption(
  words: CaptionWords,
  steps: readonly Step[],
  { frame: { step }, previous }: RecallStop,
  nameFallen: (fallen: number[], active: number[]) => string | null,
): SlideCaption {
  const [before, now] = [steps[previous.step].state, steps[step].state];
  const active = survivors(now);
  const fallen = range(now.length).filter((p) => now[p] === 0 && before[p] > 0);
  const named = fallen.length <= MOST_NAMED ? nameFallen(fallen, active) : null;
  const isTie = step === steps.length - 1 && active.length > 1;
  return {
    title: words.iteration(previous.step + 1, step),
    detail: sentences(
      fallen.length > 0 && (named ?? words.someFallen(fallen.length)),
      isTie ? words.tied(active.length) : words.left(active.length),
    ),
  };
}

const numbered = (neurons: readonly number[]) => neurons.map((neuron) => neuron + 1);

/** For MAXNET from typed activations, whose neurons have only numbers. */
export function maxnetCaption(
  language: Language,
  { steps }: MaxnetRun,
  stop: RecallStop,
): SlideCaption {
  const words = presentWords(language).captions;
  const { net, state } = steps[stop.frame.step];
  if (stop.answered) {
    const active = survivors(state);
    return {
      title: words.winner(active.length === 1 ? active[0] + 1 : null),
      detail: active.length > 1 ? words.tied(active.length) : words.left(active.length),
    };
  }
  if (stop.frame.step > 0)
    return iterationCaption(words, steps, stop, (fallen) => words.neuronsFallen(numbered(fallen)));
  const [best] = topScorers(Float64Array.from(net));
  return {
    title: words.activations,
    detail: sentences(
      words.largest(net[best]),
      net[best] > state[best] && words.clipped(state[best]),
      Array.from(net).some((activation) => activation < 0) && words.negativesCut,
    ),
  };
}
