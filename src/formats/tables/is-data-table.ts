import type { FileBytes } from '../read-file.ts';
import { readTableBytes } from './read-table.ts';

/** Ink, blank and perhaps "unknown". */
const PIXEL_VALUES = 3;

/** A whole pattern in one cell, such as "010110", "1 -1 1" or "##.#". */
const PATTERN_CELL = /^([01?/ +−-]{3,}|[#.?/ ]{3,})$/;

/** Whether a sheet holds measurements for Data, and not patterns for Import. */
export async function isDataTable(file: FileBytes): Promise<boolean> {
  const reading = await readTableBytes(file).catch(() => null);
  if (!reading) return false;
  // A header above words may have been taken for a row.
  const rows = reading.sample.slice(1);
  const columns = reading.table.columns
    .map((column, c) => ({ ...column, cells: rows.map((row) => row[c]) }))
    .filter(({ kind }) => kind !== 'empty');
  if (columns.some(({ cells }) => cells.every((cell) => PATTERN_CELL.test(cell)))) return false;
  const ofPixels = columns.filter(
    ({ kind, distinct, cells }) =>
      distinct <= PIXEL_VALUES && (kind === 'number' || cells.every((cell) => cell.length <= 1)),
  );
  return ofPixels.length < columns.length / 2;
}
