import { formatShare } from '../diagnosis/words.ts';
import { grammar } from '../grammar.ts';
import type { Language } from '../language.ts';
import { formatPercent } from '../numbers.ts';

/** What a lesson says at a stop: the idea, what it comes to on screen, and something to try. */
export interface Said {
  readonly title: string;
  readonly detail: string;
  readonly task?: string;
}

export const say = (title: string, detail: string, task?: string): Said => ({
  title,
  detail,
  task,
});

/** What a final image is: a stored one, a stored one's negative, or neither. */
export interface End {
  readonly kind: 'stored' | 'inverse' | 'other';
  readonly label: string;
}

/** A network's size, and how many pixels it gets wrong. */
export interface NetworkResult {
  readonly weights: number;
  readonly wrong: number;
}

/** In whole per cent, which is as much as a bar can show. */
function shareIn(language: Language, share: number): string {
  const kept = Math.max(0.01, Math.min(0.99, share));
  return (share < kept ? '<' : share > kept ? '>' : '') + formatPercent(language, kept);
}

/** A language's grammar, with signed numbers and written-out sums. */
export function phrasing(language: Language) {
  const common = grammar(language);
  const { num, list } = common;
  const signed = (value: number) => formatShare(language, value);
  return {
    ...common,
    signed,
    percent: (share: number) => shareIn(language, share),
    nums: (values: readonly number[]) => list(values.map((value) => num(value))),
    /** "+1 − 3 + 1 = −1", which stays on one line. */
    added: (terms: readonly number[], total: number) =>
      terms
        .map((term, at) =>
          at === 0 ? signed(term) : `${term < 0 ? '−' : '+'} ${num(Math.abs(term))}`,
        )
        .concat('=', signed(total))
        .join(' ')
        .replaceAll(' ', '\u00a0'),
  };
}

/** The numbers and names that stand by the pictures. */
export function marksIn(language: Language) {
  const { num, percent, quote, signed } = phrasing(language);
  return {
    name: quote,
    signed,
    number: (value: number) => num(value, 3),
    total: (value: number) => `Σ = ${num(value)}`,
    energy: (value: number) => `E = ${num(value)}`,
    percent,
  };
}
