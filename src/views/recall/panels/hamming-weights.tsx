import { memo } from 'react';
import { cellAt, range, type Grid, type Hamming } from '../../../engine/index.ts';
import { recallWords } from '../../../i18n/recall/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { CellTable, GAP, headCell, type TableCell } from '../../../ui/matrix/cell-table.tsx';
import { tint } from '../../../ui/matrix/scale.ts';
import { weightAddress } from '../sums/address.ts';
import { pointing } from '../view-state.ts';
import { fitsTable } from './nets.tsx';
import { Part } from './panel.tsx';
import styles from './panels.module.css';
import { WeightMap } from './weight-map.tsx';

const MOST_TABLES = 10;

interface Props {
  network: Hamming;
  grid: Grid;
  /** The pair, and the pixel of it, that are being pointed at. */
  row?: number;
  col?: number;
}

/** The first layer: each stored image, halved. */
export const HammingWeights = memo(function HammingWeights({ network, grid, row, col }: Props) {
  const words = useWords(recallWords);
  const { weights, bias, memory } = network;
  const label = words.weights.label;
  const cell = (p: number, i: number): TableCell => ({
    kind: 'value',
    text: weights[p][i] > 0 ? '½' : '−½',
    tint: tint(weights[p][i], 0.75),
    address: weightAddress('hamming', p, i),
    emphasis: p !== row ? undefined : col === undefined ? 'lit' : i === col ? 'chosen' : undefined,
  });
  const tables = () => [
    memory.pairs.flatMap((pair) => [
      { ...headCell(pair.label.slice(0, 10)), span: grid.cols },
      GAP,
    ]),
    ...range(grid.rows).map((r) =>
      weights.flatMap((_, p) => [...range(grid.cols).map((c) => cell(p, cellAt(grid, r, c))), GAP]),
    ),
  ];
  return (
    <Part title={words.hamming.weights(bias)}>
      {fitsTable(grid) && weights.length <= MOST_TABLES ? (
        <CellTable label={label} rows={tables()} className={styles.halves} {...pointing} />
      ) : (
        <WeightMap kind="hamming" limit={1} {...{ label, weights, row, col }} />
      )}
    </Part>
  );
});
