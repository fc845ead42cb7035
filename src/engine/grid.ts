import type { Vector } from './types.ts';
import { range } from './vector.ts';

/**
 * How a flat image is laid out: cells go column by column, and a cell's `depth` bits stand
 * together. The networks themselves see only the flat vector.
 */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly depth: number;
}

export const DIGIT_GRID: Grid = { rows: 5, cols: 3, depth: 1 };

export function unitCount({ rows, cols, depth }: Grid): number {
  return rows * cols * depth;
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.rows === b.rows && a.cols === b.cols && a.depth === b.depth;
}

export function cellAt(grid: Pick<Grid, 'rows'>, row: number, col: number): number {
  return col * grid.rows + row;
}

/** A cell's place in a flat list, which runs column by column unless `byRows`. */
export function cellIndex(
  layout: Pick<Grid, 'rows' | 'cols'> & { readonly byRows?: boolean },
  row: number,
  col: number,
): number {
  return layout.byRows ? row * layout.cols + col : cellAt(layout, row, col);
}

export function unitsOfCell({ depth }: Grid, cell: number): number[] {
  return range(depth).map((bit) => cell * depth + bit);
}

/** The mean of a cell's bits, from −1 (blank) to +1 (ink). */
export function cellLevel(image: Vector, { depth }: Grid, cell: number): number {
  let sum = 0;
  for (let bit = 0; bit < depth; bit++) sum += image[cell * depth + bit];
  return sum / depth;
}

export function blankImage(grid: Grid): number[] {
  return Array.from({ length: unitCount(grid) }, () => -1);
}

/** An image from rows of `#` (ink) and `.` (blank). */
export function imageFromArt(art: readonly string[]): number[] {
  return range(art[0].length).flatMap((col) => art.map((row) => (row[col] === '#' ? 1 : -1)));
}

/** The cells of a line of `from` that cell `at` of a line of `to` covers, with their shares. */
function coverage(at: number, from: number, to: number): [cell: number, share: number][] {
  const [start, end] = [at * from, (at + 1) * from];
  return range(from)
    .map((cell): [number, number] => [
      cell,
      (Math.min(end, (cell + 1) * to) - Math.max(start, cell * to)) / from,
    ])
    .filter(([, share]) => share > 0);
}

/**
 * Gives a function that redraws an image on another grid, by the area of ink that each new cell
 * covers. Half is enough, so that thin strokes survive; a cell over unknown ones stays unknown.
 */
export function resampler(from: Grid, to: Grid): (image: Vector) => number[] {
  const rowCover = range(to.rows).map((row) => coverage(row, from.rows, to.rows));
  const colCover = range(to.cols).map((col) => coverage(col, from.cols, to.cols));
  // For each new cell, the old cells under it and their shares of its area.
  const covers = colCover.flatMap((cols) =>
    rowCover.map((rows) =>
      cols.flatMap(([col, width]) =>
        rows.map(([row, height]) => ({ cell: cellAt(from, row, col), area: width * height })),
      ),
    ),
  );
  return (image) => {
    const result = Array<number>(unitCount(to));
    for (let at = 0; at < covers.length; at++) {
      let level = 0;
      let known = 0;
      for (const { cell, area } of covers[at]) {
        level += cellLevel(image, from, cell) * area;
        known += Math.abs(image[cell * from.depth]) * area;
      }
      const ink = (level + 1) / 2 + 1e-9;
      for (let bit = 0; bit < to.depth; bit++) {
        result[at * to.depth + bit] = known < 0.5 ? 0 : ink >= (bit + 1) / (to.depth + 1) ? 1 : -1;
      }
    }
    return result;
  };
}
