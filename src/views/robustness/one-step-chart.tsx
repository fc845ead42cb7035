import type { CapacityCounts } from '../../engine/robustness/capacity.ts';
import { oneStepFormula } from '../../engine/robustness/one-step.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { formatPercent } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { ChartFigure } from '../../ui/chart/chart-figure.tsx';
import { LineChart } from '../../ui/chart/line-chart.tsx';
import { Hint } from '../../ui/layout.tsx';
import { REFERENCE_STYLE } from './models.ts';

interface OneStepChartProps {
  about: readonly string[];
  pixels: number;
  /** The numbers of stored images. A line has results for those that are done. */
  xs: readonly number[];
  xTitle: string;
  lines: readonly { name: string; style: number; results: readonly CapacityCounts[] }[];
}

/** The measured one-step error of Hopfield networks, beside the textbook's formula. */
export function OneStepChart({ about, pixels, xs, xTitle, lines }: OneStepChartProps) {
  const language = useLanguage();
  const words = useWords(robustnessWords).capacity.oneStep;
  const measured = lines.map(({ name, style, results }) => ({
    name,
    style,
    points: results.map(({ changed, tried }, i) => ({ x: xs[i], y: changed / (tried * pixels) })),
  }));
  const formula = {
    name: words.formula,
    style: REFERENCE_STYLE,
    strong: true,
    points: xs.map((x) => ({ x, y: oneStepFormula(pixels, x) })),
  };
  // The formula lies underneath, so that a line that follows it can still be seen.
  const series = [formula, ...measured];
  const highest = Math.max(...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const table = [
    [xTitle, 'm/n', ...series.map(({ name }) => name)],
    ...measured[0].points.map(({ x }, i) => [
      x,
      x / pixels,
      ...series.map(({ points }) => points[i].y),
    ]),
  ];
  return (
    <>
      <ChartFigure title={words.title} about={about} fileName="one-step-error" table={table}>
        <LineChart
          label={words.title}
          series={series}
          height={230}
          x={{ title: xTitle, domain: [xs[0], Math.max(...xs)], whole: true }}
          y={{
            title: words.y,
            domain: [0, 1.1 * highest],
            format: (share) => formatPercent(language, share, 1),
          }}
        />
      </ChartFigure>
      <Hint>{words.hint}</Hint>
    </>
  );
}
