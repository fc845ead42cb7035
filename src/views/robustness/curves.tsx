import { useMemo } from 'react';
import { interval } from '../../engine/robustness/interval.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { formatPercent } from '../../i18n/numbers.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import type { Curves as Counted } from '../../jobs/robustness.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { LineSample } from '../../ui/chart/line-chart.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { Hint, Row, PlainTable } from '../../ui/layout.tsx';
import { aboutInputs, aboutMemory } from './about.ts';
import { choose, useChoices, type Chosen } from './choices.ts';
import { EveryModel, useDrawn } from './every-model.tsx';
import { Live } from './live.tsx';
import styles from './robustness.module.css';
import { ShareChart, type Line } from './share-chart.tsx';
import { useModelName } from './testbed.ts';

const ALL_PAIRS = -1;
const CEILING_STYLE = 9;

function Figures(props: Chosen & { counted: Counted; drawn: readonly number[]; pair: number }) {
  const { testbed, models, network, level, by, counted, drawn, pair } = props;
  const language = useLanguage();
  const words = useWords(robustnessWords);
  const nameOf = useModelName();
  const { exact, levels } = testbed.inputs;
  const overall = pair === ALL_PAIRS;
  const lines: Line[] = counted.curves.map((curve, at) => {
    const { total: totals, [by]: counts } = overall ? curve.overall : curve.perPair[pair];
    const style = drawn[at];
    return { name: nameOf(models[style]), style, strong: style === network, counts, totals };
  });
  const { right: counts, total: totals } = counted.ceiling;
  if (overall) lines.push({ name: words.curves.ceiling, style: CEILING_STYLE, counts, totals });
  const sampled = exact ? undefined : (flips: number) => flips > 0;

  const counting = `${words.countBy}: ${words.by[by].toLowerCase()}.`;
  const whose = overall
    ? words.curves.allPairs
    : `${words.curves.pair}: ${pairLabel(testbed.pairs, pair)}`;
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
          {words.curves.ceilingHint} {exact && words.curves.pastHalf}
        </Hint>
      )}
    </>
  );
}

/** Right answers against flipped pixels, for the workbench's networks or for all. */
export function Curves(chosen: Chosen) {
  const { testbed, models } = chosen;
  const { pairs } = testbed;
  const words = useWords(robustnessWords).curves;
  const wanted = useChoices((choices) => choices.pair);
  const pair = wanted < pairs.length ? wanted : ALL_PAIRS;
  const drawn = useDrawn(chosen);
  const input = { pairs, models: drawn.map((at) => models[at]) };
  const job = useJob('robustness.curves', input, { rest: true });
  const counted = job.status === 'done' ? job.output : 'interim' in job && job.interim;
  const options = useMemo(
    () => [
      { value: ALL_PAIRS, text: words.allPairs },
      ...pairs.map((_, value) => ({ value, text: `${words.pair} ${pairLabel(pairs, value)}` })),
    ],
    [pairs, words],
  );

  return (
    <>
      <Row className={styles.controls}>
        <Select
          small
          label={words.pair}
          value={pair}
          options={options}
          onChange={(value) => choose({ pair: value })}
        />
        <EveryModel />
      </Row>
      <Live job={job}>
        {counted && counted.curves.length > 0 && (
          <Figures {...chosen} {...{ counted, drawn, pair }} />
        )}
      </Live>
    </>
  );
}
