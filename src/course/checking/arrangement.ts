import { cellAt, Fault, range, type Notation } from '../../engine/index.ts';
import type { WorkedLayer, WorkedMatrix, WorkedStep } from '../solution/worked.ts';
import type { CorrectAnswer, Question } from './question.ts';

export type WorkingFault =
  | { code: 'no-numbers' }
  | { code: 'uneven-row'; line: number; count: number; expected: number }
  | {
      code: 'matrix-shape';
      line: number;
      rows: number;
      cols: number;
      n: number;
      k: number;
      across: WorkedLayer;
    }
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
function withoutNumbering(typed: readonly TypedRow[], size: number): readonly TypedRow[] {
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
function inRows(typed: readonly TypedRow[], n: number, k: number): readonly TypedRow[] {
  const all = typed.flatMap(({ values }) => values);
  const isList = typed.length === 1 || typed.length === all.length;
  if (!isList || all.length !== n * k || n === 1 || k === 1) return typed;
  return range(n).map((i) => ({ line: typed[0].line, values: all.slice(i * k, (i + 1) * k) }));
}

/** One part of a step, if both were typed: its net inputs, and then its state. */
function partOfStep(
  typed: readonly TypedRow[],
  { net, layer }: WorkedStep,
  part: Question['part'],
) {
  const isState = (value: number) => (layer === 'pairs' ? value >= 0 : [-1, 0, 1].includes(value));
  const both =
    typed.length === 2 &&
    typed.every(({ values }) => values.length === net.length) &&
    typed[1].values.every(isState);
  return both ? [typed[part === 'net' ? 0 : 1]] : typed;
}

/** W as n × k, or transposed. A square one can be read both ways. */
function matrixArrangements(typed: readonly TypedRow[], matrix: WorkedMatrix): Arrangement[] {
  const [n, k] = [matrix.rows.length, matrix.rows[0].length];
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
    : refuse({
        code: 'matrix-shape',
        line: typed[0].line,
        rows,
        cols,
        n,
        k,
        across: matrix.across,
      });
}

/** A vector in one line or several, or an image laid out as its grid. */
function vectorArrangement(
  typed: readonly TypedRow[],
  step: WorkedStep,
  notation: Notation,
): Arrangement {
  let count = 0;
  const starts = typed.map(({ values }) => (count += values.length) - values.length);
  const expected = step.net.length;
  if (count !== expected) refuse({ code: 'vector-length', count, expected });
  const { grid, numbers } = notation.image;
  const drawn =
    step.layer === 'image' &&
    grid.rows > 1 &&
    typed.length === grid.rows &&
    typed.every(({ values }) => values.length === grid.cols);
  return {
    placeOf: (row, col) => (drawn ? numbers[cellAt(grid, row, col)] - 1 : starts[row] + col),
    drawn,
  };
}

/** The typed numbers that answer a question, and the ways to read them, the likeliest first. */
export function arrangementsOf(
  rows: readonly TypedRow[],
  { part, notation }: Question,
  { values, matrix, step }: CorrectAnswer,
): { typed: readonly TypedRow[]; arrangements: Arrangement[] } {
  const bare = withoutNumbering(rows, values.length);
  if (matrix) {
    const typed = inRows(bare, matrix.rows.length, matrix.rows[0].length);
    return { typed, arrangements: matrixArrangements(typed, matrix) };
  }
  const typed = partOfStep(bare, step, part);
  const byNumber = vectorArrangement(typed, step, notation);
  const { order } = step;
  if (!order || part !== 'net' || byNumber.drawn) return { typed, arrangements: [byNumber] };
  // A sweep's net inputs are also written in the order in which they were found.
  const inTurn = { placeOf: (row: number, col: number) => order[byNumber.placeOf(row, col)] };
  return { typed, arrangements: [byNumber, inTurn] };
}
