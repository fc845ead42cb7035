import { cellAt, Fault, range, type LayerNotation } from '../../engine/index.ts';

export type WorkingFault =
  | { code: 'no-numbers' }
  | { code: 'several-factors' }
  | { code: 'uneven-row'; line: number; count: number; expected: number }
  | { code: 'matrix-shape'; line: number; rows: number; cols: number; n: number; k: number }
  | { code: 'vector-length'; count: number; expected: number };

export interface TypedRow {
  readonly line: number;
  readonly values: readonly number[];
}

/** A way to read what was typed: for each cell, its place in the flat answer. */
export interface Arrangement {
  readonly placeOf: (row: number, col: number) => number;
  readonly transposed?: boolean;
  /** Laid out as the image. */
  readonly drawn?: boolean;
}

function refuse(detail: WorkingFault): never {
  throw new Fault(detail);
}

/** 0 1 2… or 1 2 3… */
const counts = (values: readonly number[]) =>
  [0, 1].some((first) => values.every((value, at) => value === first + at));

/** A table of `size` values without the row and the column that number them, if it has those. */
export function withoutNumbering(typed: readonly TypedRow[], size: number): readonly TypedRow[] {
  const fits = (rows: readonly TypedRow[]) =>
    rows.length > 0 && rows.every(({ values }) => values.length * rows.length === size);
  const bodies = counts(typed[0].values) ? [typed, typed.slice(1)] : [typed];
  const readings = bodies.flatMap((rows) =>
    counts(rows.map(({ values }) => values[0])) && (rows.length > 1 || rows[0]?.line > 1)
      ? [rows, rows.map(({ line, values }) => ({ line, values: values.slice(1) }))]
      : [rows],
  );
  return readings.find(fits) ?? typed;
}

/** W in its rows, if all of it was typed on one line or in one column. */
export function inRows(typed: readonly TypedRow[], n: number, k: number): readonly TypedRow[] {
  const all = typed.flatMap(({ values }) => values);
  const isList = typed.length === 1 || typed.length === all.length;
  if (!isList || all.length !== n * k || n === 1 || k === 1) return typed;
  return range(n).map((i) => ({ line: typed[0].line, values: all.slice(i * k, (i + 1) * k) }));
}

/** One part of a pass, if both were typed: its net inputs, and then its state. */
export function partOfPass(typed: readonly TypedRow[], size: number, part: 'net' | 'state') {
  const both =
    typed.length === 2 &&
    typed.every(({ values }) => values.length === size) &&
    typed[1].values.every((value) => [-1, 0, 1].includes(value));
  return both ? [typed[part === 'net' ? 0 : 1]] : typed;
}

/** W as n × k, or transposed. A square one can be read both ways. */
export function matrixArrangements(
  typed: readonly TypedRow[],
  n: number,
  k: number,
): Arrangement[] {
  const [rows, cols] = [typed.length, typed[0].values.length];
  const expected = rows === n ? k : rows === k ? n : cols;
  const odd = typed.find(({ values }) => values.length !== expected);
  if (odd && typed.some(({ values }) => values.length !== cols)) {
    refuse({ code: 'uneven-row', line: odd.line, count: odd.values.length, expected });
  }
  const arrangements: Arrangement[] = [];
  if (rows === n && cols === k) arrangements.push({ placeOf: (i, j) => i * k + j });
  if (rows === k && cols === n)
    arrangements.push({ placeOf: (j, i) => i * k + j, transposed: true });
  return arrangements.length > 0
    ? arrangements
    : refuse({ code: 'matrix-shape', line: typed[0].line, rows, cols, n, k });
}

/** A vector in one line or several or, if it `isPicture`, laid out as its grid. */
export function vectorArrangement(
  typed: readonly TypedRow[],
  { grid, numbers }: LayerNotation,
  isPicture: boolean,
): Arrangement {
  let count = 0;
  const starts = typed.map(({ values }) => (count += values.length) - values.length);
  if (count !== numbers.length) refuse({ code: 'vector-length', count, expected: numbers.length });
  const drawn =
    isPicture &&
    typed.length === grid.rows &&
    typed.every(({ values }) => values.length === grid.cols);
  return {
    placeOf: (row, col) => (drawn ? numbers[cellAt(grid, row, col)] - 1 : starts[row] + col),
    drawn,
  };
}
