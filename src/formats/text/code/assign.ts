import { valueOf } from '../../cells.ts';
import { isPixel } from '../marks.ts';
import { combined } from './arithmetic.ts';
import { asMatlab, type ArrayValue, type ArrayCell } from './array.ts';
import type { VariableAssignment } from './effects.ts';
import { evaluate, type KnownValues } from './evaluate.ts';
import { isPlainAssignment, type Expression } from './parse.ts';
import { integerIn, subscripted } from './subscript.ts';

/** The cells of `array` that the left side of an assignment names: `x(4)`, `x[1][2]` or `x[x == 0]`. */
function chosenBy(
  target: Expression,
  array: ArrayValue,
  around: KnownValues,
): ArrayValue | undefined {
  if (target.kind !== 'call') return array;
  const [owner, list] = target.parts;
  // After a range, Python may assign to a copy.
  const isPlace = (subscript: Expression) => !Number.isNaN(integerIn(subscript));
  if (owner.kind === 'call' && !owner.parts[1].parts.every(isPlace)) return undefined;
  const part = chosenBy(owner, array, around);
  const [subscript, other] = list.parts;
  if (!part || subscript?.kind !== 'operation' || other) return part && subscripted(part, list);

  const mask = part.kind === 'r' ? undefined : evaluate(subscript, around);
  if (mask?.cells.length !== part.cells.length) return undefined;
  const cells = part.cells.filter((_, i) => mask.cells[i].text === '1');
  return { ...part, cells, shape: [cells.length] };
}

/** The cells of `value` for the cells of `part`, in order. A single number fills any part of an array. */
function cellsFor(part: ArrayValue, value: ArrayValue): readonly ArrayCell[] | undefined {
  const sides = ({ shape }: ArrayValue) => String(shape.filter((side) => side > 1));
  if (part.kind === 'list')
    return String(part.shape) === String(value.shape) ? value.cells : undefined;
  if (value.shape.length === 0) return part.cells.map(() => value.cells[0]);
  return sides(part) === sides(value) ? value.cells : undefined;
}

/** MATLAB's way to add rows: `P = [P; 1 -1 1]`. Gives the rows that are added. */
export function addedRows(target: Expression, value: Expression): ArrayValue | undefined {
  const [first, ...rows] = value.literal?.rows ?? [];
  if (String(first?.cells) !== target.text || rows.length === 0) return undefined;
  return evaluate({ ...value, literal: { rows } }, { lineAt: () => first.line });
}

function withRows(array: ArrayValue, added: ArrayValue): ArrayValue | undefined {
  const above = asMatlab(array);
  if (!above || above.shape[1] !== added.shape[1]) return undefined;
  const shape = [above.shape[0] + added.shape[0], added.shape[1]];
  return { ...above, shape, cells: [...above.cells, ...added.cells], picture: undefined };
}

/** A variable's value after one assignment to it, if the assignment can be followed completely. */
export function afterAssignment(
  array: ArrayValue,
  { target, value: right, sign }: VariableAssignment,
  around: KnownValues,
): ArrayValue | undefined {
  const added = addedRows(target, right);
  if (added) return withRows(array, added);

  const part = chosenBy(target, array, around);
  const isPlain = isPlainAssignment(sign);
  // Python's `*=` repeats a list.
  if (!part || (!isPlain && part.kind === 'list' && part.shape.length > 0)) return undefined;
  const typed = evaluate(right, around);
  const value = isPlain ? typed : combined(part, sign.slice(0, -1), typed);
  if (!value || target.kind !== 'call') return value;

  const cells = cellsFor(part, value);
  const fits = ({ text }: ArrayCell) =>
    (array.scaled || isPixel(text)) && !((array.unsigned || array.isTruths) && valueOf(text) < 0);
  if (!cells?.every(fits) || array.drawn || value.drawn) return undefined;
  const texts = new Map(part.cells.map((cell, i) => [cell, cells[i].text]));
  const changed = array.cells.map((cell) => ({ ...cell, text: texts.get(cell) ?? cell.text }));
  return { ...array, cells: changed };
}
