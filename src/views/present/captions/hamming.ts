import { range, signOf, survivors, topScorers, type Hamming } from '../../../engine/index.ts';
import { labelsOf } from '../../../i18n/pair-label.ts';
import { framesOf, type Frame } from '../../../networks/runs/frames.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import { sentences, type CaptionWords, type Narrator, type RecallStop } from './narrator.ts';

/** A long MAXNET run is shown a frame at a time for so many frames, and the rest in so many strides. */
const [SINGLY, STRIDES] = [4, 6];

/** A longer list would be cut short. */
const MOST_NAMED = 4;

function frames(run: ShownRun<Hamming>): Frame[] {
  const all = framesOf(run);
  const stride = Math.ceil((all.length - SINGLY) / STRIDES);
  return all.filter((_, at) => at < SINGLY || (all.length - 1 - at) % stride === 0);
}

const labelsIn = ({ network }: ShownRun<Hamming>, neurons: readonly number[]) =>
  labelsOf(network.memory.pairs, neurons);

const topScorersIn = ({ result }: ShownRun<Hamming>) =>
  topScorers(Float64Array.from(result.steps[0].net));

function scoresCaption(words: CaptionWords, run: ShownRun<Hamming>): SlideCaption {
  const { net, state } = run.result.steps[0];
  const best = topScorersIn(run);
  const [score, output] = [net[best[0]], state[best[0]]];
  return {
    title: words.scores,
    detail: sentences(
      words.topScore(labelsIn(run, best), score),
      signOf(score - output) > 0 && words.clipped(output),
    ),
  };
}

function iterationCaption(
  words: CaptionWords,
  run: ShownRun<Hamming>,
  { frame: { step }, previous }: RecallStop,
): SlideCaption {
  const { steps } = run.result;
  const [before, now] = [steps[previous.step].state, steps[step].state];
  const active = survivors(now);
  const fallen = range(now.length).filter((p) => now[p] === 0 && before[p] > 0);
  // Where several neurons carry one label, it cannot be said to have fallen while one of them is left.
  const left = new Set(labelsIn(run, active));
  const byName =
    fallen.length <= MOST_NAMED && !labelsIn(run, fallen).some((name) => left.has(name));
  const isTie = step === steps.length - 1 && active.length > 1;
  return {
    title: words.iteration(previous.step + 1, step),
    detail: sentences(
      fallen.length > 0 &&
        (byName ? words.fallen(labelsIn(run, fallen)) : words.someFallen(fallen.length)),
      isTie ? words.tied(active.length) : words.left(active.length),
    ),
  };
}

export const hammingNarrator: Narrator<Hamming> = {
  wayOfStoring: () => 'ownNeuron',
  frames,
  caption: (words, run, stop) =>
    stop.frame.step === 0 ? scoresCaption(words, run) : iterationCaption(words, run, stop),
  featuredNeuron: (run, { step }) => (step === 0 ? topScorersIn(run)[0] : undefined),
};
