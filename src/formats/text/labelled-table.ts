import { range } from '../../engine/index.ts';
import { LABEL_KEY, reject, type Row } from './block.ts';
import { holdsSeveral, splitAt, splitCells } from './cells.ts';
import type { Heading } from './lines.ts';

const INDEX_HEAD = /^(|id|index|no\.?|№|#)$/i;
const PIXEL_HEAD = /^(?:x|s|p|px|pixel)[_ ]?(\d+)$/i;

/**
 * Reads the rows under a header that names a column of labels. Such a label may be any text at
 * all. Where the pixels' columns are numbered, they are taken in that order, and others are left.
 */
export function labelledTable({ heads, delimiter }: Heading) {
  const at = heads?.findIndex((head) => LABEL_KEY.test(head)) ?? -1;
  if (!heads || at < 0) return undefined;
  // Between spaces, only numbered columns tell a header from a caption such as "Fig. 1 – digit 2".
  const withNumbers = heads.filter((head) => /\d$/.test(head)).length;
  if (!delimiter && (heads.length < 4 || 2 * withNumbers <= heads.length)) return undefined;
  const numbers = heads.map((head) => Number(PIXEL_HEAD.exec(head)?.[1]));
  const numbered = range(heads.length)
    .filter((c) => numbers[c] >= 0)
    .sort((a, b) => numbers[a] - numbers[b]);
  if (new Set(numbered.map((c) => numbers[c])).size < numbered.length)
    numbered.sort((a, b) => a - b);
  const isIndex = (cell: string, c: number) =>
    c < heads.length && INDEX_HEAD.test(heads[c]) && (c < at || !cell);
  const width = heads.findLastIndex(Boolean) + 1;

  return (text: string, line: number): Row | undefined => {
    const all = (delimiter ? splitAt(text, delimiter) : splitCells(text).cells).map((cell) =>
      cell.trim(),
    );
    if (Math.abs(all.length - heads.length) >= heads.length / 2) return undefined;
    if (all.every((cell, c) => cell === heads[c])) return { line, cells: [] };
    const extra =
      all.length < width ? all.length - width : Math.max(0, all.findLastIndex(Boolean) + 1 - width);
    if (numbered.length > 0 && extra !== 0) {
      reject({ code: 'value-count', line, count: all.length - 1, expected: width - 1 });
    }
    const cells =
      numbered.length > 0
        ? numbered.map((c) => all[c])
        : all.filter((cell, c) => c !== at && !isIndex(cell, c));
    // Spreadsheets are kept from running a label by an apostrophe before it.
    const label = all[at]?.replace(/^'(?='*[=+\-@])/, '').replaceAll('\n', ' ');
    const row = { line, cells, label: label || undefined };
    if (cells.length !== 1) return row;
    // A whole pattern in one cell: a list, or a string of bits or marks.
    const [art] = cells;
    return {
      ...row,
      art,
      cells: holdsSeveral(art) ? art.split(/[\s,;[\]]+/).filter(Boolean) : cells,
    };
  };
}
