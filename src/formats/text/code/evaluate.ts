import { valueOf } from '../../cells.ts';
import { drawnRow } from '../block.ts';
import { isPixel } from '../marks.ts';
import { combined, compared } from './arithmetic.ts';
import {
  arrayOf,
  asMatlab,
  numberOf,
  scalar,
  stacked,
  transposed,
  type ArrayKind,
  type ArrayValue,
} from './array.ts';
import { callOf, filledArray, formOf } from './functions.ts';
import { isDrawnRow, stringIn } from './literal.ts';
import { isWord, type Expression, type LineFinder } from './parse.ts';
import { subscripted } from './subscript.ts';

export interface KnownValues {
  readonly lineAt: LineFinder;
  /** The value of a variable, if it is known for sure. */
  readonly lookUp?: (variable: Expression) => ArrayValue | undefined;
}

/** `([1, 0, 1], [0, 1, 1])` is a pattern and its code. */
export const isPair = ({ kind, text, parts }: Expression) =>
  kind === 'list' &&
  text === '(' &&
  parts.length === 2 &&
  parts.every((part) => part.text === '[' && part.literal?.rows.length === 1);

/** MATLAB's `[[1 0; 0 1], [1 1; 0 0]]` or `[[1 0], [0 1]]` makes one matrix of several. */
export function joinsMatrices({ text, parts, signs }: Expression): boolean {
  const items = parts.flatMap((part) => (part.kind === 'phrase' ? part.parts : [part]));
  const isJoined = ({ text: bracket, literal }: Expression) =>
    bracket === '[' &&
    literal !== undefined &&
    literal.rows[0].art === undefined &&
    (literal.hasRowEnds ||
      (!literal.commas &&
        literal.rows.length === 1 &&
        literal.rows[0].cells.length > 1 &&
        signs.includes(',')));
  return text === '[' && items.length > 1 && items.some(isJoined);
}

function literalValue({ text: bracket, literal, signs }: Expression): ArrayValue | undefined {
  const { rows, commas, mayBeCode } = literal!;
  if (mayBeCode) return undefined;
  const inMatlab = bracket === '[' && !signs.includes(',');
  let kind: ArrayKind = bracket === '{' ? 'other' : commas ? 'list' : 'matlab';
  if (rows[0].art !== undefined) kind = inMatlab ? 'matlab' : 'string';
  const array = arrayOf(literal!, kind);
  return bracket === '(' && array?.cells.length === 1 ? { ...array, shape: [] } : array;
}

function listValue(list: Expression, { lineAt }: KnownValues): ArrayValue | undefined {
  const { text: bracket, parts, signs } = list;
  if (isPair(list) || parts.length === 0 || parts.some(({ kind }) => kind === 'number'))
    return undefined;
  // A list of variables is no new pattern, so their values are not looked up.
  const items: ArrayValue[] = [];
  for (const part of parts) {
    const item = evaluate(part, { lineAt });
    if (!item || item.shape.length === 0) return undefined;
    items.push(item);
  }
  if (bracket === '{') return stacked(items, 'other');
  if (joinsMatrices(list)) return undefined;
  if (!signs.includes(';')) return stacked(items, 'list');
  const rows = items.map(asMatlab);
  return rows.every((row) => row?.shape[0] === 1) ? stacked(items, 'matlab') : undefined;
}

/** A sum or a product of one array and constants. */
function folded({ parts, signs }: Expression, around: KnownValues): ArrayValue | undefined {
  const term = (part: Expression) =>
    part.kind === 'product' ? folded(part, around) : evaluate(part, around);
  let result = term(parts[0]);
  for (let at = 0; result && at < signs.length; at++)
    result = combined(result, signs[at], term(parts[at + 1]));
  return result;
}

/** Python repeats a list that is multiplied, and MATLAB scales it. Only a shift shows which is meant. */
function productValue(product: Expression, around: KnownValues): ArrayValue | undefined {
  const result = folded(product, around);
  const mayRepeat = result?.kind === 'list' && product.signs.includes('*');
  return mayRepeat && !result.cells.every(({ text }) => isPixel(text) && text !== '255')
    ? undefined
    : result;
}

function comparison({ parts, signs }: Expression, around: KnownValues): ArrayValue | undefined {
  if (String(signs) !== '==') return undefined;
  const [left, right] = parts;
  const array = evaluate(left, around);
  const isArray = array?.kind === 'numpy' || array?.kind === 'r' || asMatlab(array);
  if (!array || !isArray) return undefined;
  if (right.kind === 'string') {
    const mark = stringIn(right.text);
    return array.cells.some(({ text }) => text === mark) ? compared(array, mark) : undefined;
  }
  const number = numberOf(evaluate(right, around));
  return number === undefined || array.drawn ? undefined : compared(array, number);
}

function callValue(expression: Expression, around: KnownValues): ArrayValue | undefined {
  const [callee, list] = expression.parts;
  const call = callOf(expression);
  const form = list.text === '(' ? formOf(call) : undefined;
  const array = callee.kind === 'member' && form ? undefined : evaluate(callee, around);
  if (array) return subscripted(array, list);
  if (isWord(callee, 'c') && list.literal) return arrayOf({ ...list.literal, wrapped: true }, 'r');
  if (/^(zeros|ones)$/.test(call.name) && around.lookUp)
    return filledArray(call, around.lineAt(expression.start));
  const subject = form && call.args.length > 0 ? evaluate(call.args[0], around) : undefined;
  return subject && form!(subject, call);
}

/**
 * The value of an expression, if all of it is on the closed list of forms: a literal, a constructor,
 * a sign, a constant factor and shift, a transpose, a new shape, a copy, constant subscripts, or a
 * comparison with one mark. Anything else gives nothing, and is never guessed at.
 */
export function evaluate(expression: Expression, around: KnownValues): ArrayValue | undefined {
  const { kind, text, parts } = expression;
  switch (kind) {
    case 'number':
      return scalar(valueOf(text));
    case 'name':
      return around.lookUp?.(expression);
    case 'string': {
      const row = drawnRow(stringIn(text), around.lineAt(expression.start));
      return isDrawnRow(row.art!) ? arrayOf({ rows: [row] }, 'string') : undefined;
    }
    case 'list':
      if (text === '(' && parts.length === 1 && !expression.literal)
        return evaluate(parts[0], around);
      return expression.literal ? literalValue(expression) : listValue(expression, around);
    case 'negative':
      return combined(scalar(0), '-', evaluate(parts[0], around));
    case 'sum':
      return folded(expression, around);
    case 'product':
      return productValue(expression, around);
    case 'operation':
      return comparison(expression, around);
    case 'transposed': {
      const array = evaluate(parts[0], around);
      const matrix = asMatlab(array) ?? (array?.shape.length === 0 ? array : undefined);
      return matrix && transposed(matrix);
    }
    case 'member': {
      if (text !== 'T') return around.lookUp?.(expression);
      const array = evaluate(parts[0], around);
      return array && transposed(array);
    }
    case 'call':
      return callValue(expression, around);
    default:
      return undefined;
  }
}
