import { isNumber, valueOf } from '../../cells.ts';
import { cellsOf, type Remark } from '../block.ts';
import { HOLLOW, isPixel, PAPER } from '../marks.ts';
import type { Unsigned } from './tables.ts';

const EMPTY = -2;

/** An empty cell is lightest, then a dot or a dash, then a ring. Each other mark is an ink of its own. */
function shadeOf(mark: string): number {
  if (mark === '') return EMPTY;
  if (PAPER.test(mark)) return -1;
  return HOLLOW.test(mark) ? 0 : mark.codePointAt(0)!;
}

/**
 * The sign of each different cell, or the reason why some cell has none. The lighter of two marks is
 * the paper. With `unknown`, 0 beside −1 and `?` stay 0.
 */
export function signsIn({ rows, drawn, block: { scaled } }: Unsigned, unknown?: boolean) {
  const counts = new Map<string, number>();
  for (const cell of cellsOf(rows)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const lineOf = (cell: string) => rows.find(({ cells }) => cells.includes(cell))!.line;
  const refuse = (fault: Remark) => ({ fault, signs: new Map<string, number>() });
  const marks = [...counts.keys()].filter((cell) => !(unknown && cell === '?'));
  const numbers = marks.every((cell) => cell === '' || (scaled ? isNumber(cell) : isPixel(cell)));
  const shade = (cell: string) => (numbers && cell ? Math.sign(valueOf(cell)) : shadeOf(cell));
  const shades = [...new Set(marks.map(shade))].sort((a, b) => a - b);

  if (!numbers) {
    const digitsAreInk = drawn && !counts.has('0');
    const isMark = (cell: string) =>
      /^[^?]\ufe0f?$/u.test(cell) && (digitsAreInk || !isNumber(cell));
    const rarestFirst = marks
      .filter((cell) => cell && !isPixel(cell))
      .sort((a, b) => counts.get(a)! - counts.get(b)!);
    const tooMany = shades.at(-2)! > 0 || shades.at(-3)! > EMPTY;
    const odd = rarestFirst.find((cell) => !isMark(cell)) ?? (tooMany && rarestFirst[0]);
    if (odd) return refuse({ code: 'not-a-pixel', line: lineOf(odd), value: odd.slice(0, 20) });
  }
  const values = numbers && !scaled ? new Set(marks.map(valueOf)) : new Set();
  if (values.has(255) && (values.has(1) || values.has(-1))) {
    const value = marks.find((cell) => valueOf(cell) === 255)!;
    return refuse({ code: 'not-a-pixel', line: lineOf(value), value });
  }
  if (shades.length > 2 || (numbers && shades.includes(-1) && shades.includes(0))) {
    if (counts.has('')) return refuse({ code: 'missing-value', line: lineOf('') });
    const zero = marks.find((cell) => shade(cell) === 0)!;
    if (!unknown) return refuse({ code: 'mixed-values', line: lineOf(zero) });
  }

  const bipolar = numbers && shades[0] === -1;
  const paper = shades.length > 1 ? shades[0] : 0;
  const signOf = (cell: string) => (bipolar ? shade(cell) : shade(cell) > paper ? 1 : -1);
  const signs = marks.map((cell) => [cell, signOf(cell)] as const);
  return { signs: new Map([['', -1], ['?', 0], ...signs]) };
}
