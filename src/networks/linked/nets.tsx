import {
  cellAt,
  cellLevel,
  range,
  unitsOfCell,
  type Grid,
  type NetworkKind,
  type Vector,
} from '../../engine/index.ts';
import type { Language } from '../../i18n/language.ts';
import { decimalsFor } from '../../i18n/numbers.ts';
import { useLanguage } from '../../ui/appearance.ts';
import type { RowAndColumn } from '../../ui/arrow-keys.ts';
import { wrappedRow } from '../../ui/grid/cells.ts';
import { CellTable, valueCell, type TableCell } from '../../ui/matrix/cell-table.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { limitOf } from '../../ui/matrix/scale.ts';
import { rem } from '../../ui/use-width.ts';
import styles from '../panel/workings.module.css';
import { netAddress } from '../sums/address.ts';
import { pointing, pointingAt } from '../view-state.ts';

const HeatPicture = onDemand(
  async () => (await import('../../ui/matrix/heat-picture.tsx')).HeatPicture,
);

interface NetsProps {
  kind: NetworkKind;
  step: number;
  net: Vector;
  /** The unit whose sum is on show. */
  unit?: number;
}

export function netCells(language: Language, { kind, step, net, unit }: NetsProps) {
  const limit = limitOf([net]);
  const digits = decimalsFor(Array.from(net));
  return (target: number): TableCell => ({
    ...valueCell(language, net[target], limit, digits),
    address: netAddress(kind, step, target),
    emphasis: target === unit ? 'chosen' : undefined,
  });
}

const MOST_NUMBERS = 40;
const MOST_COLUMNS = 6;
const PICTURE_SIZE = 72;

/** How a plain vector is wrapped. */
export function valuesInARow(length: number): number {
  if (length <= MOST_COLUMNS) return length;
  if (length <= 2 * MOST_COLUMNS) return Math.ceil(length / 2);
  return length <= MOST_NUMBERS ? Math.min(MOST_COLUMNS, wrappedRow(length)) : 16;
}

/** A layer's cells in rows: in its own shape or, where that is one long row, wrapped. */
function shapeOf(grid: Grid): number[][] {
  const { rows, cols: length } = grid;
  if (rows > 1) return range(rows).map((row) => range(length).map((col) => cellAt(grid, row, col)));
  const across = valuesInARow(length);
  return range(Math.ceil(length / across)).map((row) =>
    range(length).slice(row * across, (row + 1) * across),
  );
}

/** A step's net inputs in the shape of their layer: as numbers, or as colours where they are many. */
export function Nets({ label, grid, ...nets }: NetsProps & { label: string; grid: Grid }) {
  const language = useLanguage();
  const { kind, step, net } = nets;
  const shape = shapeOf(grid);
  const [rows, cols] = [shape.length, shape[0].length];
  if (net.length <= MOST_NUMBERS && cols * grid.depth <= MOST_COLUMNS) {
    const cell = netCells(language, nets);
    return (
      <CellTable
        label={label}
        rows={shape.map((row) => row.flatMap((at) => unitsOfCell(grid, at)).map(cell))}
        className={styles.nets}
        {...pointing}
      />
    );
  }
  // A cell of several neurons shows their mean, and opens the first one's sum.
  const levels = shape.map((row) => row.map((at) => cellLevel(net, grid, at)));
  const addressOf = ({ row, col }: RowAndColumn) =>
    netAddress(kind, step, (shape[row][col] ?? grid.rows * grid.cols - 1) * grid.depth);
  const pitch = PICTURE_SIZE / Math.max(rows, cols);
  return (
    <HeatPicture
      {...{ label, rows, cols }}
      width={rem(cols * pitch)}
      height={rem(Math.max(24, rows * pitch))}
      limit={limitOf(levels)}
      valueAt={(row, col) => levels[row][col] ?? 0}
      {...pointingAt(addressOf)}
    />
  );
}
