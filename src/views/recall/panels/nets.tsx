import {
  cellAt,
  cellIndex,
  range,
  type Grid,
  type NetworkKind,
  type Vector,
} from '../../../engine/index.ts';
import type { Language } from '../../../i18n/language.ts';
import { useLanguage } from '../../../ui/appearance.ts';
import type { Place } from '../../../ui/arrow-keys.ts';
import { codeLayout } from '../../../ui/grid/cells.ts';
import { CodeBits } from '../../../ui/grid/code-bits.tsx';
import { CellTable, signCell, valueCell, type TableCell } from '../../../ui/matrix/cell-table.tsx';
import { HeatPicture } from '../../../ui/matrix/heat-picture.tsx';
import { limitOf } from '../../../ui/matrix/scale.ts';
import { netAddress } from '../sums/address.ts';
import { pointing, pointingAt } from '../view-state.ts';
import styles from './panels.module.css';

interface NetsProps {
  label: string;
  kind: NetworkKind;
  step: number;
  net: Vector;
  /** The unit whose sum is on show. */
  unit?: number;
}

/** Whether an image's numbers can be laid out as a table in its shape. */
export const fitsTable = ({ rows, cols, depth }: Grid) => depth === 1 && rows <= 8 && cols <= 5;

export function netCells(language: Language, { kind, step, net, unit }: Omit<NetsProps, 'label'>) {
  const limit = limitOf([net]);
  return (target: number): TableCell => ({
    ...valueCell(language, net[target], limit),
    address: netAddress(kind, step, target),
    emphasis: target === unit ? 'chosen' : undefined,
  });
}

function NetPicture(
  props: NetsProps & {
    rows: number;
    cols: number;
    width: number;
    height: number;
    unitAt: (place: Place) => number;
  },
) {
  const { kind, step, net, unitAt, label, rows, cols, width, height } = props;
  return (
    <HeatPicture
      {...{ label, rows, cols, width, height }}
      limit={limitOf([net])}
      valueAt={(row, col) => net[unitAt({ row, col })] ?? 0}
      {...pointingAt((place: Place) => netAddress(kind, step, unitAt(place)))}
    />
  );
}

/** Net inputs in the shape of the image. */
export function ImageNets({ grid, ...nets }: NetsProps & { grid: Grid }) {
  const language = useLanguage();
  const { rows, cols, depth } = grid;
  if (fitsTable(grid)) {
    const cell = netCells(language, nets);
    const cells = range(rows).map((row) => range(cols).map((col) => cell(cellAt(grid, row, col))));
    return <CellTable label={nets.label} rows={cells} className={styles.nets} {...pointing} />;
  }
  // A cell's bits stand side by side in it.
  const unitAt = ({ row, col }: Place) =>
    cellAt(grid, row, Math.floor(col / depth)) * depth + (col % depth);
  const pitch = 80 / Math.max(rows, cols);
  return (
    <NetPicture
      {...nets}
      rows={rows}
      cols={cols * depth}
      width={cols * pitch}
      height={rows * pitch}
      unitAt={unitAt}
    />
  );
}

/** Net inputs over the bits that they set. */
export function CodeNets({ state, ...nets }: NetsProps & { state: Vector }) {
  const language = useLanguage();
  const bits = state.length;
  if (bits <= 16) {
    const cell = netCells(language, nets);
    // Longer numbers stand fewer to a row, or the card would cut off their last digits.
    const limit = limitOf([nets.net]);
    const short = limit < 100 && Number.isInteger(limit);
    const layout = codeLayout(bits, limit >= 1000 ? 3 : short && bits % 5 === 0 ? 5 : 4);
    const rows = range(layout.rows).flatMap((row) => {
      const units = range(layout.cols)
        .map((col) => cellIndex(layout, row, col))
        .filter((j) => j < bits);
      return [units.map(cell), units.map((j) => signCell(state[j]))];
    });
    return <CellTable label={nets.label} rows={rows} className={styles.codeNets} {...pointing} />;
  }
  const layout = codeLayout(bits, 32);
  return (
    <>
      <NetPicture
        {...nets}
        {...layout}
        width={168}
        height={Math.max(24, layout.rows * 6)}
        unitAt={({ row, col }) => cellIndex(layout, row, col)}
      />
      <CodeBits code={state} />
    </>
  );
}
