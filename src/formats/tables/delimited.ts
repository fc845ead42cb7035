import Papa from 'papaparse';
import type { Progress } from '../../prepare/table.ts';
import { addRow, filledCount, refuseTable, type Sheet, type SheetRow } from './sheet.ts';

/** A comma comes late, because it may be a decimal mark: `1,5;2,5` is two cells. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Whether this delimiter splits most of the first rows. Titles above them may have none, or another. */
function splits(start: string, delimiter: string): boolean {
  const { data } = Papa.parse<string[]>(start, {
    delimiter,
    preview: 200,
    skipEmptyLines: 'greedy',
  });
  return data.filter((cells) => filledCount(cells) > 1).length > data.length / 2;
}

/** The rows of CSV, TSV or pasted cells. With no other delimiter, runs of spaces divide the cells. */
export function readDelimited(raw: string, progress?: Progress): Sheet {
  const lines = raw.replace(/\r\n?/g, '\n');
  const start = lines.slice(0, 2 ** 20);
  const found = DELIMITERS.find((delimiter) => splits(start, delimiter));
  const delimiter = found ?? ' ';
  const text = found ? lines : lines.replace(/[ \t]+/g, ' ').replace(/^ /gm, '');
  const rows: SheetRow[] = [];
  let line = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      line++;
      // A quote that is never closed, or only by chance, swallows the rows below it.
      if (errors.length > 0 && data.some((cell) => cell.includes('\n'))) {
        refuseTable({ code: 'open-quote', line });
      }
      // After a space, a quote does not open a quoted cell for the parser.
      const cells = data.map((cell) => {
        const trimmed = cell.trim();
        return trimmed === cell ? cell : trimmed.replace(/^"(.*)"$/, '$1');
      });
      addRow(rows, line, cells);
      progress?.(meta.cursor / text.length);
    },
  });
  return { rows, delimiter };
}
