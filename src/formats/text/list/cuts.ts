import { LIMITS, range, unitCount, type Grid } from '../../../engine/index.ts';
import { cellsOf, chunks, isEven, transposed, withCells, type Row } from '../block.ts';
import { isPixel } from '../marks.ts';
import type { Size } from '../../layout.ts';
import type { PixelTable } from './tables.ts';

/** A way to cut a table into patterns. */
export interface Cut extends PixelTable {
  readonly way: 'pictures' | 'rows' | 'columns' | 'list';
  /** Each pattern's rows. */
  readonly pieces: readonly (readonly Row[])[];
  /** The values in each. */
  readonly length: number;
  /** The size of each, where they are laid out as pictures. Otherwise they are flat vectors. */
  readonly size?: Size;
  /** The last columns of its rows, where those are their codes. */
  readonly codes?: Cut;
}

/** One pattern or code. */
export interface Item {
  readonly cut: Cut;
  readonly at: number;
}

export const itemsOf = (cut: Cut): Item[] => cut.pieces.map((_, at) => ({ cut, at }));

/** Where a table's last columns start, if each row has ink in just one of them, and each has some. */
export function oneHotFrom(rows: readonly Row[], { signs }: PixelTable): number | undefined {
  const isInk = (cell: string) => signs.get(cell) === 1;
  const hot = new Set(rows.map(({ cells }) => cells.findLastIndex(isInk)));
  const from = rows[0].cells.length - hot.size;
  const isCode = ({ cells }: Row) => cells.slice(from).filter(isInk).length === 1;
  return hot.size > 1 && rows.every(isCode) ? from : undefined;
}

/** The ways to cut a table. A given grid allows more, and so does an export's own layout, which has `code`. */
export function cutsOf(
  table: PixelTable,
  { grid, code: stated }: { grid?: Grid; code?: Size },
): Cut[] {
  const { rows, drawn, loose } = table;
  const { wrapped, listed } = table.block;
  const [height, width, even] = [rows.length, rows[0].cells.length, isEven(rows)];
  function cut(way: Cut['way'], cost: number, pieces: Cut['pieces']): Cut[] {
    const size = { rows: pieces[0].length, cols: pieces[0][0].cells.length };
    const length = size.rows * size.cols;
    if (length > LIMITS.pixels || length === 0) return [];
    const made = { ...table, way, pieces, length, cost: cost + table.cost };
    return [way === 'pictures' ? { ...made, size } : made];
  }
  const alone = (row: Row) => [row];
  const lists = (parts: readonly Row[][]) =>
    parts.map((part) => [{ ...part[0], cells: cellsOf(part) }]);
  if (table.height) {
    const pictures = chunks(rows, table.height);
    return even ? [...cut('pictures', 0, pictures), ...cut('list', 0.3, lists(pictures))] : [];
  }
  const asList = height > 1 && (wrapped || stated) ? cut('list', 0.3, lists([[...rows]])) : [];
  // Once the size is given, one long run of values may hold several patterns.
  const [units, cells] = [grid ? unitCount(grid) : 0, cellsOf(rows)];
  const isRun = (height === 1 || width === 1 || wrapped) && cells.length > units;
  const parts = isRun && cells.length % units === 0 && !stated ? chunks(cells, units) : [];
  const run = parts.map((part) => [{ line: rows[0].line, cells: part }]);
  if (run.length > 0) asList.push(...cut('list', 0.3, run));
  if (!even) return asList;
  const abreast = grid && height === grid.rows && width > grid.cols && width % grid.cols === 0;
  const starts = abreast ? range(width / grid.cols).map((p) => p * grid.cols) : [];
  const beside = starts.map((from) =>
    withCells(rows, (row) => row.cells.slice(from, from + grid!.cols)),
  );
  // Marks and wrapped lists are rarely a vector a line, and many short lines are more often a picture.
  const pictorial = height > 1 && (wrapped || loose || (drawn && !isPixel(rows[0].cells[0] ?? '')));
  const rowCost = pictorial ? 0.6 : height > 3 && width < 13 ? 0.15 : 0;
  const columns = (from: number, to: number) => {
    const part = withCells(rows, ({ cells }) => cells.slice(from, to));
    const pixels = (table.pixels * (to - from)) / width;
    return cut('rows', rowCost, part.map(alone)).map((made) => ({ ...made, pixels }));
  };
  const split = pictorial ? 0 : (oneHotFrom(rows, table) ?? 0);
  const [codes] = split > 8 ? columns(split, width) : [];
  const steps = range(LIMITS.side + 1).filter(
    (step) => step > 1 && height % step === 0 && width <= LIMITS.side && (grid || !listed),
  );
  // Nothing shows where one picture ends in a sheet or a matrix, unless it is too tall to be one.
  const mayBeOne = !grid && !drawn && height <= LIMITS.side;
  const stackCost = mayBeOne && loose ? 2 : mayBeOne && table.block.bracketed ? 0.7 : 0.15;
  const upright =
    height <= LIMITS.pixels && !loose && !listed && (width === 1 || !(drawn || wrapped));
  return [
    ...cut('rows', rowCost, rows.map(alone)),
    ...(codes ? columns(0, split).map((images) => ({ ...images, codes })) : []),
    ...steps.flatMap((step) =>
      cut('pictures', step === height ? 0 : stackCost, chunks(rows, step)),
    ),
    ...(upright ? cut('columns', width === 1 ? 0 : 0.25, transposed(rows).map(alone)) : []),
    ...(beside.length > 0 ? cut('pictures', 0.5, beside) : []),
    ...asList,
  ];
}
