import type { Question } from '../outcome.ts';
import type { Layer, Pair } from '../types.ts';

export type { Question };

/** Does a stored pair come back from one of its sides? */
export function storedQuestion(pairs: readonly Pair[], index: number, side: Layer): Question {
  return { side, probe: pairs[index][side], meant: [index] };
}
