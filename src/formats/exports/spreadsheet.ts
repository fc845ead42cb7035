import { exportWords } from '../../i18n/en/export.ts';
import type { Language } from '../../i18n/language.ts';
import { toCsv, type CsvRows } from '../csv.ts';
import { layoutText } from '../layout.ts';
import { oneLine } from '../literals.ts';
import { numbered, rounded, type Writer } from './named-matrix.ts';

function spreadsheet(write: (rows: CsvRows, language: Language) => string): Writer {
  return {
    extension: 'csv',
    mimeType: 'text/csv',
    patterns({ labels, images, codes, layout }, language) {
      const heads = [
        exportWords(language).label,
        ...numbered('x', images[0].length),
        ...numbered('t', codes?.[0].length ?? 0),
        'layout',
      ];
      const rows = labels.map((label, p) => [
        oneLine(label),
        ...Array.from(images[p]),
        ...Array.from(codes?.[p] ?? []),
        layoutText(layout),
      ]);
      return write([heads, ...rows], language);
    },
    sheets: (sheets, language) =>
      write(
        sheets.flatMap(({ title, heads, labels, rows }, s) => [
          ...(s > 0 ? [[]] : []),
          [title, ...heads],
          ...rows.map((row, r) => [
            oneLine(labels[r]),
            ...Array.from(row, (value) => rounded(value)),
          ]),
        ]),
        language,
      ),
  };
}

const quotes = (_: unknown, column: number) => column === 0;

/** Row by row, with no byte-order mark: one string built from a million pieces is slow to collect. */
const lines = (rows: CsvRows, language: Language, config?: { delimiter: string }) =>
  rows.map((row) => toCsv([row], language, { quotes, ...config }).slice(1)).join('');

export const csv = spreadsheet((rows, language) => `\ufeff${lines(rows, language)}`);

/** What a spreadsheet splits into cells when it is pasted. */
export const cells = spreadsheet((rows, language) => lines(rows, language, { delimiter: '\t' }));
