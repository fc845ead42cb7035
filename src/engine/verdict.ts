import type { Memory } from './memory.ts';
import type { Ending, Layer, Verdict } from './types.ts';
import { range, sameVector } from './vector.ts';

export const CYCLE: Ending = { verdict: 'cycle', matches: [], image: null, code: null };

const undecided = (state: Int8Array) => state.includes(0);

/** 1 if the state is the row, −1 if it is the row's negative, and 0 otherwise. */
function likeness(row: Int8Array, state: Int8Array): number {
  const sign = row[0] * state[0];
  for (let i = 1; i < row.length; i++) if (row[i] * state[i] !== sign) return 0;
  return sign;
}

/** The image or code that all of these pairs carry, if there is one. */
function shared(memory: Memory, layer: Layer, pairs: readonly number[]): Int8Array | null {
  const { rows } = memory[layer];
  const first = rows[pairs[0]];
  return pairs.every((p, at) => at === 0 || sameVector(rows[p], first)) ? first.slice() : null;
}

/** Where a BAM ended, from its settled layers. */
export function pairEnding(memory: Memory, image: Int8Array, code: Int8Array): Ending {
  const ending = (verdict: Verdict, matches: number[]) => ({ verdict, matches, image, code });
  if (undecided(image) || undecided(code)) return ending('undecided', []);
  if (memory.pairs.length === 0) return ending('stable', []);
  const stored: number[] = [];
  const inverse: number[] = [];
  const partial: number[] = [];
  for (let p = 0; p < memory.pairs.length; p++) {
    const byImage = likeness(memory.image.rows[p], image);
    const byCode = likeness(memory.code.rows[p], code);
    if (byImage + byCode === 2) stored.push(p);
    else if (byImage + byCode === -2) inverse.push(p);
    else if (byImage === 1 || byCode === 1) partial.push(p);
  }
  if (stored.length > 0) return ending('stored', stored);
  if (inverse.length > 0) return ending('inverse', inverse);
  return ending(partial.length > 0 ? 'partial' : 'spurious', partial);
}

/** Where a Hopfield network ended, from its settled image. */
export function imageEnding(memory: Memory, image: Int8Array): Ending {
  if (undecided(image)) return { verdict: 'undecided', matches: [], image, code: null };
  if (memory.pairs.length === 0) return { verdict: 'stable', matches: [], image, code: null };
  const overlaps = memory.image.overlaps(image);
  const matching = (sign: number) =>
    range(overlaps.length).filter((p) => overlaps[p] === sign * image.length);
  const stored = matching(1);
  if (stored.length > 0) {
    return { verdict: 'stored', matches: stored, image, code: shared(memory, 'code', stored) };
  }
  const matches = matching(-1);
  return { verdict: matches.length > 0 ? 'inverse' : 'spurious', matches, image, code: null };
}

/** Where a Hamming network ended, from MAXNET's survivors. */
export function winnersEnding(memory: Memory, winners: readonly number[]): Ending {
  if (winners.length === 0) return { verdict: 'undecided', matches: [], image: null, code: null };
  return {
    verdict: winners.length === 1 ? 'stored' : 'tie',
    matches: winners,
    image: shared(memory, 'image', winners),
    code: shared(memory, 'code', winners),
  };
}
