import { Fault, range } from '../../engine/index.ts';
import type { CodePage } from '../../i18n/language.ts';
import type { Progress, Table } from '../../prepare/table.ts';
import { plain } from '../../prepare/values.ts';
import { decodeText, readBytes, type FileBytes } from '../read-file.ts';
import { whenLoaded } from '../when-loaded.ts';
import { namesCounter, readColumn, shortText } from './columns.ts';
import { readDelimited } from './delimited.ts';
import { findTable } from './find-table.ts';
import type { DecimalMark } from './numbers.ts';
import type { Sheet } from './sheet.ts';

/** What a user can overrule in the preview. */
export interface ReadOptions {
  readonly header?: boolean;
  readonly decimal?: DecimalMark;
  readonly tab?: string;
  readonly codePages?: readonly CodePage[];
}

/** A workbook's visible sheets. They come with a fault too, so that another can be chosen. */
export interface Tabs {
  readonly names: readonly string[];
  readonly chosen: string;
}

interface Reading {
  readonly table: Table;
  readonly header: boolean;
  /** The first rows as they are written. */
  readonly sample: readonly (readonly string[])[];
  readonly skipped: readonly number[];
  /** A number that nothing in the table says how to read. It needs `decimal` before the table is used. */
  readonly doubt: { readonly line: number; readonly text: string } | null;
  readonly tabs?: Tabs;
  readonly encoding?: string;
}

const SAMPLE_ROWS = 6;

function readColumns(
  found: ReturnType<typeof findTable>,
  options: ReadOptions,
  progress?: Progress,
): Reading {
  const { header, places, lines, skipped, delimiter } = found;
  function readAt(place: number, mark: DecimalMark) {
    const cellAt = found.cellsAt(place);
    const top = range(Math.min(SAMPLE_ROWS, lines.length)).map(cellAt).map(shortText);
    const name = shortText(header?.[place] ?? '');
    const counter = header !== null && namesCounter(name, place === places[0]);
    return { top, ...readColumn({ name, counter }, cellAt, lines, mark) };
  }
  // Semicolons go with decimal commas, and everything else with points.
  const usual = delimiter === ';' ? ',' : '.';
  const first = places.map((place, c) => {
    progress?.((1 + c / places.length) / 2);
    return readAt(place, usual);
  });
  const shown = first.find(({ mark }) => mark)?.mark;
  const read = first.map((one, c) => {
    const mark = one.mark ?? (one.doubt && (shown ?? options.decimal)) ?? usual;
    return mark === usual ? one : readAt(places[c], mark);
  });
  const doubted = first.find(({ doubt, mixed }) => doubt && (mixed || !doubt.text.includes(usual)));
  return {
    table: { columns: read.map((one) => one.column), values: read.map((one) => one.values), lines },
    header: header !== null,
    sample: read[0].top.map((_, r) => read.map(({ top }) => top[r])),
    skipped,
    doubt: shown ? null : (doubted?.doubt ?? null),
  };
}

export const readSheet = (sheet: Sheet, options: ReadOptions = {}, progress?: Progress) =>
  readColumns(findTable(sheet, options.header), options, progress);

/** A function of its own, so that the text can be freed before the columns are read. */
async function findInText(file: FileBytes, options: ReadOptions, progress?: Progress) {
  const { text, encoding } = await decodeText(file, options.codePages);
  return {
    found: findTable(readDelimited(text), options.header, (share) => progress?.(share / 2)),
    encoding,
  };
}

/** Reads CSV, TSV or .xlsx, as the file's name says. */
export async function readTableBytes(
  file: FileBytes,
  options: ReadOptions = {},
  progress?: Progress,
): Promise<Reading> {
  if (!/\.(xls[xmb]?|ods)$/i.test(file.name)) {
    const { found, encoding } = await findInText(file, options, progress);
    return { ...readColumns(found, options, progress), encoding };
  }
  const { readWorkbook } = await whenLoaded(import('./workbook.ts'));
  const { sheet, tabs } = await readWorkbook(file, options.tab);
  try {
    return { ...readSheet(sheet, options, progress), tabs };
  } catch (error) {
    throw error instanceof Fault ? new Fault({ ...(error as Fault).detail, tabs }) : error;
  }
}

/** The same for a File, with a plain array of values for each column. */
export async function readTable(file: File, options?: ReadOptions) {
  const reading = await readTableBytes({ name: file.name, bytes: await readBytes(file) }, options);
  return { ...reading, table: { ...reading.table, values: reading.table.values.map(plain) } };
}
