import { range } from '../../engine/index.ts';
import type { Row } from './block.ts';
import { HOLLOW, isPixel, PAPER, valueOf } from './cells.ts';
import { isCounting } from './lines.ts';

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export const widthOf = (rows: readonly Row[]) =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export const chunks = <Item>(items: readonly Item[], size: number) =>
  range(Math.ceil(items.length / size)).map((i) => items.slice(i * size, (i + 1) * size));

const columnsOf = (rows: readonly Row[], from: number, to?: number): Row[] =>
  rows.map((row) => ({ ...row, cells: row.cells.slice(from, to) }));

const isEmptyColumn = (rows: readonly Row[], c: number) => rows.every(({ cells }) => !cells[c]);

/** Drops empty columns at the sides, but keeps as many as a pattern needs. */
function trimmed(rows: readonly Row[], { rows: height, cols }: Size): Row[] {
  const from = rows.reduce(
    (least, { cells }) => (cells.some(Boolean) ? Math.min(least, cells.findIndex(Boolean)) : least),
    Infinity,
  );
  const to = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const sparse = new Set(rows.flatMap(({ cells }) => cells.filter(Boolean))).size < 2;
  const flat = widthOf(rows) >= height * cols && (to - from > cols || rows.length % height > 0);
  const needed = sparse ? (flat ? height * cols : cols) : 0;
  const end = Math.max(to, needed);
  return columnsOf(rows, Math.min(from, end - needed), end);
}

/** Pictures that stand side by side with empty columns between them, put one under another. */
function unstacked(rows: readonly Row[], size: Size): Row[][] | undefined {
  const width = widthOf(rows);
  if (rows.length !== size.rows || width <= 2 * size.cols || width > 20_000) return undefined;
  const pitch = [1, 2, 3, 4, 5, 6, 7, 8]
    .map((gap) => size.cols + gap)
    .find(
      (step) =>
        width % step === size.cols &&
        range(width).every((c) => c % step < size.cols || isEmptyColumn(rows, c)),
    );
  return pitch
    ? range(Math.ceil(width / pitch)).map((p) => columnsOf(rows, p * pitch, p * pitch + size.cols))
    : undefined;
}

/** Takes a first or last column of numbers as labels, if it holds one that cannot be a pixel. */
function withNumberLabels(rows: readonly Row[], size: Size): readonly Row[] {
  const width = widthOf(rows);
  if (rows.some(({ cells }) => cells.length !== width)) return rows;
  const column = (c: number) => rows.map(({ cells }) => cells[c]);
  if (width !== size.rows * size.cols + 1) {
    const numbered = width !== size.rows * size.cols && isCounting(column(0));
    return numbered && width > 1 ? columnsOf(rows, 1) : rows;
  }
  // A lone row with a value too many is more likely a slip.
  for (const c of rows.length > 1 ? [0, width - 1] : [0]) {
    const rest = c === 0 ? columnsOf(rows, 1) : columnsOf(rows, 0, c);
    const paper = rest.some(({ cells }) => cells.some((cell) => valueOf(cell) < 0)) ? -1 : 0;
    const labels = column(c);
    const foreign = labels.some(
      (cell) => /^\d+$/.test(cell) && !(isPixel(cell) && [1, paper].includes(valueOf(cell))),
    );
    if (foreign) return rest.map((row, r) => ({ ...row, label: row.label ?? labels[r] }));
  }
  return rows;
}

/** A table's values without its margins and labels: one table, or one for each picture in it. */
export function tidyTable(
  rows: readonly Row[],
  size: Size,
  bracketed?: boolean,
): (readonly Row[])[] {
  const inner = trimmed(rows, size);
  return (
    unstacked(inner, size) ?? [
      bracketed && rows.length === 1 ? inner : withNumberLabels(inner, size),
    ]
  );
}

/** "110 001 010 100 111" and "##./..#/.#." hold several rows, or one long one in groups. */
function ungrouped(row: Row, { rows, cols }: Size): Row[] {
  const groups = row.art!.split(/[\s/|,;]+/).filter(Boolean);
  const { length } = groups[0] ?? '';
  if (groups.length < 2 || groups.some((group) => group.length !== length)) return [row];
  if (length === rows * cols || (length === cols && groups.length === rows))
    return groups.map((art) => ({ ...row, art }));
  return length * groups.length === rows * cols ? [{ ...row, art: groups.join('') }] : [row];
}

/** A drawing with a cell for each pixel, whatever its indent and however wide a pixel was drawn. */
export function tidyDrawing(lines: readonly Row[], size: Size): (readonly Row[])[] {
  const beside = lines.length === size.rows && lines.length > 1;
  const spread = (beside ? lines : lines.flatMap((row) => ungrouped(row, size))).map((row) => ({
    ...row,
    cells: Array.from(
      row
        .art!.replace(/^\s*\|(.*)\|\s*$/, '$1')
        .replaceAll('\ufe0f', '')
        .trimEnd(),
      (char) => char.trim(),
    ),
  }));
  const marks = [...new Set(spread.flatMap(({ cells }) => cells))].filter(Boolean);
  const spacesArePaper = !marks.some(
    (mark) => PAPER.test(mark) || (HOLLOW.test(mark) && marks.length > 1),
  );
  let rows = trimmed(spread, size);
  const apart = unstacked(rows, size);
  if (apart) return apart;
  const width = widthOf(rows);
  const doubled = rows.every(({ cells }) =>
    cells.every((cell, c) => c % 2 === 0 || !cell || cell === cells[c - 1]),
  );
  // Only spaces show that a drawing is twice as wide as its grid on purpose.
  const halves = rows.some(({ cells }) => cells.includes('')) || width === 2 * size.cols;
  if (doubled && halves && width > size.cols && width !== size.rows * size.cols) {
    rows = rows.map((row) => ({ ...row, cells: row.cells.filter((_, c) => c % 2 === 0) }));
  }
  if (!spacesArePaper || widthOf(rows) > size.cols) return [rows];
  return [rows.map((row) => ({ ...row, cells: range(size.cols).map((c) => row.cells[c] ?? '') }))];
}
