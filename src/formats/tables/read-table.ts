import type { Progress, Table } from '../../prepare/table.ts';
import { readText } from '../read-file.ts';
import { readColumn, shortText } from './columns.ts';
import { readDelimited } from './delimited.ts';
import { findTable } from './find-table.ts';
import { markOf, type DecimalMark } from './numbers.ts';
import type { Cell, Sheet, SheetRow } from './sheet.ts';

/** What a user can overrule in the preview. */
export interface ReadOptions {
  readonly header?: boolean;
  readonly decimal?: DecimalMark;
  readonly tab?: string;
}

interface Reading {
  readonly table: Table;
  readonly header: boolean;
  /** The first rows as they are written. */
  readonly sample: readonly (readonly string[])[];
  readonly skipped: readonly number[];
  /** A number that nothing in the table says how to read. It needs `decimal` before the table is used. */
  readonly doubt: { readonly line: number; readonly text: string } | null;
  /** A workbook's sheets. */
  readonly tabs: { readonly names: readonly string[]; readonly chosen: string } | null;
}

const SAMPLE_ROWS = 6;

/** The first decimal mark that a column makes plain, and the first number before it that does not. */
function marksOf(body: readonly SheetRow[], place: number) {
  let doubt: Reading['doubt'] = null;
  for (const { line, cells } of body) {
    const mark = markOf(cells[place] ?? '');
    if (mark === 'either') doubt ??= { line, text: String(cells[place]) };
    else if (mark) return { mark, doubt: null };
  }
  return { mark: null, doubt };
}

export function readSheet(sheet: Sheet, options: ReadOptions = {}, progress?: Progress): Reading {
  const { header, body, places, skipped } = findTable(sheet, options.header);
  const lines = Uint32Array.from(body, ({ line }) => line);
  const marks = places.map((place) => marksOf(body, place));
  const shown = marks.find(({ mark }) => mark)?.mark;
  // Semicolons go with decimal commas, and everything else with points.
  const usual = sheet.delimiter === ';' ? ',' : '.';
  const unusual = marks.find(({ doubt }) => doubt && !doubt.text.includes(usual));
  const read = places.map((place, c) => {
    progress?.(c / places.length);
    const cells = body.map((row): Cell => row.cells[place] ?? '');
    const mark = marks[c].mark ?? shown ?? options.decimal ?? usual;
    return readColumn(shortText(header?.[place] ?? ''), cells, lines, mark);
  });
  return {
    table: { columns: read.map((one) => one.column), values: read.map((one) => one.values), lines },
    header: header !== null,
    sample: body
      .slice(0, SAMPLE_ROWS)
      .map(({ cells }) => places.map((place) => shortText(cells[place] ?? ''))),
    skipped,
    doubt: shown ? null : (unusual?.doubt ?? null),
    tabs: null,
  };
}

/** Reads CSV, TSV or .xlsx, as the file's name says. */
export async function readTable(
  file: File,
  options: ReadOptions = {},
  progress?: Progress,
): Promise<Reading> {
  const secondHalf = (share: number) => progress?.((1 + share) / 2);
  if (/\.(xls[xmb]?|ods)$/i.test(file.name)) {
    const { readWorkbook } = await import('./workbook.ts');
    const { sheet, tabs } = await readWorkbook(file, options.tab);
    return { ...readSheet(sheet, options, secondHalf), tabs };
  }
  const sheet = readDelimited(await readText(file), (share) => progress?.(share / 2));
  return readSheet(sheet, options, secondHalf);
}
