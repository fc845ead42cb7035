import { cellIndex, LIMITS, range } from '../../engine/index.ts';
import { reject, type Order, type Row } from './block.ts';
import { signsOf } from './pixels.ts';
import { chunks, type Size } from './tidy.ts';

export type Arrangement = 'stacked' | 'columns';

export interface ReadOptions extends Size {
  /** For flat vectors; by columns, unless given. */
  readonly order?: Order;
  /** How a table holds its patterns, where its shape allows both. */
  readonly arrangement?: Arrangement;
  /** Allows pixels that are unknown, as an input may have. */
  readonly unknown?: boolean;
}

export interface Found {
  readonly line: number;
  readonly image: number[];
  readonly label?: string;
  readonly note?: string;
  /** It was a flat vector, so the order decided its look. */
  readonly flat?: boolean;
  /** The arrangement decided its look. */
  readonly arranged?: boolean;
}

function theOnly(texts: readonly (string | undefined)[]): string | undefined {
  const given = new Set(texts.filter(Boolean));
  return given.size === 1 ? [...given][0] : undefined;
}

/** The upright grid, no more than 5:3, that has this many cells. */
function gridOf(cells: number): Size | undefined {
  const cols =
    range(LIMITS.side + 1).findLast((side) => side * side <= cells && cells % side === 0) ?? 1;
  const rows = cells / cols;
  return rows <= LIMITS.side && 3 * rows <= 5 * cols ? { rows, cols } : undefined;
}

/** Says what is wrong with rows that make no pattern: an odd row if there is one, or else the whole. */
function misfit(table: readonly Row[], { rows, cols }: Size, drawn: boolean): never {
  const code = drawn ? 'pixel-count' : 'value-count';
  const tally = new Map<number, number>();
  for (const { cells } of table) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const weight = (width: number) =>
    tally.get(width)! + (width === cols || width === rows * cols ? 0.5 : 0);
  const [usual] = [...tally.keys()].sort((a, b) => weight(b) - weight(a));
  const { line } = table[0];
  const widest = Math.max(...tally.keys());
  const small = Math.max(table.length, widest) <= LIMITS.side;
  const picture = small ? { rows: table.length, cols: widest } : undefined;
  const odd = table.find(({ cells }) => cells.length !== usual);
  if (odd) {
    const fits = drawn && table.length !== rows ? picture : undefined;
    reject({ code, line: odd.line, count: odd.cells.length, expected: usual, fits });
  }
  if (
    table.length === 1 ||
    (usual === 1 && cols > 1) ||
    widest > LIMITS.side ||
    (Math.abs(usual - rows * cols) === 1 && table.length !== usual && usual !== cols)
  ) {
    const count = usual === 1 ? table.length : usual;
    reject({ code, line, count, expected: rows * cols, fits: gridOf(count) });
  }
  if (usual === cols)
    reject({ code: 'row-count', line, count: table.length, expected: rows, fits: picture });
  const fits = picture ?? gridOf(table.length);
  reject({
    code: 'wrong-shape',
    line,
    found: `${table.length} × ${usual}`,
    expected: `${rows} × ${cols}`,
    fits,
  });
}

/** The patterns in tidy rows: one in each row, one in each column, or pictures one under another. */
export function patternsIn(
  table: readonly Row[],
  options: ReadOptions,
  drawn: boolean,
  heads?: readonly string[],
): Found[] {
  const { rows, cols, order, unknown = false } = options;
  const cells = rows * cols;
  const width = table[0].cells.length;
  const inRows = width === cells;
  const stacked = width === cols && table.length % rows === 0;
  const inColumns = table.length === cells && (!drawn || width === 1);
  if (table.some((row) => row.cells.length !== width) || !(inRows || stacked || inColumns))
    misfit(table, options, drawn);

  const signs = signsOf(table, drawn, unknown);
  const image = (cellAt: (row: number, col: number) => string) => {
    const values: number[] = [];
    for (let col = 0; col < cols; col++)
      for (let row = 0; row < rows; row++) values.push(signs.get(cellAt(row, col))!);
    return values;
  };
  const layout = { rows, cols, byRows: order === 'rows' };
  const unflatten = (vector: readonly string[]) =>
    image((row, col) => vector[cellIndex(layout, row, col)]);

  const { line } = table[0];
  const names = heads?.length === width ? heads : undefined;
  const arranged = inColumns && width > 1 && (inRows || stacked);
  if (arranged && !inRows && !options.arrangement)
    reject({ code: 'stacked-or-columns', line, count: width });
  if (arranged ? options.arrangement === 'columns' : inColumns && !inRows && !stacked) {
    return range(width).map((c) => ({
      line,
      arranged,
      flat: true,
      label: names?.[c],
      image: unflatten(table.map((row) => row.cells[c])),
    }));
  }
  if (inRows)
    return table.map(({ cells: vector, label, note, line: at }) => ({
      line: at,
      label,
      note,
      arranged,
      flat: true,
      image: unflatten(vector),
    }));
  return chunks(table, rows).map((picture) => ({
    line: picture[0].line,
    arranged,
    label: theOnly(picture.map((row) => row.label)),
    note: theOnly(picture.map((row) => row.note)),
    image: image((row, col) => picture[row].cells[col]),
  }));
}
