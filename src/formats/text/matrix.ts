import { withPlainMinus } from '../../i18n/parse-number.ts';
import { splitCells, valueOf } from '../cells.ts';
import { reject } from './block.ts';
import { readNumberRows, withPlainFractions } from './number-rows.ts';
import { withoutFactor } from './worked-numbers.ts';

/** Many times what 32 × 32 numbers take. */
const MAX_CHARACTERS = 100_000;

/** ½ and `\frac{1}{2}` as 1/2, and LaTeX's matrices in square brackets. */
const inPlainSigns = (text: string) =>
  withPlainFractions(withPlainMinus(text))
    .replace(/\\[dt]?frac\{([\d.]+)\}\{([\d.]+)\}/g, '$1/$2')
    .replace(/\\(?:left|right)\W|\\[[\]]|\$/g, '')
    .replace(/\\cdot|\\times/g, '*')
    .replace(/\\begin\{\w+\}(?:\{[\w| ]*\})?/, '[')
    .replace(/\\end\{\w+\}/, ']')
    .replaceAll('\\\\', ';')
    .replaceAll('&', ' ');

const NAME = /^[^=\n]{0,40}=/;
/** Books put a factor before the bracket, with no sign between them. */
const BARE_FACTOR = /^(\(-?[\d.,/]+\)|-?\d[\d.,/]*)\s*(?=[[(])/;

/** The rows of a text that is one matrix and nothing else, each as it was typed. */
function plainRows(text: string): string[] | undefined {
  const bare = text.trim().replace(/[.;]$/, '');
  const isBracketed = /^[[({][^]*[\])}]$/.test(bare);
  if (/[^-+\d\s.,;/|e[\](){}]|\.\./.test(bare) || (!isBracketed && /[[({]/.test(bare)))
    return undefined;
  // In a table that was saved from a spreadsheet, semicolons stand between the cells.
  const isSheet =
    !isBracketed && bare.split('\n').filter((line) => /; ?[-+]?\d/.test(line)).length > 1;
  const rowEnd = isSheet ? /\n/ : /[;\n\])}]/;
  const rows = bare.split(rowEnd).map((row) => row.replace(/^[\s,|[({]+/, '').replace(/\|/g, ' '));
  return rows.filter((row) => /\d/.test(row));
}

/**
 * The rows of a matrix as a book or a program writes it, with its factor multiplied out. They may be
 * uneven: none is dropped or joined. Throws a `Fault`.
 */
export function readMatrix(typed: string): number[][] {
  if (typed.length > MAX_CHARACTERS)
    reject({ code: 'matrix-too-long', characters: MAX_CHARACTERS });
  const signed = inPlainSigns(typed).replace(NAME, '').trim().replace(BARE_FACTOR, '$1*');
  const { text, factor } = withoutFactor(signed);
  const rows = plainRows(text);
  // Printouts, tables with heads and code are left to the reader of patterns.
  if (!rows) return readNumberRows(inPlainSigns(typed)).map(({ values }) => [...values]);
  return rows.map((row, r) => {
    const { cells } = splitCells(row.trim().replace(/[,;]$/, ''));
    const bad = cells.find((cell) => Number.isNaN(valueOf(cell)));
    if (bad !== undefined) reject({ code: 'bad-entry', row: r + 1, value: bad.slice(0, 20) });
    return cells.map((cell) => factor * valueOf(cell) + 0);
  });
}

/** A list as one row, where any comma with no space after it may be a decimal mark: `0,2; 0,4`. */
export const asOneRow = (list: string) => list.replace(/;|, /g, ' ');

/** A number as it would be typed: a third is 1/3, and not 0.3333333333333333. */
function numberText(value: number): string {
  const short = Number(value.toPrecision(12));
  if (String(short).length <= 8) return String(short);
  for (let bottom = 3; bottom <= 1024; bottom++) {
    const top = Math.round(value * bottom);
    if (Math.abs(top / bottom - value) <= 1e-14 * Math.abs(value)) return `${top}/${bottom}`;
  }
  return String(value);
}

/** A matrix as a text that reads back the same, with its columns in line. */
export function matrixText(rows: readonly (readonly number[])[]): string {
  const cells = rows.map((row) => row.map(numberText));
  const width = Math.max(...cells.flat().map(({ length }) => length));
  return cells.map((row) => row.map((cell) => cell.padStart(width)).join(' ')).join('\n');
}
