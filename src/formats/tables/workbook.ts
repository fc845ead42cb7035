import readXlsxFile from 'read-excel-file/universal';
import { Fault } from '../../engine/index.ts';
import { readBytes } from '../read-file.ts';
import { addRow, refuseTable, type Cell, type Sheet, type SheetRow } from './sheet.ts';
import { checkWorkbookSize } from './workbook-size.ts';

function cellOf(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return typeof value === 'boolean' ? String(value).toUpperCase() : '';
}

async function sheetsOf(file: File) {
  const bytes = await readBytes(file);
  try {
    checkWorkbookSize(bytes);
    return await readXlsxFile(bytes);
  } catch (error) {
    if (error instanceof Fault) throw error;
    return refuseTable({ code: 'not-a-workbook', name: file.name });
  }
}

/** One sheet of an .xlsx file: the one named, or else the one with the most rows. */
export async function readWorkbook(file: File, wanted?: string) {
  const sheets = (await sheetsOf(file)).filter(({ data }) => data.length > 0);
  if (sheets.length === 0) refuseTable({ code: 'no-table' });
  const chosen =
    sheets.find(({ sheet }) => sheet === wanted) ??
    sheets.reduce((most, next) => (next.data.length > most.data.length ? next : most));
  const rows: SheetRow[] = [];
  chosen.data.forEach((values, r) => addRow(rows, r + 1, values.map(cellOf)));
  const sheet: Sheet = { rows, delimiter: null };
  return { sheet, tabs: { names: sheets.map((one) => one.sheet), chosen: chosen.sheet } };
}
