import { useMemo } from 'react';
import { interval } from '../../engine/robustness/interval.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { formatPercent } from '../../i18n/numbers.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import type { Curves as Counted } from '../../jobs/robustness.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { LineSample } from '../../ui/chart/line-chart.tsx';
import { Checkbox, Select } from '../../ui/controls/choice.tsx';
import { Hint, Row, PlainTable } from '../../ui/layout.tsx';
import { aboutInputs, aboutMemory } from './about.ts';
import { choose, useChoices, type Chosen } from './choices.ts';
import { Live } from './live.tsx';
import { REFERENCE_STYLE, useModelName } from './models.ts';
import styles from './robustness.module.css';
import { ShareChart, type Line } from './share-chart.tsx';
import { useStoredWords } from './testbed.ts';

const ALL_PAIRS = -1;

function Figures(props: Chosen & { counted: Counted; pair: number }) {
  const { testbed, selected, level, by, counted, drawn, pair } = props;
  const language = useLanguage();
  const words = useWords(robustnessWords);
  const stored = useStoredWords(testbed.codes);
  const nameOf = useModelName();
  const { exact, levels } = testbed.inputs;
  const overall = pair === ALL_PAIRS;
  const lines: Line[] = counted.curves.map((curve, at) => {
    const { total: totals, [by]: counts } = overall ? curve.overall : curve.perPair[pair];
    const { id, model, style } = drawn[at];
    return { name: nameOf(model), style, strong: id === selected.id, counts, totals };
  });
  const { right: counts, total: totals } = counted.ceiling;
  if (overall) lines.push({ name: words.curves.ceiling, style: REFERENCE_STYLE, counts, totals });
  const sampled = exact ? undefined : (flips: number) => flips > 0;

  const criterion = testbed.codes ? words.by[by] : words.by.image;
  const counting = `${words.countBy}: ${criterion.toLowerCase()}.`;
  const whose = overall ? stored.all : `${stored.one}: ${pairLabel(testbed.pairs, pair)}`;
  const about = [
    `${aboutMemory(words, testbed)} ${whose}. ${counting}`,
    aboutInputs(words, testbed),
  ];

  function share(count: number, total: number): string {
    if (total === 0) return '—';
    const percent = (value: number) => formatPercent(language, value, exact ? 1 : 0);
    const { low, high } = interval(count, total);
    const band = sampled?.(levels[level]) ? ` (${percent(low)}–${percent(high)})` : '';
    return percent(count / total) + band;
  }

  return (
    <>
      <ShareChart
        title={words.curves.chart}
        about={about}
        fileName="robustness"
        names={words.curves}
        xs={levels}
        cursor={levels[level]}
        {...{ lines, sampled }}
      />
      <PlainTable
        label={words.curves.y}
        head={[words.flips(levels[level]), words.curves.y, words.curves.share]}
        rows={lines.map(({ name, style, strong, counts, totals }) => [
          <span key="name" className={styles.named}>
            <LineSample {...{ style, strong }} />
            {name}
          </span>,
          words.outOf(Math.round(counts[level]), totals[level]),
          share(counts[level], totals[level]),
        ])}
      />
      {overall && (
        <Hint>
          {!testbed.codes && words.curves.byImage} {words.curves.ceilingHint}{' '}
          {exact && words.curves.pastHalf}
        </Hint>
      )}
    </>
  );
}

/** Right answers against flipped pixels, for the networks that Recall shows or for all. */
export function Curves(chosen: Chosen) {
  const { testbed, drawn } = chosen;
  const { pairs } = testbed;
  const words = useStoredWords(testbed.codes);
  const everyModel = useChoices((choices) => choices.everyModel);
  const wanted = useChoices((choices) => choices.pair);
  const pair = wanted < pairs.length ? wanted : ALL_PAIRS;
  const input = { pairs, models: drawn.map(({ model }) => model) };
  const job = useJob('robustness.curves', input, { rest: true });
  const counted = job.status === 'done' ? job.output : 'interim' in job && job.interim;
  const options = useMemo(
    () => [
      { value: ALL_PAIRS, text: words.all },
      ...pairs.map((_, value) => ({ value, text: `${words.one} ${pairLabel(pairs, value)}` })),
    ],
    [pairs, words],
  );

  return (
    <>
      <Row className={styles.controls}>
        <Select
          small
          label={words.one}
          value={pair}
          options={options}
          onChange={(value) => choose({ pair: value })}
        />
        <Checkbox checked={everyModel} onChange={(value) => choose({ everyModel: value })}>
          {words.everyModel}
        </Checkbox>
      </Row>
      <Live job={job}>
        {counted && counted.curves.length > 0 && <Figures {...chosen} {...{ counted, pair }} />}
      </Live>
    </>
  );
}
