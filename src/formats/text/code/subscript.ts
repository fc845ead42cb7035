import { range } from '../../../engine/index.ts';
import { valueOf } from '../../cells.ts';
import { cellsOf } from '../block.ts';
import { asMatlab, reshapedByColumns, sizeOf, transposed, type ArrayValue } from './array.ts';
import { isWord, type Expression } from './parse.ts';

/** A whole number as it is written, or NaN. */
export function integerIn({ kind, text, parts }: Expression): number {
  if (kind === 'negative') return -integerIn(parts[0]);
  return kind === 'number' && /^\d+$/.test(text) ? Number(text) : NaN;
}

const isRange = ({ kind, signs }: Expression) => kind === 'chain' && String(signs) === ':';

const listedIn = ({ kind, text, literal }: Expression) =>
  kind === 'list' && text === '[' && literal ? cellsOf(literal.rows).map(valueOf) : undefined;

/** The places, from 0, that `3`, `end`, `2:4`, `:` or `[7 12]` names along a side. */
function matlabPlaces(subscript: Expression, length: number): number[] {
  const placeOf = (part: Expression) => (isWord(part, 'end') ? length : integerIn(part)) - 1;
  if (!isRange(subscript)) return listedIn(subscript)?.map((at) => at - 1) ?? [placeOf(subscript)];
  if (subscript.parts.every(({ kind }) => kind === 'nothing')) return range(length);
  const [from, to] = subscript.parts.map(placeOf);
  return from >= 0 && to < length ? range(length).slice(from, to + 1) : [NaN];
}

/** The same for Python's `3`, `-1`, `2:4`, `:` or `[7, 12]`. */
function pythonPlaces(subscript: Expression, length: number): number[] {
  if (!isRange(subscript))
    return (listedIn(subscript) ?? [integerIn(subscript)]).map((at) => (at < 0 ? length + at : at));
  const ends = subscript.parts.map((end) => (end.kind === 'nothing' ? undefined : integerIn(end)));
  return ends.some(Number.isNaN) ? [NaN] : range(length).slice(...ends);
}

/** The cells at every mix of these places, which are given for each side. */
function cellsAt({ shape, cells }: ArrayValue, places: readonly number[][]) {
  const inRange = (along: number[], side: number) =>
    along.length > 0 && along.every((at) => Number.isInteger(at) && at >= 0 && at < shape[side]);
  if (!places.every(inRange) || sizeOf(places.map(({ length }) => length)) > cells.length)
    return undefined;
  const indices = places.reduce(
    (outer, along, side) => outer.flatMap((index) => along.map((at) => index * shape[side] + at)),
    [0],
  );
  return indices.map((index) => cells[index]);
}

function inMatlab(array: ArrayValue, subscripts: readonly Expression[]): ArrayValue | undefined {
  if (subscripts.length === 2) {
    const places = subscripts.map((one, side) => matlabPlaces(one, array.shape[side]));
    const [cells, sides] = [cellsAt(array, places), places.map(({ length }) => length)];
    return cells && { ...array, cells, shape: cells.length === 1 ? [] : sides };
  }
  if (subscripts.length !== 1) return undefined;
  // One subscript counts down the columns.
  const [{ length }, [subscript]] = [array.cells, subscripts];
  const isAll = isRange(subscript) && subscript.parts[0].kind === 'nothing';
  if ((subscript.literal?.rows.length ?? 1) > 1) return undefined;
  const cells = cellsAt({ ...transposed(array)!, shape: [length] }, [
    matlabPlaces(subscript, length),
  ]);
  if (cells && isAll) return reshapedByColumns(array, [length, 1]);
  const shape = array.shape[1] === 1 ? [cells?.length ?? 0, 1] : [1, cells?.length ?? 0];
  return cells && { ...array, cells, shape: cells.length === 1 ? [] : shape };
}

function inPython(array: ArrayValue, subscripts: readonly Expression[]): ArrayValue | undefined {
  const { kind, shape } = array;
  // A list takes one number or range. NumPy pairs up several lists, which is not followed.
  const [most, mostLists] = kind === 'numpy' ? [shape.length, 1] : [Math.min(1, shape.length), 0];
  if (subscripts.length > most || subscripts.filter(listedIn).length > mostLists) return undefined;
  const places = shape.map((length, side) =>
    side < subscripts.length ? pythonPlaces(subscripts[side], length) : range(length),
  );
  const staysASide = (side: number) =>
    side >= subscripts.length || Number.isNaN(integerIn(subscripts[side]));
  const sides = places.filter((_, side) => staysASide(side)).map(({ length }) => length);
  const cells = cellsAt(array, places);
  return cells && { ...array, cells, shape: sides };
}

/** The part of an array that constant subscripts name, in MATLAB or Python. It has the array's own cells. */
export function subscripted(
  array: ArrayValue,
  { text, parts }: Expression,
): ArrayValue | undefined {
  if (text === '[')
    return array.kind === 'numpy' || array.kind === 'list' ? inPython(array, parts) : undefined;
  const matrix = text === '(' ? asMatlab(array) : undefined;
  return matrix?.shape.length === 2 ? inMatlab(matrix, parts) : undefined;
}
