import { Fault } from '../engine/index.ts';
import type { FileBytes } from '../formats/read-file.ts';
import { isZip, readReport } from '../formats/work-in-report.ts';
import { read as readSaved } from './workspace.ts';

/** A saved file, or the work inside a Word report. */
export function work({ name, bytes }: FileBytes) {
  if (/\.(doc|rtf|pdf|zip)$/i.test(name)) throw new Fault({ code: 'not-a-report' });
  return isZip(bytes) || /\.(docx|odt)$/i.test(name) ? readReport(bytes) : readSaved(bytes);
}
