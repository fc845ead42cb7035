import { memo } from 'react';
import { cellAt, range, type Grid, type Hamming } from '../../../engine/index.ts';
import { recallWords } from '../../../i18n/recall/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Pager } from '../../../ui/controls/pager.tsx';
import { CellTable, GAP, headCell, type TableCell } from '../../../ui/matrix/cell-table.tsx';
import { tint } from '../../../ui/matrix/scale.ts';
import { weightAddress } from '../sums/address.ts';
import { pointing } from '../view-state.ts';
import { fitsTable } from './nets.tsx';
import { Part } from './panel.tsx';
import styles from './panels.module.css';
import { useFollowingPage } from './use-following-page.ts';
import { WeightMap } from './weight-map.tsx';

const MOST_TABLES = 26;

/** As many images as fit this many columns are shown at a time. */
const COLUMNS = 15;

interface Props {
  network: Hamming;
  grid: Grid;
  /** The pair whose page is shown. */
  around: number;
  /** The pair, and the pixel of it, that are being pointed at. */
  row?: number;
  col?: number;
}

/** The first layer: each stored image, halved. */
export const HammingWeights = memo(function HammingWeights({
  network,
  grid,
  around,
  row,
  col,
}: Props) {
  const words = useWords(recallWords);
  const { weights, bias, memory } = network;
  const label = words.weights.label;
  const asTables = fitsTable(grid) && weights.length <= MOST_TABLES;
  const page = useFollowingPage(
    around,
    weights.length,
    Math.floor(COLUMNS / Math.max(3, grid.cols)),
  );
  const cell = (p: number, i: number): TableCell => ({
    kind: 'value',
    text: weights[p][i] > 0 ? '½' : '−½',
    tint: tint(weights[p][i], 0.75),
    address: weightAddress('hamming', p, i),
    emphasis: p !== row ? undefined : col === undefined ? 'lit' : i === col ? 'chosen' : undefined,
  });
  const tables = () => [
    page.shown.flatMap((p) => [
      { ...headCell(memory.pairs[p].label.slice(0, 10)), span: grid.cols },
      GAP,
    ]),
    ...range(grid.rows).map((r) =>
      page.shown.flatMap((p) => [...range(grid.cols).map((c) => cell(p, cellAt(grid, r, c))), GAP]),
    ),
  ];
  return (
    <Part
      title={words.hamming.weights(bias)}
      extra={asTables && <Pager page={page} label={label} />}
    >
      {asTables ? (
        <CellTable label={label} rows={tables()} className={styles.halves} {...pointing} />
      ) : (
        <WeightMap kind="hamming" limit={1} {...{ label, weights, row, col }} />
      )}
    </Part>
  );
});
