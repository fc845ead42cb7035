import { costFlips } from '../../engine/robustness/cost.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Hint, PlainTable } from '../../ui/layout.tsx';
import type { Chosen } from './choices.ts';
import { Live } from './live.tsx';
import { useModelName } from './models.ts';

/** What each network costs on this memory. */
export function Costs({ testbed: { pairs }, drawn }: Chosen) {
  const models = drawn.map(({ model }) => model);
  const language = useLanguage();
  const all = useWords(robustnessWords);
  const words = all.cost;
  const nameOf = useModelName();
  const job = useJob('robustness.costs', { pairs, models }, { rest: true });
  return (
    <>
      <h3>{words.title}</h3>
      <Live job={job}>
        {job.status === 'done' && (
          <PlainTable
            label={words.title}
            head={[all.network, words.weights, words.steps, words.operations]}
            rows={job.output.map(({ weights, steps, operations }, at) => [
              nameOf(models[at]),
              ...[weights, steps, operations].map((value) => formatNumber(language, value, 1)),
            ])}
          />
        )}
      </Live>
      <Hint>{words.hint(costFlips(pairs[0].image.length))}</Hint>
    </>
  );
}
