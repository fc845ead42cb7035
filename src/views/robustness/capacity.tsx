import { LIMITS } from '../../engine/index.ts';
import { costFlips } from '../../engine/robustness/cost.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { NumberField } from '../../ui/controls/field.tsx';
import { Hint, PlainTable } from '../../ui/layout.tsx';
import { choose, useChoices, type Chosen } from './choices.ts';
import { Live } from './live.tsx';
import { ShareChart } from './share-chart.tsx';
import { useModelName } from './testbed.ts';

type Props = Pick<Chosen, 'testbed' | 'models'>;

/** The share of random pairs, of this memory's sizes, that stay stored as their number grows. */
export function Capacity({
  testbed: { pairs },
  models,
  drawn,
}: Props & { drawn: readonly number[] }) {
  const words = useWords(robustnessWords).capacity;
  const nameOf = useModelName();
  const asked = useChoices((choices) => choices.bits);
  const [pixels, bits] = [pairs[0].image.length, asked ?? pairs[0].code.length];
  const job = useJob('robustness.capacity', { pixels, bits, models }, { rest: true });
  const points = job.status === 'done' ? job.output : 'interim' in job && job.interim;
  return (
    <>
      <Live job={job}>
        {points && (
          <ShareChart
            title={words.title}
            about={[words.hint(pixels, bits)]}
            fileName="capacity"
            names={{ ...words, total: words.tried }}
            xs={points.map(({ size }) => size)}
            lines={models.map((model, at) => ({
              name: nameOf(model),
              style: drawn[at],
              counts: points.map(({ kept }) => kept[at]),
              totals: points.map(({ tried }) => tried),
            }))}
          />
        )}
      </Live>
      <NumberField
        label={words.bits}
        value={bits}
        min={1}
        max={LIMITS.bits}
        onChange={(value) => choose({ bits: value })}
      />
      <Hint>{words.hint(pixels, bits)}</Hint>
    </>
  );
}

/** What each network costs on this memory. */
export function Costs({ testbed: { pairs }, models }: Props) {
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
