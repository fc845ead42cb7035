import { LABEL_KEY, labelFrom, type Row } from './block.ts';
import { holdsSeveral, isArt, isBits, isNumber, splitCells, unquote, valueOf } from './cells.ts';

/** What a text is searched for. */
export interface Sought {
  readonly isValue: (cell: string) => boolean;
  /** One or two values make a row. Otherwise so few are taken for a title, an index or a size. */
  readonly terse?: boolean;
}

export interface Heading {
  readonly label?: string;
  /** The label was given with `=` or `:`, so a title under it does not replace it. */
  readonly named?: boolean;
  readonly heads?: readonly string[];
  readonly delimiter?: string;
}

/** 0 1 2… or 1 2 3…, as columns are numbered. */
export const isCounting = (cells: readonly string[]) =>
  cells.length > 2 &&
  valueOf(cells[0]) <= 1 &&
  valueOf(cells[0]) >= 0 &&
  cells.every((cell, i) => valueOf(cell) === valueOf(cells[0]) + i);

/** What a program leaves in place of a number is a bad value, not a label. */
const isEntry = (cell: string) =>
  isNumber(cell) || /^(nan|.?inf(inity)?|n\/a|null|none|#.+[!?])$/i.test(cell);

/** "2 – 1 0 1…" and "2) 1 0 1…": that dash is no minus sign, if no other stands apart. */
const LISTED =
  /^\s*(?:([\p{L}\p{N}][\p{L}\p{N}_]{0,30}(?: \p{L}{1,30}| [2-9])?)\s(?:[-–—→]|[-=]>)|(\d{1,3})[.)])\s(?=(?:[-+–—−]?[01][\s,;]*){6,}$)/u;

/** "1 0 1… → 2" */
const ANSWERED = /^((?:[-+–—−]?[01][\s,;]+){6,})(?:→|[-=]>)\s*([\p{L}\p{N}]{1,30})\s*$/u;

const isLong = (cell: string) =>
  cell.length > 5 && (isBits(cell) || (isArt(cell) && !/^(.)\1*$|[^\P{L}xo]/iu.test(cell)));

/** A line of values with any label at either end; nothing if it is a title or a header. */
function rowOf(
  text: string,
  line: number,
  { isValue, terse }: Sought,
  first: boolean,
): Row | undefined {
  const { cells, delimiter } = splitCells(text);
  const filled = cells.filter(Boolean);
  const long = filled.filter((cell) => isLong(unquote(cell)));
  if (
    long.length === 1 &&
    filled.length <= 4 &&
    filled.length > 1 &&
    (!isArt(text) || /01|10/.test(long[0]))
  ) {
    const art = unquote(long[0]);
    const label = filled.filter((cell) => cell !== long[0]).join(' ');
    return { line, cells: [art], art, label: unquote(label) };
  }
  const numbers = filled.filter(isNumber);
  const words = filled.length - numbers.length;
  const values = numbers.filter(isValue).length;
  const drawn = filled.every(isBits) || isArt(delimiter ? filled.join('') : text);
  const row = {
    line,
    cells,
    art: drawn && (!delimiter || filled.every(isBits) || delimiter === '|') ? text : undefined,
  };
  if (words === 0) {
    const numbering = isCounting(filled) && (filled.length > 3 || values < filled.length);
    const short = filled.length < 3 && values < filled.length && !filled.every(isBits);
    return first && (numbering || (short && !(drawn && /^\s|\d\d[\d. ]/.test(text))))
      ? undefined
      : row;
  }
  const data =
    numbers.length > words &&
    numbers.length >= (first && !delimiter && !terse ? 3 : 2) &&
    (2 * values > numbers.length || (numbers.length > 10 && !isCounting(numbers)));
  if (!data || filled.some((cell) => cell.length > 2 && isBits(cell) && isNumber(cell) && drawn))
    return drawn ? row : undefined;
  const [from, to] = [cells.findIndex(isEntry), cells.findLastIndex(isEntry) + 1];
  const label = [...cells.slice(0, from), ...cells.slice(to)].filter(Boolean).join(' ');
  return {
    ...row,
    // An emptied cell keeps a table's columns in line.
    cells: delimiter
      ? cells.map((cell, c) => (c < from || c >= to ? '' : cell))
      : cells.slice(from, to),
    label: unquote(label).replace(/\s[-–—]$/, '') || undefined,
  };
}

/** What a line outside brackets holds. `first` says that no row comes straight before it. */
export function readLine(
  typed: string,
  line: number,
  sought: Sought,
  first: boolean,
): Row[] | Heading {
  const text = unquote(typed).replace(LISTED, '$1$2: ').replace(ANSWERED, '$2: $1');
  const [, key, rest = text] =
    /^((?:[^:=(]|\([^()=]{0,40}\)){1,80})[:=](?!=)(.*)$/.exec(text) ?? [];
  const name = key && unquote(key.trim());
  if (name && LABEL_KEY.test(name) && labelFrom(rest) && rest.trim().length < 9)
    return { label: labelFrom(rest), named: true };
  if (name && /^[\s,;]*$/.test(rest))
    return { label: name === 'ans' ? undefined : name, named: true };

  const body = name ? rest.trim() : rest;
  const parts = body.split(';').filter((part) => part.trim());
  const rows = (parts.length > 1 && parts.every(holdsSeveral) ? parts : [body]).map((part) =>
    rowOf(part, line, sought, first || !!name),
  );
  const scalar =
    !sought.terse &&
    name &&
    rows.length === 1 &&
    (rows[0]?.cells.length ?? 0) < 3 &&
    !isLong(body.replace(/[\s;]/g, ''));
  if (!scalar && rows.every((row) => row !== undefined)) {
    if (name) rows[0].label = name;
    return rows;
  }
  const { cells, delimiter } = splitCells(text);
  const filled = cells.filter(Boolean);
  const code = /^(import|from|clear|clc|close|end)\b/.test(text);
  return {
    label: code ? undefined : labelFrom(delimiter && filled.length === 1 ? filled[0] : text),
    heads: filled.length > 1 ? cells : undefined,
    delimiter,
  };
}
