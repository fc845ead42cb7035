import { refuse } from '../../engine/index.ts';
import type { Language } from '../../i18n/language.ts';
import { matlab, numpy } from './code.ts';
import { latex } from './latex.ts';
import { traceSheets, weightSheets, writtenPairs, type Experiment } from './results.ts';
import { cells, csv } from './spreadsheet.ts';

const WRITERS = { csv, matlab, numpy, latex };

const SHEETS = { weights: weightSheets, traces: traceSheets };

export type ExportFormat = keyof typeof WRITERS;

export type ExportSubject = 'patterns' | keyof typeof SHEETS;

interface ExportRequest extends Experiment {
  readonly subject: ExportSubject;
  readonly format: ExportFormat;
  readonly language: Language;
}

/** A file, and the text to put on the clipboard where that differs from it. */
export function writeExport(request: ExportRequest) {
  const { subject, format, language, pairs } = request;
  if (subject === 'patterns' && pairs.length === 0) refuse({ code: 'empty-memory' });
  const sheets = subject === 'patterns' ? null : SHEETS[subject](request, language);
  const write = (writer: typeof csv) =>
    sheets ? writer.sheets(sheets, language) : writer.patterns(writtenPairs(request), language);
  const writer = WRITERS[format];
  return {
    // MATLAB runs only a file whose name is an identifier.
    name: `recall_${subject}.${writer.extension}`,
    mimeType: writer.mimeType,
    text: write(writer),
    pasted: format === 'csv' ? write(cells) : undefined,
  };
}
