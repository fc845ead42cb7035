import type { Cure, Remedy } from '../../engine/cures/index.ts';
import type { Cause } from '../../engine/diagnosis/index.ts';
import { NETWORKS, type Layer, type Notation } from '../../engine/index.ts';
import type { Name } from './words.ts';
import { diagnosisWords } from '../en/diagnosis.ts';
import { grammar } from '../grammar.ts';
import type { Language } from '../language.ts';
import { pairLabel, type Labelled } from '../pair-label.ts';

export { formatShare } from './words.ts';

function namer(language: Language, pairs: Labelled): Name {
  const { quote } = grammar(language);
  return (index) => quote(pairLabel(pairs, index));
}

/** A unit's place as the screen counts them, from 0. */
const placeOf = (notation: Notation | undefined, layer: Layer, unit: number) =>
  notation ? notation[layer].numbers[unit] - 1 : unit;

function renumbered(remedy: Remedy, notation?: Notation): Remedy {
  if (remedy.kind === 'repair') {
    const units = remedy.units.map((unit) => placeOf(notation, remedy.layer, unit));
    return { ...remedy, units: units.sort((a, b) => a - b) };
  }
  if (remedy.kind !== 'redraw') return remedy;
  const pixels = remedy.pixels.map((at) => ({ ...at, unit: placeOf(notation, 'image', at.unit) }));
  return { ...remedy, pixels: pixels.sort((a, b) => a.pair - b.pair || a.unit - b.unit) };
}

export function causeTitle(language: Language, cause: Cause): string {
  return diagnosisWords(language).causeTitles[cause.kind];
}

/** A cause in a sentence or two. */
export function wordCause(
  language: Language,
  cause: Cause,
  pairs: Labelled,
  notation?: Notation,
  causes = diagnosisWords(language).causes,
): string {
  const shown =
    'split' in cause
      ? {
          ...cause,
          split: { ...cause.split, unit: placeOf(notation, cause.split.layer, cause.split.unit) },
        }
      : cause;
  return causes[cause.kind](shown as never, namer(language, pairs));
}

/** What a cure changes, with a capital and no full stop. */
export function cureTitle(
  language: Language,
  { remedies, pairs }: Cure,
  notation?: Notation,
): string {
  const words = diagnosisWords(language);
  const name = namer(language, pairs);
  const clauses = remedies.map((r) =>
    words.remedies[r.kind](renumbered(r, notation) as never, name),
  );
  const text = grammar(language).list(clauses);
  return text[0].toUpperCase() + text.slice(1);
}

/** What a cure was found to achieve. */
export function cureEffect(language: Language, { remedies, pairs, model, after }: Cure): string {
  const words = diagnosisWords(language);
  const effect =
    after.back === pairs.length
      ? words.allBack(NETWORKS[model.kind].sides.length > 1)
      : words.someBack(after.back, pairs.length);
  const fewest = remedies.some(
    (r) => 'fewest' in r && r.fewest && (r.kind === 'redraw' ? r.pixels : r.units).length > 1,
  );
  return fewest ? `${words.fewest} ${effect}` : effect;
}

export function wordCure(language: Language, cure: Cure, notation?: Notation): string {
  return `${cureTitle(language, cure, notation)}. ${cureEffect(language, cure)}`;
}
