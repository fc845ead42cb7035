import { reject, type Row } from './block.ts';
import { HOLLOW, isNumber, isPixel, PAPER, valueOf } from './cells.ts';

/** The signs of the different cells in some rows. With `unknown`, 0 beside −1 and `?` stay 0. */
export function signsOf(
  rows: readonly Row[],
  drawn: boolean,
  unknown: boolean,
): Map<string, number> {
  const seen = new Map<string, { line: number; count: number }>();
  for (const { line, cells } of rows) {
    for (const cell of cells) {
      const entry = seen.get(cell) ?? { line, count: 0 };
      if (entry.count++ === 0) seen.set(cell, entry);
    }
  }
  const lineOf = (cell: string) => seen.get(cell)!.line;
  const marks = [...seen.keys()].filter((cell) => cell !== '' && !(unknown && cell === '?'));
  const signs = new Map([
    ['', -1],
    ['?', 0],
  ]);

  if (marks.every(isPixel) && !(drawn && marks.length === 1)) {
    const zero = marks.find((cell) => valueOf(cell) === 0);
    const bipolar = marks.some((cell) => valueOf(cell) < 0);
    if (seen.has('') && (bipolar || zero)) reject({ code: 'missing-value', line: lineOf('') });
    if (bipolar && zero && !unknown) reject({ code: 'mixed-values', line: lineOf(zero) });
    for (const cell of marks) signs.set(cell, bipolar ? valueOf(cell) : 2 * valueOf(cell) - 1);
    return signs;
  }

  const isMark = (cell: string) =>
    /^.\ufe0f?$/u.test(cell) &&
    cell !== '?' &&
    ((drawn && !seen.has('0')) || !isNumber(cell) || isPixel(cell));
  // The lightest of the marks is the paper, unless spaces are.
  const paper =
    marks.find((cell) => PAPER.test(cell)) ??
    (seen.has('') ? '' : marks.find((cell) => HOLLOW.test(cell)));
  const inks = marks.filter((cell) => cell !== paper);
  const strange = marks.find((cell) => !isMark(cell) && !isPixel(cell));
  if (strange !== undefined || inks.length > 1 || !marks.every(isMark)) {
    const [rarest] = marks
      .filter((cell) => !isPixel(cell))
      .sort((a, b) => seen.get(a)!.count - seen.get(b)!.count);
    const value = strange ?? rarest;
    reject({ code: 'not-a-pixel', line: lineOf(value), value: value.slice(0, 20) });
  }
  if (paper && seen.has('')) reject({ code: 'missing-value', line: lineOf('') });
  for (const cell of marks) signs.set(cell, cell === paper ? -1 : 1);
  return signs;
}
