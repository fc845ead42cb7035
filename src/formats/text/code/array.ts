import { range } from '../../../engine/index.ts';
import { valueOf } from '../../cells.ts';
import type { Size } from '../../layout.ts';
import { chunks, drawnRow, isEven, type Block, type Row } from '../block.ts';
import type { Literal } from './literal.ts';

export interface ArrayCell {
  readonly text: string;
  readonly line: number;
  /** Where it stands in its array's `picture`, counted by rows. */
  readonly place: number;
}

/**
 * What made an array, which decides what code does to it. A `list` has only commas: it is Python's,
 * or a row in MATLAB. An `other` can be scaled and reshaped, but subscripts are not followed.
 */
export type ArrayKind = 'matlab' | 'list' | 'numpy' | 'r' | 'string' | 'other';

/** The value of an expression. A single number has an empty `shape`. */
export interface ArrayValue {
  readonly kind: ArrayKind;
  readonly shape: readonly number[];
  /** Row by row, as NumPy keeps them. */
  readonly cells: readonly ArrayCell[];
  /** How its values were laid out, so that a flattened picture can still be shown as a picture. */
  readonly picture?: Size;
  /** Its cells are the characters of text art. */
  readonly drawn?: boolean;
  /** Pixels that code has multiplied or shifted, so only their signs count. */
  readonly scaled?: boolean;
  /** Its type has no negative numbers. */
  readonly unsigned?: boolean;
  /** The result of a comparison in NumPy, where a −1 that is assigned becomes a 1. */
  readonly isTruths?: boolean;
}

export const sizeOf = (shape: readonly number[]) => shape.reduce((size, side) => size * side, 1);

const isVector = (shape: readonly number[]) => shape.filter((side) => side > 1).length < 2;

export function scalar(value: number): ArrayValue {
  return { kind: 'other', shape: [], cells: [{ text: String(value), line: 0, place: 0 }] };
}

/** The number that a value is, if it is a single one. */
export function numberOf(value?: ArrayValue): number | undefined {
  const number = value?.shape.length === 0 ? valueOf(value.cells[0].text) : NaN;
  return Number.isNaN(number) ? undefined : number;
}

/** Which of an array's cells are ink, as a text that can be compared. */
export const inkText = ({ cells }: ArrayValue) =>
  cells.map(({ text }) => (valueOf(text) > 0 ? '#' : '.')).join('');

export const isOpposite = (one: ArrayValue, other: ArrayValue) =>
  inkText(one) === inkText(other).replace(/./g, (mark) => (mark === '#' ? '.' : '#'));

/** A literal as an array, unless its rows are uneven. */
export function arrayOf(literal: Literal, kind: ArrayKind): ArrayValue | undefined {
  const drawn = literal.rows[0].art !== undefined;
  const rows = literal.rows.map((row) => (drawn ? { ...row, cells: Array.from(row.art!) } : row));
  if (!isEven(rows)) return undefined;
  const cells: ArrayCell[] = [];
  for (const { line, cells: texts } of rows)
    for (const text of texts) cells.push({ text, line, place: cells.length });
  const picture = { rows: rows.length, cols: rows[0].cells.length };
  const flat = kind === 'matlab' ? [1, cells.length] : [cells.length];
  const shape = literal.wrapped || rows.length === 1 ? flat : [picture.rows, picture.cols];
  return { kind, shape, cells, drawn, picture: rows.length > 1 ? picture : undefined };
}

/** The same values in another shape, filled by rows. Nothing, if they do not fit it. */
export function reshaped(array: ArrayValue, shape: readonly number[]): ArrayValue | undefined {
  if (sizeOf(shape) !== array.cells.length || !shape.every(Number.isInteger)) return undefined;
  const { picture } = array;
  const [rows, cols] = shape.slice(-2);
  if (isVector(shape) || (picture && cols === picture.rows * picture.cols))
    return { ...array, shape };
  const cells = array.cells.map((cell, i) => ({ ...cell, place: i % (rows * cols) }));
  return { ...array, shape, cells, picture: { rows, cols } };
}

