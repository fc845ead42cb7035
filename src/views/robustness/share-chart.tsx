import { sameVector } from '../../engine/index.ts';
import { interval } from '../../engine/robustness/interval.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { formatPercent } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { ChartFigure } from '../../ui/chart/chart-figure.tsx';
import { LineChart } from '../../ui/chart/line-chart.tsx';
import type { Caption } from '../../ui/chart/svg-file.ts';

export interface Line {
  readonly name: string;
  readonly style: number;
  readonly strong?: boolean;
  readonly counts: readonly number[];
  /** A slow network is given a smaller sample, so each line has its own. */
  readonly totals: readonly number[];
}

interface ShareChartProps extends Caption {
  fileName: string;
  names: { x: string; y: string; total: string };
  xs: readonly number[];
  /** Where the axis ends, if more points are to come. */
  lastX?: number;
  lines: readonly Line[];
  /** Whether the counts at an x come from a sample, and so have an interval. */
  sampled?: (x: number) => boolean;
  cursor?: number;
}

/** Counts drawn as shares of their totals. The table form has the counts themselves. */
export function ShareChart(props: ShareChartProps) {
  const { title, about, fileName, names, xs, lastX = 0, lines, sampled, cursor } = props;
  const language = useLanguage();
  const words = useWords(robustnessWords).curves;
  const series = lines.map((line) => ({
    ...line,
    points: xs.flatMap((x, i) => {
      const { totals } = line;
      if (totals[i] === 0) return [];
      const y = line.counts[i] / totals[i];
      const band = sampled?.(x) ? interval(line.counts[i], totals[i]) : { low: y, high: y };
      return { x, y, ...(sampled && band) };
    }),
  }));
  const [{ totals }] = lines;
  const oneTotal = !sampled && lines.every((line) => sameVector(line.totals, totals));
  const table = [
    [
      names.x,
      ...(oneTotal ? [names.total] : []),
      ...lines.flatMap(({ name }) => [
        name,
        ...(oneTotal ? [] : [names.total]),
        ...(sampled ? [`${words.share}, ${words.low}`, `${words.share}, ${words.high}`] : []),
      ]),
    ],
    ...xs.map((x, i) => [
      x,
      ...(oneTotal ? [totals[i]] : []),
      ...series.flatMap((line) => {
        const { low = 0, high = 1 } = line.points.find((point) => point.x === x) ?? {};
        return [
          line.counts[i],
          ...(oneTotal ? [] : [line.totals[i]]),
          ...(sampled ? [low, high] : []),
        ];
      }),
    ]),
  ];
  return (
    <ChartFigure {...{ title, about, fileName, table }}>
      <LineChart
        label={title}
        series={series}
        height={230}
        x={{ title: names.x, domain: [xs[0], Math.max(xs[0] + 1, lastX, ...xs)], whole: true }}
        y={{ title: names.y, domain: [0, 1], format: (share) => formatPercent(language, share) }}
      >
        {({ x, y }) =>
          cursor !== undefined && (
            <path
              d={`M${x(cursor)} ${y(0)}V${y(1)}`}
              stroke="var(--accent-wash)"
              strokeWidth={12}
            />
          )
        }
      </LineChart>
    </ChartFigure>
  );
}
