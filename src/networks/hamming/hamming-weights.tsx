import { cellAt, range, type Hamming } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import { CellTable, GAP, headCell, type TableCell } from '../../ui/matrix/cell-table.tsx';
import { tint } from '../../ui/matrix/scale.ts';
import type { WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/panel.module.css';
import { Part } from '../panel/part.tsx';
import { useFollowingPage } from '../panel/use-following-page.ts';
import { WeightMap } from '../panel/weight-map.tsx';
import { weightAddress } from '../sums/address.ts';
import { unitOf } from '../sums/sum.ts';
import { pointing } from '../view-state.ts';

/** As many images as fit this many columns are shown at a time. */
const COLUMNS = 12;

/** The first layer: each stored image, times the gain. */
export function HammingWeights({ run, sum }: WorkingsProps<Hamming>) {
  const language = useLanguage();
  const words = useWords(recallWords);
  const { weights, bias, memory, conventions } = run.network;
  const { grid } = run.notation.image;
  const { label } = words.weights;
  const page = useFollowingPage(
    run.result.matches[0] ?? 0,
    weights.length,
    Math.max(1, Math.floor(COLUMNS / Math.max(3, grid.cols))),
  );
  const title = diagramWords(language).hamming.weights(bias);
  if (grid.depth > 1 || grid.rows > 8 || grid.cols > COLUMNS) {
    return (
      <Part title={title}>
        <WeightMap run={run} from="image" />
      </Part>
    );
  }

  const at = sum?.address;
  const cell = (p: number, i: number): TableCell => ({
    kind: 'value',
    text: formatNumber(language, weights[p][i]).replace(/\b0[.,]5$/, '½'),
    tint: tint(weights[p][i], 1.5 * conventions.gain),
    address: weightAddress('hamming', p, i),
    emphasis:
      at?.of === 'weight' && at.row === p && at.col === i
        ? 'chosen'
        : unitOf(sum, 0) === p || (at?.of === 'unit' && at.unit === i)
          ? 'lit'
          : undefined,
  });
  const rows = [
    page.shown.flatMap((p) => [
      { ...headCell(memory.pairs[p].label.slice(0, 10)), span: grid.cols },
      GAP,
    ]),
    ...range(grid.rows).map((r) =>
      page.shown.flatMap((p) => [...range(grid.cols).map((c) => cell(p, cellAt(grid, r, c))), GAP]),
    ),
  ];
  return (
    <Part title={title} extra={<Pager page={page} label={label} />}>
      <CellTable label={label} rows={rows} className={styles.nets} {...pointing} />
    </Part>
  );
}
