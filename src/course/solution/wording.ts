import { carriers, signOf, type Layer, type Vector } from '../../engine/index.ts';
import { reportWords } from '../../i18n/en/report.ts';
import { solutionWords } from '../../i18n/en/solution.ts';
import { grammar } from '../../i18n/grammar.ts';
import type { Language } from '../../i18n/language.ts';
import { formatNumber, formatSign } from '../../i18n/numbers.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { abridged, listed, LONGEST_SHOWN } from '../wording.ts';
import type { Problem } from './problem.ts';
import { writtenState, type WorkedRecall, type WorkedStep, type WorkedSum } from './worked.ts';

const DIGITS = 4;

/** Up to `factors` terms, a sum shows both factors of each. Past `terms`, it shows its first terms only. */
const SUM = { factors: 8, terms: LONGEST_SHOWN, first: 15 };

/** A final state of up to this many neurons is written out in a result. */
const LONGEST_NAMED = 16;

export const termCount = (sum: WorkedSum) =>
  'own' in sum ? sum.others.length + 1 : sum.inputs.length;

/** A worked solution's numbers and results in words, for the screen and for paper. */
export function solutionWording(language: Language, { pairs, notation }: Problem) {
  const { endings, steps } = solutionWords(language);
  const { answers } = reportWords(language);
  const { names: quoted, list } = grammar(language);
  const names = (indices: readonly number[]) => quoted(indices.map((p) => pairLabel(pairs, p)));

  /** A number that decides a sign is never shown as 0. */
  function number(value: number): string {
    const tiny = signOf(value) !== 0 && Math.abs(value) < 10 ** -DIGITS;
    return formatNumber(language, value, tiny ? 10 : DIGITS);
  }
  const numbers = (values: Vector) => listed(abridged(values, number));
  const level = (value: number) => (notation.binary ? String(value) : formatSign(value));
  const term = (value: number) => formatNumber(language, value, DIGITS);
  const factor = (value: number) =>
    term(value).startsWith('−') ? `(${term(value)})` : term(value);
  const signed = (value: number) =>
    `${signOf(value) < 0 ? '−' : '+'}\u00a0${term(Math.abs(value))}`;

  /** "1·2 + (−1)·0", or "2 + 0 − 3" where that would be long. Weights are written whole, over `divisor`. */
  function sum(parts: WorkedSum, divisor = 1): string {
    const cut = (terms: string[]) =>
      terms.length > SUM.terms ? [...terms.slice(0, SUM.first), '+\u00a0…'] : terms;
    const added = (values: readonly number[]) =>
      cut(values.map((value, at) => (at === 0 ? term(value) : signed(value)))).join(' ');
    if ('own' in parts) {
      const others = Array.from(parts.others);
      const total = others.length > 1 ? `(${added(others)})` : number(others[0] ?? 0);
      return `${number(parts.own)} − ${number(parts.epsilon)}·${total}`;
    }
    const weights = Array.from(parts.weights, (weight) => weight * divisor);
    const text =
      weights.length <= SUM.factors
        ? weights
            .map((weight, i) => `${factor(parts.inputs[i])}·${factor(weight)}`)
            .join(' +\u00a0')
        : added(weights.map((weight, i) => parts.inputs[i] * weight));
    const divided = divisor === 1 ? text : `(${text})/${divisor}`;
    return parts.extra === null ? divided : `${divided} ${signed(parts.extra)}`;
  }

  const levels = (state: Vector) => listed(abridged(state, level));
  const vector = (layer: Layer, values: Vector) => levels(writtenState(values, layer, notation));
  const finalState = (image: Vector, code: Vector | null) =>
    code ? `${vector('image', image)} ↔ ${vector('code', code)}` : vector('image', image);

  /** Where a network ended, as a phrase that can follow "Result:". */
  function ending(recall: WorkedRecall): string {
    const { verdict, matches, image, code } = recall.ending;
    const first = recall.stepAt(0);
    if (verdict === 'cycle') return recall.period ? endings.cycle(recall.period) : endings.stopped;
    if (verdict === 'undecided') return endings[first.layer === 'pairs' ? 'noWinner' : 'undecided'];
    if (first.name === 'activations') {
      const neurons = list(matches.map((p) => String(p + 1)));
      return verdict === 'tie' ? endings.neuronsTie(neurons) : endings.neuronWins(neurons);
    }
    if (verdict === 'tie') return endings.tie(names(matches));
    if (verdict === 'stored') {
      return endings[first.name === 'pass' ? 'pair' : 'pattern'](names(matches));
    }
    if (verdict === 'inverse') return answers.negative(names([matches[0]]));
    if (verdict !== 'partial') {
      // This state has no name, so a short one is written out.
      const state = image && image.length <= LONGEST_NAMED && finalState(image, code);
      return state ? `${endings[verdict]}, ${state}` : endings[verdict];
    }
    const [ofImage, ofCode] = [carriers(pairs, image, 'image'), carriers(pairs, code)];
    if (ofCode.length === 0) return answers.imageOnly(names(ofImage));
    if (ofImage.length === 0) return answers.codeOnly(names(ofCode));
    return answers.mixed(names(ofImage), names(ofCode));
  }

  return {
    number,
    numbers,
    level,
    sum,
    names,
    ending,
    /** "Sweep 2" */
    step: ({ name, number: at }: WorkedStep) => steps.names[name](at),
    /** The state after a step: MAXNET's outputs are numbers of any size. */
    state: ({ layer, state }: WorkedStep) => (layer === 'pairs' ? numbers(state) : levels(state)),
    /** A stored vector, or a final state, from the engine's order. */
    vector,
    /** An input, with ? for an unknown value. */
    input(layer: Layer, probe: Vector): string {
      const shown = (value: number) =>
        value === 0 ? '?' : level(notation.binary ? Math.max(0, value) : value);
      const values = notation[layer].order.map((neuron) => probe[neuron]);
      return listed(abridged(values, shown));
    },
  };
}
