import {
  OTHER_LAYER,
  type Ending,
  type Layer,
  type Pair,
  type Query,
  type Vector,
} from './types.ts';
import { distance, sameVector } from './vector.ts';

export type Outcome = 'hit' | 'code-only' | 'miss' | 'neutral';

/** The pairs that carry a code or an image. Where there is none, it is no recognition. */
export function carriers(
  pairs: readonly Pair[],
  state: Vector | null,
  layer: Layer = 'code',
): number[] {
  return state ? pairs.flatMap((pair, p) => (sameVector(pair[layer], state) ? [p] : [])) : [];
}

/** The first pair that carries a code or an image, which stands for all that do; −1 if none does. */
export function firstCarrier(
  pairs: readonly Pair[],
  state: Vector | null,
  layer: Layer = 'code',
): number {
  return state ? pairs.findIndex((pair) => sameVector(pair[layer], state)) : -1;
}

/** A recall from an image answers with a code, and one from a code with an image. */
export const answerOf = (pairs: readonly Pair[], ending: Ending, side: Layer) =>
  firstCarrier(pairs, ending[OTHER_LAYER[side]], OTHER_LAYER[side]);

/**
 * Whether a recall ended where the user meant it to. `meant` are the stored pairs that the input
 * was started from: one pair, a class's prototypes, or none.
 */
export function outcomeOf(
  { image, code, verdict, matches }: Ending,
  pairs: readonly Pair[],
  meant: readonly number[],
  side: Layer = 'image',
): Outcome {
  if (meant.length === 0) return 'neutral';
  const hasImage = (p: number) => image !== null && sameVector(pairs[p].image, image);
  // A code that was given is no achievement.
  if (side === 'code') return meant.some(hasImage) ? 'hit' : 'miss';
  const withCode = code ? meant.filter((p) => sameVector(pairs[p].code, code)) : [];
  if (withCode.length === 0) return 'miss';
  if (withCode.some(hasImage)) return 'hit';
  return verdict === 'tie' && matches.every((p) => meant.includes(p)) ? 'hit' : 'code-only';
}

/** An input, with the stored pairs that count as its right answer: none, if it has no stored source. */
export interface Question extends Query {
  readonly meant: readonly number[];
  /** Codes are left aside: the answer is the whole image. */
  readonly byImage?: boolean;
}

/** The layer that holds a network's answer. */
export const answerLayer = ({ side, byImage }: Pick<Question, 'side' | 'byImage'>): Layer =>
  byImage ? 'image' : OTHER_LAYER[side];

/** The outcome of a recall that answers a question. */
export const judge = (ending: Ending, pairs: readonly Pair[], question: Question) =>
  outcomeOf(ending, pairs, question.meant, OTHER_LAYER[answerLayer(question)]);

/**
 * The pair that a network rightly answered with, although another was meant, because the input is
 * strictly nearer to it. The network did its job; robustness still counts it as wrong.
 */
export function nearerAnswer(
  ending: Ending,
  pairs: readonly Pair[],
  question: Question,
): number | null {
  if (judge(ending, pairs, question) !== 'miss') return null;
  const away = (p: number) => distance(pairs[p][question.side], question.probe);
  const own = Math.min(...question.meant.map(away));
  const layer = answerLayer(question);
  const isReached = (p: number) => judge(ending, pairs, { ...question, meant: [p] }) === 'hit';
  return carriers(pairs, ending[layer], layer).find((p) => away(p) < own && isReached(p)) ?? null;
}
