import { range } from '../../engine/index.ts';
import { isNumber, isText, numberOf } from './numbers.ts';
import {
  checkSize,
  filledCount,
  refuseTable,
  type Cell,
  type Sheet,
  type SheetRow,
} from './sheet.ts';

/** The table within a sheet. */
interface FoundTable {
  readonly header: readonly Cell[] | null;
  readonly body: readonly SheetRow[];
  /** The positions of the columns that have a name or a value. */
  readonly places: readonly number[];
  /** The lines of titles, units, notes, totals and repeated headers. */
  readonly skipped: readonly number[];
}

const SAMPLE = 200;

const TOTAL = /^(totals?|sum|разом|усього|всього|підсумок|итого|всего|сумм?а):?$/i;

const firstFilled = ({ cells }: SheetRow) => cells.find((cell) => cell !== '') ?? '';

const medianOf = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function looksLikeHeader([first, ...below]: readonly SheetRow[]): boolean {
  const columns = first.cells.map((top, c) => {
    const cells = below.slice(0, SAMPLE).map((row) => row.cells[c] ?? '');
    return { top, c, cells, numeric: cells.filter(isNumber).length > cells.filter(isText).length };
  });
  const tops = columns.flatMap(({ top, numeric }) => (numeric && top !== '' ? top : []));
  if (tops.filter(isText).length * 2 >= Math.max(1, tops.length)) return true;
  const isNew = ({ top, c }: (typeof columns)[number]) =>
    below.every((row) => row.cells[c] !== top);
  // Columns that are only numbered, such as 0, 1, 2… or wavelengths, rise by equal steps.
  const steps = tops.filter(isNumber).map((top) => numberOf(top));
  const step = steps[1] - steps[0];
  const even = step > 0 && steps.every((value, i) => value === steps[0] + i * step);
  const namesOne = columns.some((column) => isText(column.top) && isNew(column));
  if (even && steps.length >= (namesOne ? 3 : 5)) return true;
  // Above text, a name is a value that never comes again while the others do.
  const repeating = columns.filter(
    ({ numeric, cells }) => !numeric && new Set(cells).size * 2 <= cells.length,
  );
  return !tops.some(isNumber) && repeating.length > 0 && repeating.every(isNew);
}

/** Sets titles and notes aside. `hasHeader` overrules the guess. */
export function findTable({ rows, delimiter }: Sheet, hasHeader?: boolean): FoundTable {
  const usual = medianOf(rows.slice(0, SAMPLE).map(({ cells }) => filledCount(cells))) ?? 0;
  const startsWithText = (row: SheetRow) => isText(firstFilled(row));
  const isTitle = (row: SheetRow) => filledCount(row.cells) <= usual / 2 && startsWithText(row);
  const start = rows.findIndex((row) => !isTitle(row));
  if (usual < 2 || start < 0) refuseTable({ code: 'no-table' });
  const headed = hasHeader ?? looksLikeHeader(rows.slice(start));
  const header = headed ? rows[start].cells : null;

  const isUnits = ({ cells }: SheetRow, r: number) =>
    headed &&
    r === start + 1 &&
    !cells.some(isNumber) &&
    cells.some((cell, c) => isText(cell) && isNumber(rows[r + 1]?.cells[c] ?? ''));
  const isAside = (row: SheetRow, r: number) =>
    isUnits(row, r) ||
    (usual > 2 && filledCount(row.cells) === 1 && startsWithText(row)) ||
    (r >= rows.length - 3 && TOTAL.test(String(firstFilled(row)))) ||
    header?.every((name, c) => name === (row.cells[c] ?? ''));
  const body: SheetRow[] = [];
  const skipped: number[] = [];
  rows.forEach((row, r) => {
    if (headed && r === start) return;
    if (r < start || isAside(row, r)) skipped.push(row.line);
    else body.push(row);
  });
  if (body.length < 2) refuseTable({ code: 'no-table' });

  // In text, a cell too many has pushed the rest of its row out of their columns.
  const expected = header?.length ?? medianOf(body.map(({ cells }) => cells.length));
  const used = new Uint8Array(expected);
  header?.forEach((name, c) => (used[c] = Number(name !== '')));
  for (const { line, cells } of body) {
    const count = cells.findLastIndex((cell) => cell !== '') + 1;
    if (delimiter && count > expected) refuseTable({ code: 'ragged-row', line, count, expected });
    for (let c = 0; c < count; c++) if (cells[c] !== '') used[c] = 1;
  }
  const places = range(expected).filter((c) => used[c]);
  checkSize(body.length, places.length);
  return { header, body, places, skipped };
}
