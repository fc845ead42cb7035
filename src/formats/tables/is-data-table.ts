import type { Column } from '../../prepare/table.ts';
import type { FileBytes } from '../read-file.ts';
import { readTableBytes } from './read-table.ts';

/** Ink, blank and perhaps "unknown". */
const PIXEL_VALUES = 3;

/** A whole pattern in one cell, such as 010110 or ##.#. */
const PATTERN_CELL = /^([01?/ ]{4,}|[#.?/ ]{4,})$/;

const holdsPixels = ({ kind, distinct }: Column) => kind === 'number' && distinct <= PIXEL_VALUES;

/** Whether a sheet holds measurements for Data, and not patterns for Import. */
export async function isDataTable(file: FileBytes): Promise<boolean> {
  const reading = await readTableBytes(file).catch(() => null);
  if (!reading) return false;
  const columns = reading.table.columns.filter(({ kind }) => kind !== 'empty');
  const hasPatternColumn = reading.sample[0].some((_, c) =>
    reading.sample.every((row) => PATTERN_CELL.test(row[c])),
  );
  return !hasPatternColumn && columns.filter(holdsPixels).length < columns.length / 2;
}
