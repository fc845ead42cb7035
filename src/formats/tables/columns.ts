import { TABLE_LIMITS, type Column } from '../../prepare/table.ts';
import { isMissing, numberOf, type DecimalMark } from './numbers.ts';
import type { Cell } from './sheet.ts';

const MAX_TEXT = 200;

export const shortText = (cell: Cell) => String(cell).replace(/\s+/g, ' ').slice(0, MAX_TEXT);

/** The different values, in the order they come, up to one more than there can be classes. */
function distinctOf<Value>(count: number, valueAt: (row: number) => Value | null): Value[] {
  const found = new Set<Value>();
  for (let r = 0; r < count && found.size <= TABLE_LIMITS.classes; r++) {
    const value = valueAt(r);
    if (value !== null) found.add(value);
  }
  return [...found];
}

const isCounter = (numbers: Float64Array) =>
  numbers.length >= 10 && numbers.every((value, r) => value === numbers[0] + r);

/** A column is one of numbers if at least half of its values are. */
export function readColumn(
  name: string,
  cells: readonly Cell[],
  lines: Uint32Array,
  mark: DecimalMark,
): { column: Column; values: Float64Array } {
  const numbers = new Float64Array(cells.length);
  const texts: number[] = [];
  let known = 0;
  for (let r = 0; r < cells.length; r++) {
    numbers[r] = numberOf(cells[r], mark);
    if (!Number.isNaN(numbers[r])) known++;
    else if (!isMissing(cells[r])) texts.push(r);
  }
  const numeric = known >= texts.length;
  // Among words, "none" or "NA" may well be one of them.
  const isGap = (cell: Cell) => (numeric ? isMissing(cell) : cell === '');
  const valueAt = (r: number) => {
    if (!Number.isNaN(numbers[r])) return numbers[r];
    return isGap(cells[r]) ? null : shortText(cells[r]);
  };
  const distinct = distinctOf(cells.length, valueAt);
  const levels = texts.length > 0 && distinct.length <= TABLE_LIMITS.classes ? distinct : null;
  const indices = new Map<Cell | null, number>(levels?.map((level, index) => [level, index]));
  const [stray] = texts;
  return {
    values: levels ? numbers.map((_, r) => indices.get(valueAt(r)) ?? NaN) : numbers,
    column: {
      name,
      kind: !numeric ? 'text' : known === 0 ? 'empty' : isCounter(numbers) ? 'counter' : 'number',
      distinct: distinct.length,
      levels,
      missing: numeric ? cells.length - known : cells.filter(isGap).length,
      strays:
        numeric && texts.length > 0
          ? { count: texts.length, text: shortText(cells[stray]), line: lines[stray] }
          : null,
    },
  };
}