export function transposed(array: ArrayValue): ArrayValue | undefined {
  if (array.shape.length !== 2) return array.shape.length < 2 ? array : undefined;
  const [rows, cols] = array.shape;
  const cells = range(rows * cols).map(
    (i) => array.cells[(i % rows) * cols + Math.floor(i / rows)],
  );
  return { ...array, shape: [cols, rows], cells };
}

/** The same values in a shape of one or two sides, read and filled by columns. */
export function reshapedByColumns(array: ArrayValue, shape: readonly number[]) {
  const inColumns = transposed(array);
  if (!inColumns || shape.length > 2 || sizeOf(shape) !== array.cells.length) return undefined;
  const turned = transposed({ ...inColumns, shape: shape.toReversed() })!;
  return reshaped(turned, shape);
}

/** Arrays of one shape, as the items of a list. */
export function stacked(items: readonly ArrayValue[], kind: ArrayKind): ArrayValue | undefined {
  // A row of MATLAB's counts as a vector.
  const shapeOf = ({ kind: own, shape }: ArrayValue) =>
    own === 'matlab' && shape[0] === 1 ? shape.slice(1) : shape;
  const [first] = items;
  const alike = (item: ArrayValue) =>
    String(shapeOf(item)) === String(shapeOf(first)) && !item.drawn === !first.drawn;
  if (!items.every(alike) || shapeOf(first).length > 2) return undefined;
  const shape = [items.length, ...shapeOf(first)];
  const cells: ArrayCell[] = [];
  for (const item of items) for (const cell of item.cells) cells.push(cell);
  const scaled = items.some((item) => item.scaled);
  const samePicture = items.every(({ picture }) => picture?.cols === first.picture?.cols);
  const picture = samePicture ? first.picture : undefined;
  return reshaped({ kind, shape, cells, picture, drawn: first.drawn, scaled }, shape);
}

/** An array as MATLAB would hold it, if it can be MATLAB's. */
export function asMatlab(array?: ArrayValue): ArrayValue | undefined {
  if (array?.kind === 'matlab') return array;
  // With commas at the ends of its lines, a list is a matrix in MATLAB and a vector elsewhere.
  const isRow = array?.shape.length === 1 && !array.picture;
  const fits = isRow && (array.kind === 'list' || array.kind === 'string');
  return fits ? { ...array, kind: 'matlab', shape: [1, array.cells.length] } : undefined;
}

/** A vector's cells where they stood in its picture, if it has all of them. */
function inPicture(cells: readonly ArrayCell[], { rows, cols }: Size): ArrayCell[][] | undefined {
  const placed: ArrayCell[] = [];
  for (const cell of cells) placed[cell.place] = cell;
  const isWhole = cells.length === rows * cols && placed.filter(Boolean).length === cells.length;
  return isWhole && placed.length === cells.length ? chunks(placed, cols) : undefined;
}

/** An array as the tables that it shows: one, or one for each picture in it. */
export function blocksOfArray({ shape, cells, picture, drawn, scaled }: ArrayValue): Block[] {
  function rowOf(row: readonly ArrayCell[]): Row {
    const [{ line }, texts] = [row[0], row.map(({ text }) => text)];
    return drawn ? drawnRow(texts.join(''), line) : { line, cells: texts };
  }
  const blockOf = (rows: ArrayCell[][], wrapped?: boolean): Block => ({
    rows: rows.map(rowOf),
    bracketed: true,
    ...(wrapped && { wrapped }),
    ...(scaled && { scaled }),
  });
  const rows = chunks(cells, shape.at(-1) ?? 1);
  const vectors = isVector(shape) ? [cells] : rows;
  const pictures = vectors.map((vector) => picture && inPicture(vector, picture));
  if (pictures.every((one) => one !== undefined)) return pictures.map((one) => blockOf(one, true));
  if (isVector(shape) && (drawn || shape.length > 2)) return [blockOf([[...cells]])];
  return chunks(rows, shape.length > 2 ? shape.at(-2)! : rows.length).map((one) => blockOf(one));
}
