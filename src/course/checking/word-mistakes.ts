import type { Name } from '../../i18n/diagnosis/words.ts';
import { workingWords } from '../../i18n/en/working.ts';
import { grammar } from '../../i18n/grammar.ts';
import type { Language } from '../../i18n/language.ts';
import { pairLabel, type Labelled } from '../../i18n/pair-label.ts';
import type { Mistake } from './mistakes.ts';

/** Mistakes in a sentence each. None gives a weight, a net input or a state away. */
export function wordMistakes(
  language: Language,
  mistakes: readonly Mistake[],
  pairs: Labelled,
): string[] {
  const words: Record<Mistake['kind'], (mistake: never, name: Name) => string> =
    workingWords(language).mistakes;
  const name = (pair: number) => grammar(language).quote(pairLabel(pairs, pair));
  return mistakes.map((mistake) => words[mistake.kind](mistake as never, name));
}
