import { isNumber, valueOf } from '../../cells.ts';
import { isPixel } from '../marks.ts';
import { numberOf, scalar, type ArrayValue } from './array.ts';

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** An array with each number changed. Nothing, if it holds marks or its type cannot hold a result. */
export function mapped(array: ArrayValue, change: (value: number) => number) {
  if (array.drawn || !array.cells.every(({ text }) => isNumber(text))) return undefined;
  const values = array.cells.map(({ text }) => change(valueOf(text)));
  const fits = (value: number) =>
    array.unsigned ? Number.isInteger(value) && value >= 0 : Number.isFinite(value);
  if (!values.every(fits)) return undefined;
  const cells = array.cells.map((cell, i) => ({ ...cell, text: String(values[i]) }));
  const scaled = array.scaled || array.cells.every(({ text }) => isPixel(text));
  return { ...array, cells, scaled, isTruths: false } satisfies ArrayValue;
}

/** `left sign right`, where at least one of the two is a single number. */
export function combined(left?: ArrayValue, sign = '', right?: ArrayValue): ArrayValue | undefined {
  const operation = OPERATIONS[sign.replace('.', '')];
  if (!left || !right || !operation) return undefined;
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined) return scalar(operation(a, b));
  if (b !== undefined) return mapped(left, (value) => operation(value, b));
  if (a === undefined || sign.endsWith('/')) return undefined;
  return mapped(right, (value) => operation(a, value));
}

/** 1 where an array holds a mark or a number, and 0 elsewhere. */
export function compared(array: ArrayValue, mark: string | number): ArrayValue {
  const isMark = (text: string) => (typeof mark === 'string' ? text : valueOf(text)) === mark;
  const cells = array.cells.map((cell) => ({ ...cell, text: isMark(cell.text) ? '1' : '0' }));
  const { kind, shape, picture } = array;
  return { kind, shape, cells, picture, isTruths: kind === 'numpy' };
}

/** An array in another type, if that type keeps all of its values. */
export function converted(array: ArrayValue, type: string): ArrayValue | undefined {
  if (array.drawn) return undefined;
  const values = array.cells.map(({ text }) => valueOf(text));
  const fitting = (fits: (value: number) => boolean, unsigned: boolean) =>
    values.every(fits) ? { ...array, unsigned, isTruths: false } : undefined;
  if (/^(bool_?|logical)$/.test(type)) return fitting((value) => value === 0 || value === 1, true);
  if (/^uint\d*$/.test(type))
    return fitting((value) => Number.isInteger(value) && value >= 0, true);
  if (/^(int\d*|long)$/.test(type))
    return fitting((value) => Number.isInteger(value) && Math.abs(value) < 128, false);
  return /^(float\d*|double|single)$/.test(type) ? fitting(Number.isFinite, false) : undefined;
}
