import type { CodePage } from '../../i18n/language.ts';
import { decodeText, type FileBytes } from '../read-file.ts';
import type { Tabs } from '../tables/read-table.ts';
import type { Cell, Sheet } from '../tables/sheet.ts';
import { whenLoaded } from '../when-loaded.ts';
import { reject } from './block.ts';

export interface FileText {
  readonly text: string;
  readonly encoding?: string;
  /** A workbook's sheets. The text is that of the chosen one. */
  readonly tabs?: Tabs;
}

const cellText = (cell: Cell) => String(cell).replace(/[\t\r\n]+/g, ' ');

/** A sheet's cells as they would be copied from it, each row on the line of its number. */
function textOf(sheet: Sheet): string {
  const lines: string[] = [];
  sheet.eachRow(({ line, cells }) => {
    lines[line - 1] = cells.map(cellText).join('\t');
    return true;
  });
  return lines.join('\n');
}

/** The text of a file or of a workbook's sheet. */
export async function fileText(
  file: FileBytes,
  { codePages, tab }: { codePages?: readonly CodePage[]; tab?: string },
): Promise<FileText> {
  const { name, bytes } = file;
  // A .mat file that Octave saved, or MATLAB with -ascii, is text.
  if (/\.mat$/i.test(name) && bytes.includes(0)) reject({ code: 'mat-file', name });
  if (!/\.(xls[xmb]?|ods)$/i.test(name)) return decodeText(file, codePages);
  const { readWorkbook } = await whenLoaded(import('../tables/workbook.ts'));
  const { sheet, tabs } = await readWorkbook(file, tab);
  return { text: textOf(sheet), tabs };
}
