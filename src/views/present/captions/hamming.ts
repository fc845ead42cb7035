import { signOf, topScorers, type Hamming } from '../../../engine/index.ts';
import { labelsOf } from '../../../i18n/pair-label.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import { iterationCaption, maxnetFrames } from './maxnet.ts';
import { sentences, type CaptionWords, type Narrator } from './narrator.ts';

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

export const hammingNarrator: Narrator<Hamming> = {
  wayOfStoring: () => 'ownNeuron',
  frames: ({ result }) => maxnetFrames(result.steps),
  caption(words, run, stop) {
    if (stop.frame.step === 0) return scoresCaption(words, run);
    return iterationCaption(words, run.result.steps, stop, (fallen, active) => {
      // Where several neurons carry one label, it has not fallen while one of them is left.
      const [labels, left] = [labelsIn(run, fallen), labelsIn(run, active)];
      return labels.some((label) => left.includes(label)) ? null : words.fallen(labels);
    });
  },
  featuredNeuron: (run, { step }) => (step === 0 ? topScorersIn(run)[0] : undefined),
};
