import { LABEL_KEY, labelFrom, type Block, type Row } from '../block.ts';
import { holdsSeveral, isNumber, splitCells, valueOf } from '../../cells.ts';
import { isArt, isBits, isLongArt, isPixel, unquote } from '../marks.ts';
import { blocksOf, type HeadingLine, type Line } from './runs.ts';

/** What a text is searched for. */
export interface Sought {
  readonly isValue: (cell: string) => boolean;
  /** One or two values make a row. Otherwise so few are taken for a title, an index or a size. */
  readonly terse?: boolean;
}

export const ARROW = /<?[-=]{1,2}>|[→↔⇒↦⟶]|\\(?:to|rightarrow|leftrightarrow)\b/;

/** Where MATLAB and Octave carry a wide matrix on. */
const MORE_COLUMNS = /^\s*Columns? (\d+)( (through|and) \d+)?:?\s*$/;
const DECORATION = /^\s*(```\w*|\|[-:| ]{8,}|\\[[\]]|sep=.)\s*$/;
const GAP = /^[\s,;]*$|^\s*=+\s*$/;

/** "2 – 1 0 1…" and "2) 1 0 1…": that dash is no minus sign, if no other stands apart. */
const LISTED =
  /^\s*(?:([\p{L}\p{N}][\p{L}\p{N}_]{0,30}(?: \p{L}{1,30}| [2-9])?)\s(?:[-–—→]|[-=]>)|(\d{1,3})[.)])\s(?=(?:[-+–—−]?[01][\s,;]*){4,}$)/u;

/** 0 1 2… or 1 2 3…, as columns are numbered. */
const isCounting = (cells: readonly string[]) =>
  cells.length > 2 && [0, 1].some((first) => cells.every((cell, i) => valueOf(cell) === first + i));

/** What a program leaves in place of a number is a bad value, not a label. */
const isEntry = (cell: string) =>
  isNumber(cell) || /^(nan|.?inf(inity)?|n\/a|null|none|#.+[!?])$/i.test(cell);

/** A line of values with any label at either end; nothing if it is a title or a header. */
function rowOf(text: string, line: number, sought: Sought, first: boolean): Row | undefined {
  const { isValue, terse } = sought;
  const { cells, delimiter } = splitCells(text);
  const filled = cells.filter(Boolean);
  const [long, other] = filled.length <= 4 ? filled.map(unquote).filter(isLongArt) : [];
  if (long && !other && filled.length > 1 && (!isArt(text) || /01|10/.test(long))) {
    const label = filled.filter((cell) => unquote(cell) !== long).join(' ');
    return { line, cells: [long], art: long, label: unquote(label) };
  }
  const numbers = filled.filter(isNumber);
  const values = numbers.filter(isValue).length;
  const drawn = filled.every(isBits) || isArt(delimiter ? filled.join('') : text);
  // Numbers are no drawing once they spell out the paper.
  const spelt =
    filled.every(isPixel) && (filled.some((cell) => valueOf(cell) < 0) || new Set(filled).size > 1);
  const art =
    drawn && !spelt && (!delimiter || filled.every(isBits) || delimiter === '|') ? text : undefined;
  if (numbers.length === filled.length) {
    const sizes = filled.length <= 3 && 2 * values <= filled.length && !art;
    const header = isCounting(filled) && (filled.length > 3 || values < 3);
    return first && (sizes || header) ? undefined : { line, cells, art };
  }
  const data =
    2 * numbers.length > filled.length &&
    numbers.length >= (first && !delimiter && !terse ? 3 : 2) &&
    (2 * values > numbers.length || (numbers.length > 10 && !isCounting(numbers)));
  if (!data || (drawn && numbers.some(isBits))) return drawn ? { line, cells, art } : undefined;
  const [from, to] = [cells.findIndex(isEntry), cells.findLastIndex(isEntry) + 1];
  const label = [...cells.slice(0, from), ...cells.slice(to)].filter(Boolean).join(' ');
  // An emptied cell keeps a table's columns in line.
  const kept = delimiter
    ? cells.map((cell, c) => (c < from || c >= to ? '' : cell))
    : cells.slice(from, to);
  return { line, cells: kept, art, label: unquote(label).replace(/\s[-–—]$/, '') || undefined };
}

/** `x = 1000` is a setting, but `x = 0010` is four pixels. */
const isWordOfPixels = (word: string) => isLongArt(word) || /^0[01]{2,}$/.test(word);

/** What a line outside brackets holds. `first` says that no row comes straight before it. */
export function readLine(typed: string, line: number, sought: Sought, first: boolean): Line[] {
  if (DECORATION.test(typed)) return [];
  if (GAP.test(typed)) return [{ gap: line }];
  const more = MORE_COLUMNS.exec(typed);
  if (more) return more[1] === '1' ? [] : [{ more: true }];
  const statements = typed.split(/(?<=\d)[,;]\s*(?=\p{L}[\p{L}\p{N}_]* ?=)/u, 300);
  if (statements.length > 1)
    return statements.flatMap((part) => readLine(part, line, sought, true));

  const [text, answer] = unquote(typed).replace(LISTED, '$1$2: ').split(ARROW);
  if (answer !== undefined && !text.trim()) return [{ answers: true }];
  const [, key, body = text] =
    /^((?:[^:=(]|\([^()=]{0,40}\)){1,80})[:=](?!=)\s*(.*)$/.exec(text) ?? [];
  const name = key && unquote(key.trim());
  if (name && LABEL_KEY.test(name) && labelFrom(body) && body.length < 9)
    return [{ label: labelFrom(body), firm: true }];
  const own = name === 'ans' ? undefined : name || undefined;
  const named: HeadingLine[] = name ? [{ name, label: own, firm: true }] : [];
  if (name && /^[\s,;]*$/.test(body)) return named;

  const parts = body.split(';').filter((part) => part.trim());
  const texts = parts.length > 1 && parts.every(holdsSeveral) ? parts : [body];
  const rows = texts.map((part) => rowOf(part, line, sought, first || !!name));
  // `n = 1` is a setting, not a pattern.
  const single = rows.length === 1 && rows[0]?.cells.filter(Boolean).length === 1;
  const scalar = name && single && !sought.terse && !isWordOfPixels(body.replace(/[\s;]/g, ''));
  if (!scalar && rows.every((row) => row !== undefined)) {
    rows[0].label ??= own;
    const code = answer ? rowOf(answer.replace(/^ /, ''), line, sought, false) : undefined;
    // After an arrow, a letter or a number such as 7 is a label, not a code.
    if (answer && (!code || /^\s*([2-9]\d*|\p{L}|1\d*[2-9]\d*)\s*$/u.test(answer)))
      rows[0].label = labelFrom(answer);
    else if (code) return [...named, { ...rows[0], code }];
    return [...named, ...rows];
  }
  const { cells, delimiter } = splitCells(text);
  const filled = cells.filter(Boolean);
  const label = /^\s*(import|from|clear|clc|close|end|else)\b|\w\(/.test(text)
    ? undefined
    : labelFrom(delimiter && filled.length === 1 ? filled[0] : text);
  return [{ name: label, label, heads: filled.length > 1 ? cells : undefined, delimiter }];
}

/** The tables and drawings in a text that holds no code, and starts on this line. */
export function linesAsBlocks(text: string, line: number): Block[] {
  if (/[=([]/.test(text)) return [];
  const read = (typed: string, i: number) => readLine(typed, line + i, { isValue: isPixel }, false);
  return blocksOf(text.split('\n').flatMap(read));
}
