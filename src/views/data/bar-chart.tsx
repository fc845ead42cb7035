import { seriesColour } from '../../ui/chart/line-chart.tsx';
import { Plot, type PlotProps } from '../../ui/chart/plot.tsx';

interface Bar {
  /** The bar's middle, and its ends. */
  readonly x: number;
  readonly from?: number;
  readonly to: number;
}

interface BarChartProps extends Omit<PlotProps, 'legend'> {
  /** The first group is solid and the second is hollow. */
  groups: readonly { readonly name: string; readonly bars: readonly Bar[] }[];
  /** The distance from one bar to the next, along the x axis. */
  pitch?: number;
}

const LOOKS = [
  { fill: seriesColour(0) },
  { fill: 'var(--accent-wash)', stroke: seriesColour(0), strokeWidth: 0.8 },
];

export function BarChart({ groups, pitch = 1, ...plot }: BarChartProps) {
  const legend = groups.map(({ name }, g) => ({
    name,
    sample: <rect x={8} y={-5} width={14} height={10} {...LOOKS[g]} />,
  }));
  return (
    <Plot height={160} {...plot} legend={groups.length > 1 ? legend : []}>
      {({ x, y }) => {
        const width = Math.min(56, 0.8 * (x(pitch) - x(0)));
        const outline = ({ x: at, from = 0, to }: Bar) =>
          `M${x(at) - width / 2} ${y(from)}V${y(to)}h${width}V${y(from)}z`;
        return groups.map(({ bars }, g) => (
          <path key={g} d={bars.map(outline).join('')} {...LOOKS[g]} />
        ));
      }}
    </Plot>
  );
}

/** Bars at 1, 2, 3… whose first `kept` are solid. */
export function keptAndDropped(values: readonly number[], kept: number, names: [string, string]) {
  const bars = values.map((to, at) => ({ x: at + 1, to }));
  return [
    { name: names[0], bars: bars.slice(0, kept) },
    { name: names[1], bars: bars.slice(kept) },
  ];
}
