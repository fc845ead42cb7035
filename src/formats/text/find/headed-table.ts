import { range } from '../../../engine/index.ts';
import { LABEL_KEY, type Row } from '../block.ts';
import { fromCell, holdsSeveral, isNumber, splitAt, splitCells } from '../../cells.ts';
import { isLongArt, isPixel } from '../marks.ts';
import type { HeadingLine, Line } from './runs.ts';

const OTHER_HEAD = /^(|id|index|no\.?|№|#|layout)$/i;
const PIXEL_HEAD = /^(?:x|s|p|px|pixel)[_ ]?(\d+)$/i;
const CODE_HEAD = /^(?:(?:t|y|code)[_ ]?(\d+)|code|код)$/i;

const INDEX_HEAD = /^(id|index|no\.?|№)$/i;

/** The column of labels or, failing that, a first column of row numbers; −1 if there is neither. */
function labelColumn(heads: readonly string[]): number {
  const named = heads.findIndex((head) => LABEL_KEY.test(head));
  return named < 0 && INDEX_HEAD.test(heads[0] ?? '') ? 0 : named;
}

/** The columns whose heads match, in the order of their numbers unless those repeat. */
function numbered(heads: readonly string[], head: RegExp): number[] {
  const numbers = heads.map((text) => Number(head.exec(text)?.[1]));
  const columns = range(heads.length).filter((c) => head.test(heads[c]));
  const distinct = new Set(columns.map((c) => numbers[c])).size === columns.length;
  return distinct ? columns.sort((a, b) => numbers[a] - numbers[b]) : columns;
}

const isMarkOrNumber = (cell: string) =>
  isNumber(cell) || /^[^\p{L}-]$|^[xo]$/iu.test(cell) || isLongArt(cell) || holdsSeveral(cell);

/** A whole pattern may stand in one cell: a list, or a string of bits or marks. */
function rowOf(cells: string[], line: number) {
  if (cells.length !== 1 || isPixel(cells[0])) return { line, cells };
  return holdsSeveral(cells[0])
    ? { line, cells: cells[0].split(/[\s,;[\]]+/).filter(Boolean) }
    : { line, cells, art: cells[0] };
}

/** Whether a heading says that each row under it is a pattern. `x1 x2` over long columns does not. */
export function isTableHeader(heading: HeadingLine, rows: readonly Row[]): boolean {
  if (headedTable(heading)) return rows.every(({ label, code }) => label ?? code);
  const heads = heading.heads?.filter(Boolean) ?? [];
  const isWide = heads.length > 3 && heads.length === rows[0].cells.length;
  return isWide && rows.length <= 2 * heads.length && heads.every((head) => PIXEL_HEAD.test(head));
}

/** `3`, `x3` or `V3` */
const NUMBERED_HEAD = /^\p{L}*\d+$/u;

/** pandas and R number the rows in a first column that has no head. Those numbers are labels. */
export function withRowNumbers(rows: Row[], { heads = [], delimiter }: HeadingLine = {}): Row[] {
  const named = heads.filter(Boolean);
  const hasRoom = ({ cells }: Row) => cells.length === named.length + 1 && /^\d+$/.test(cells[0]);
  if (named.length === 0 || !rows.every(hasRoom)) return rows;
  const first = Number(rows[0].cells[0]);
  const areCounted = rows.every(({ cells }, r) => Number(cells[0]) === first + r);
  // Between spaces, an empty head cannot be seen, and any title may be one word short of a row.
  const isIndex = delimiter
    ? heads[0] === '' && heads.length === named.length + 1
    : areCounted && named.every((head) => NUMBERED_HEAD.test(head));
  if (!isIndex) return rows;
  return rows.map(({ line, cells, label, code }) => ({
    line,
    cells: cells.slice(1),
    label: label ?? cells[0],
    code,
  }));
}

/**
 * Gives a reader for the lines under a header that names a column of labels, which may then be any
 * text at all, or columns of codes. Where the pixels' columns are numbered, others are left.
 */
export function headedTable({ heads = [], delimiter }: HeadingLine) {
  const at = labelColumn(heads);
  const [pixels, bits] = [numbered(heads, PIXEL_HEAD), numbered(heads, CODE_HEAD)];
  // Between spaces, only numbered columns tell a header from a caption such as "Fig. 1 – digit 2".
  if (at < 0 ? pixels.length * bits.length === 0 : !delimiter && pixels.length < 3)
    return undefined;
  const rest = range(heads.length).filter(
    (c) => c !== at && !bits.includes(c) && !(OTHER_HEAD.test(heads[c]) && (c < at || heads[c])),
  );
  const width = heads.findLastIndex(Boolean) + 1;

  return (text: string, line: number): Line[] | undefined => {
    const typed = delimiter ? splitAt(text, delimiter) : splitCells(text).cells;
    const all = typed.map((cell) => cell.trim());
    if (Math.abs(all.length - heads.length) >= heads.length / 2) return undefined;
    if (all.every((cell, c) => cell === heads[c] || !cell)) return [];
    const take = (columns: number[]) => columns.map((c) => all[c] ?? '');
    const cells = take(pixels.length > 0 ? pixels : rest);
    // A note, a total's title or a row of units has no values.
    if (cells.length > 1 && !take([...pixels, ...rest, ...bits]).some(isMarkOrNumber)) return [];
    // A row that is too short or too long has its values in the wrong columns.
    const used = Math.min(all.length, Math.max(width, all.findLastIndex(Boolean) + 1));
    const length = Math.max(0, cells.length + used - width);
    const values = range(length).map((c) => cells[c] ?? all.at(-1)!);
    const label = fromCell(all[at] ?? '').replaceAll('\n', ' ') || undefined;
    const code = bits.length > 0 ? rowOf(take(bits), line) : undefined;
    return [{ ...rowOf(values, line), label, code }];
  };
}
