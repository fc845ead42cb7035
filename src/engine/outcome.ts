import type { Ending, Pair } from './types.ts';
import { sameVector } from './vector.ts';

export type Outcome = 'hit' | 'code-only' | 'miss' | 'neutral';

/**
 * Whether a recall ended where the user meant it to. `meant` are the stored pairs that the input
 * was started from: one pair, a class's prototypes, or none.
 */
export function outcomeOf(
  { image, code, verdict, matches }: Ending,
  pairs: readonly Pair[],
  meant: readonly number[],
): Outcome {
  if (meant.length === 0) return 'neutral';
  const withCode = code ? meant.filter((p) => sameVector(pairs[p].code, code)) : [];
  if (withCode.length === 0) return 'miss';
  if (image && withCode.some((p) => sameVector(pairs[p].image, image))) return 'hit';
  return verdict === 'tie' && matches.every((p) => meant.includes(p)) ? 'hit' : 'code-only';
}

/** The pairs that carry a code. Where there is none, the code is no recognition. */
export function carriers(pairs: readonly Pair[], code: ArrayLike<number> | null): number[] {
  return code ? pairs.flatMap((pair, p) => (sameVector(pair.code, code) ? [p] : [])) : [];
}
