import { detailOf } from '../../../engine/index.ts';
import { readMatrix } from '../../../formats/text/matrix.ts';
import { readingWords } from '../../../i18n/en/reading.ts';
import { weightWords } from '../../../i18n/en/weights.ts';
import { wordFault } from '../../../i18n/faults.ts';
import type { Language } from '../../../i18n/language.ts';

/** The rows of numbers in a text, or why there are none. An empty text has neither. */
export function readTyped(
  text: string,
  language: Language,
): { rows?: number[][]; problem?: string } {
  if (text.trim() === '') return {};
  try {
    const rows = readMatrix(text);
    return rows.length > 0 ? { rows } : { problem: weightWords(language).noNumbers };
  } catch (error) {
    return { problem: wordFault(language, detailOf(error), readingWords(language).faults) };
  }
}
