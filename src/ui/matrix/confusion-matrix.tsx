import { useCallback } from 'react';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage } from '../appearance.ts';
import type { RowAndColumn } from '../arrow-keys.ts';
import { brief } from '../brief.ts';
import { CellTable, GAP, headCell, type TableCell } from './cell-table.tsx';
import { HeatMap } from './heat-map.tsx';
import { limitOf, tint } from './scale.ts';

interface ConfusionMatrixProps {
  label: string;
  /** One row a true class and one column an answer. Column i is the right answer for row i. */
  counts: readonly (readonly number[])[];
  rowNames: readonly string[];
  /** The classes again, and then any answers that are no class. */
  columnNames: readonly string[];
  chosen?: RowAndColumn | null;
  onChoose?: (place: RowAndColumn) => void;
}

/** A matrix with more rows is shown as a heat map. */
export const MAX_TABLE_ROWS = 26;

/** By the square root, or one mistake would not show beside a hundred right answers. */
export const confusionShade = (count: number, row: number, col: number) =>
  (row === col ? 1 : -1) * Math.sqrt(count);

/** Right answers are blue, on the diagonal, and wrong ones orange. Many classes make a heat map. */
export function ConfusionMatrix(props: ConfusionMatrixProps) {
  const { label, counts, rowNames, columnNames, chosen, onChoose } = props;
  const language = useLanguage();
  const limit = limitOf(counts);
  const valueAt = useCallback((row: number, col: number) => counts[row][col], [counts]);
  if (counts.length > MAX_TABLE_ROWS) {
    return (
      <HeatMap
        {...{ label, limit, valueAt, onChoose }}
        rows={counts.length}
        cols={columnNames.length}
        maxHeight={320}
        describe={({ row, col }) => `${rowNames[row]} → ${columnNames[col]}`}
      />
    );
  }
  const cell = (count: number, row: number, col: number): TableCell => ({
    kind: 'value',
    text: count > 0 ? formatNumber(language, count) : '·',
    tint: tint(confusionShade(count, row, col), Math.sqrt(limit)),
    address: onChoose && `${row} ${col}`,
    emphasis: chosen?.row === row && chosen.col === col ? 'chosen' : undefined,
  });
  return (
    <CellTable
      label={label}
      rows={[
        [GAP, ...columnNames.map((name) => headCell(brief(name)))],
        ...counts.map((cells, row) => [
          { kind: 'name', text: brief(rowNames[row]) } as const,
          ...cells.map((count, col) => cell(count, row, col)),
        ]),
      ]}
      onActivate={(address) => {
        const [row, col] = address.split(' ').map(Number);
        onChoose?.({ row, col });
      }}
    />
  );
}
