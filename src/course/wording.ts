import {
  carriers,
  Neuron,
  OTHER_LAYER,
  USUAL_CONVENTIONS,
  written,
  type Layer,
  type Vector,
} from '../engine/index.ts';
import type { Cure } from '../engine/cures/index.ts';
import { cureEffect, cureTitle, wordCause } from '../i18n/diagnosis/index.ts';
import type { DiagnosisWords } from '../i18n/diagnosis/words.ts';
import { commonWords } from '../i18n/en/common.ts';
import { conventionWords } from '../i18n/en/conventions.ts';
import { reportWords } from '../i18n/en/report.ts';
import { grammar, lowered } from '../i18n/grammar.ts';
import type { Language } from '../i18n/language.ts';
import { formatNumber, formatSign } from '../i18n/numbers.ts';
import { pairLabel } from '../i18n/pair-label.ts';
import { isUnknown, type Check, type Test } from './results.ts';
import type { Worksheet } from './worksheet.ts';

/** A longer vector is shown by its start. */
export const LONGEST_SHOWN = 64;

export const shownLength = (length: number) => (length <= LONGEST_SHOWN ? length : 15);

export function abridged(
  vector: Vector,
  format: (value: number) => string,
  full = false,
): string[] {
  const shown = Array.from({ length: full ? vector.length : shownLength(vector.length) }, (_, i) =>
    format(vector[i]),
  );
  return shown.length < vector.length ? [...shown, '…'] : shown;
}

/** Numbers in brackets, with semicolons if one has a decimal comma. */
export const listed = (texts: readonly string[]) =>
  `(${texts.join(texts.some((text) => text.includes(',')) ? '; ' : ', ')})`;

/** (−1, +1, +1) */
export const bipolarText = (vector: Vector, full = false) =>
  listed(abridged(vector, formatSign, full));

/** The lab's results in the words that the view, the report and the answer key share. */
export function wordingOf(language: Language, { pairs, distortions, model, notation }: Worksheet) {
  const neuron = new Neuron({ ...USUAL_CONVENTIONS, ...model });
  const { answers: words, causes: handouts } = reportWords(language);
  const { verdicts, outcomes } = commonWords(language);
  const { quote, names: quoted, list } = grammar(language);
  const name = (pair: number) => quote(pairLabel(pairs, pair));
  const names = (indices: readonly number[]) => quoted(indices.map((p) => pairLabel(pairs, p)));

  /** Which stored pair has this image or code. */
  function reading(layer: Layer, state: Vector): string {
    const owners = carriers(pairs, state, layer);
    if (owners.length > 0) return names(owners);
    return Array.from(state).includes(0) ? lowered(verdicts.undecided) : words.notStored[layer];
  }

  /** Where any network ended. */
  function settled({ ending: { verdict, matches, image, code } }: Pick<Check, 'ending'>): string {
    if (verdict === 'stored' || (verdict === 'tie' && code)) return names(matches);
    if (verdict === 'tie') return `${lowered(verdicts.tie)}: ${names(matches)}`;
    if (verdict === 'inverse') return words.negative(name(matches[0]));
    if (verdict !== 'partial') return lowered(verdicts[verdict]);
    const [ofImage, ofCode] = [carriers(pairs, image, 'image'), carriers(pairs, code)];
    if (ofCode.length === 0) return words.imageOnly(names(ofImage));
    if (ofImage.length === 0) return words.codeOnly(names(ofCode));
    return words.mixed(names(ofImage), names(ofCode));
  }

  function outcome(check: Check): string {
    if (check.nearer !== null) return words.nearer(name(check.nearer));
    return isUnknown(check) ? words.unknownImage : outcomes[check.outcome];
  }

  /** A test's label; a second distortion of "3" is "3 (2)". */
  function label({ kind, index }: Pick<Test, 'kind' | 'index'>): string {
    if (kind !== 'distorted') return pairLabel(pairs, index);
    const { label: own, pair, nth } = distortions[index];
    return `${pair === null ? own : pairLabel(pairs, pair)}${nth > 0 ? ` (${nth + 1})` : ''}`;
  }

  const explain =
    (terms?: DiagnosisWords['causes']) =>
    ({ causes, nearer }: Check) =>
      nearer === null
        ? causes.map((cause) => wordCause(language, cause, pairs, notation, terms))
        : [words.didItsJob(name(nearer))];

  /** Enough decimals to tell any two weights apart. */
  const digits = model.scale === 'pixels' && pairs[0].image.length > 50 ? 4 : 2;
  const number = (value: number) => formatNumber(language, value, digits);
  /** (−13, 19, 3) */
  const numbers = (vector: Vector, full = false) => listed(abridged(vector, number, full));
  const unit = (state: number) => (notation.binary ? String(Number(state > 0)) : formatSign(state));

  return {
    label,
    digits,
    number,
    /** A convention's value, which a reader may have to type. */
    exact: (value: number) => formatNumber(language, value, 4),
    numbers,
    /** A unit's state: −1 or +1, or 0 or 1. */
    unit,
    /** A layer's net inputs, its state, and a pattern that is ±1 in any notation, each in the written order. */
    net: (layer: Layer, net: Vector) => numbers(written(net, notation[layer])),
    state: (layer: Layer, state: Vector, full = false) =>
      listed(abridged(written(state, notation[layer]), unit, full)),
    pattern: (layer: Layer, vector: Vector, full = false) =>
      bipolarText(written(vector, notation[layer]), full),
    tieRule: conventionWords(language).tieRule(
      neuron.threshold,
      neuron.atThreshold === null ? null : unit(neuron.atThreshold),
    ),
    /** The first items of a list of `total`. */
    list: (items: readonly string[], total: number) =>
      items.length < total ? words.andMore(items.join(', '), total - items.length) : list(items),
    /** "Image “3”", "Code of “3”" or "Distorted “3”" */
    subject: (test: Pick<Test, 'kind' | 'index'>) => words.subjects[test.kind](quote(label(test))),
    /** A state as its signs alone, or as 0 and 1, in groups that a line does not break. */
    signs(layer: Layer, state: Vector): string {
      const { rows, cols } = notation.image.grid;
      const line = layer === 'code' ? 4 : notation.byRows ? cols : rows;
      const size = line > 8 || line < 3 ? 5 : line;
      return abridged(written(state, notation[layer]), (value) => unit(value)[0])
        .map((sign, i) => (i === 0 ? '' : i % size === 0 ? '\u2002' : '\u00a0') + sign)
        .join('');
    },
    first: ({ side, first }: Check) => reading(OTHER_LAYER[side], first),
    settled,
    outcome,
    /** "Miss: the negative of “3”" */
    verdict: (check: Check) =>
      check.nearer === null ? `${outcome(check)}: ${settled(check)}` : outcome(check),
    /** That a recall fails, as a sentence to stand before its causes. */
    failed: (test: Test) => words.failed[test.kind](quote(label(test))),
    causes: explain(),
    /** The same in the handout's terms, for paper. */
    writtenCauses: explain(handouts ?? undefined),
    /** What a cure changes, as a clause, and what it achieves. */
    cure: (cure: Cure) => ({
      change: lowered(cureTitle(language, cure, notation)),
      effect: cureEffect(language, cure),
    }),
  };
}
