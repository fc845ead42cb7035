import { range } from '../../engine/index.ts';
import { firstFilled, looksLikeHeader, startOf, usualOf } from './header.ts';
import { isMissing, isNumber, isText } from './numbers.ts';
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

const TOTAL =
  /^(totals?|sum|mean|average|разом|усього|всього|підсумок|итого|всего|сумм?а|середнє|среднее):?$/i;

const isFilled = (cell: Cell) => cell !== '';

/** Sets titles and notes aside. `hasHeader` overrules the guess. */
export function findTable(sheet: Sheet, hasHeader?: boolean): FoundTable {
  const { rows, delimiter } = sheet;
  const usual = usualOf(rows, ({ cells }) => filledCount(cells));
  const start = startOf(sheet);
  if (usual < 2 || start < 0) refuseTable({ code: 'no-table' });
  const headed = hasHeader ?? looksLikeHeader(rows.slice(start));
  const header = headed ? rows[start].cells : null;

  const isUnits = ({ cells }: SheetRow, r: number) =>
    headed &&
    r === start + 1 &&
    !cells.some(isNumber) &&
    cells.some(
      (cell, c) =>
        (isText(cell) || cells.every(isMissing)) && isNumber(rows[r + 1]?.cells[c] ?? ''),
    );
  // A word that comes earlier too, as "average" may, is a class.
  const isTotal = (row: SheetRow, r: number) =>
    r >= rows.length - 3 &&
    TOTAL.test(String(firstFilled(row))) &&
    rows.filter((other) => firstFilled(other) === firstFilled(row)).length === 1;
  const isAside = (row: SheetRow, r: number) =>
    isUnits(row, r) ||
    (usual > 2 && filledCount(row.cells) === 1 && isText(firstFilled(row))) ||
    isTotal(row, r) ||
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
  const lengths = body.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const expected = header?.length ?? lengths[lengths.length >> 1];
  // Spaces leave no trace of an empty cell, so a short row does not say which value it lacks.
  // With commas and no header, it shows that some of the commas may be decimal marks.
  const strict = delimiter === ' ' || (delimiter === ',' && !header);
  const least = strict ? usualOf(body, ({ cells }) => cells.findLastIndex(isFilled) + 1) : 0;
  const used = new Uint8Array(expected);
  header?.forEach((name, c) => (used[c] = Number(name !== '')));
  for (const { line, cells } of body) {
    const count = cells.findLastIndex(isFilled) + 1;
    if (delimiter && count > expected) refuseTable({ code: 'ragged-row', line, count, expected });
    if (cells.length < least)
      refuseTable({ code: 'ragged-row', line, count: cells.length, expected: least });
    for (let c = 0; c < count; c++) if (cells[c] !== '') used[c] = 1;
  }
  const places = range(expected).filter((c) => used[c]);
  checkSize(body.length, places.length);
  return { header, body, places, skipped };
}
