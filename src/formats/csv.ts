import Papa from 'papaparse';
import type { Language } from '../i18n/language.ts';

export type CsvRows = readonly (readonly (string | number)[])[];

/** Text that a spreadsheet would run. A plain negative number is not such text. */
const FORMULA = /^(?!-\d+([.,]\d+)?(e[+-]?\d+)?$)'*[=+\-@\t\r]/;

/**
 * CSV as Excel reads it in the user's language: with a byte-order mark, and with semicolons and
 * decimal commas outside English.
 */
export function toCsv(rows: CsvRows, language: Language, config?: Papa.UnparseConfig): string {
  const english = language === 'en';
  const cells = rows.map((row) =>
    row.map((cell) =>
      english || typeof cell === 'string' ? cell : String(cell).replace('.', ','),
    ),
  );
  const text = Papa.unparse(cells, {
    delimiter: english ? ',' : ';',
    escapeFormulae: FORMULA,
    ...config,
  });
  return `${Papa.BYTE_ORDER_MARK}${text}\r\n`;
}
