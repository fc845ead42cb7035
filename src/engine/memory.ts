import { isGivenValue } from './given-weights.ts';
import { LIMITS, refuse } from './limits.ts';
import { Patterns } from './packed/patterns.ts';
import type { Layer, Pair, Vector } from './types.ts';

/** Checked copies of the pairs: S as `image` and T as `code`. */
export interface Memory extends Readonly<Record<Layer, Patterns>> {
  readonly pairs: readonly Pair[];
}

const MAX_LENGTH = { image: LIMITS.pixels, code: LIMITS.bits };

/** Copies `vector` into `signs`. Returns the first position that holds no allowed value, or −1. */
function copySigns(vector: Vector, signs: Int8Array, allowUnknown: boolean): number {
  const lowest = allowUnknown ? 0 : 1;
  for (let i = 0; i < signs.length; i++) {
    const sign = vector[i] | 0;
    if (sign !== vector[i] || (sign + 1) >>> 0 > 2 || (sign & 1) < lowest) return i;
    signs[i] = sign;
  }
  return -1;
}

function readLayer(pairs: readonly Pair[], layer: Layer): Patterns {
  const lengthOf = (pair: Pair) => (pair[layer] as Vector | undefined)?.length ?? 0;
  const expected = lengthOf(pairs[0]);
  const limit = MAX_LENGTH[layer];
  if (expected < 1 || expected > limit) {
    refuse({ code: 'length-out-of-range', layer, length: expected, limit });
  }
  const rows = pairs.map((stored, p) => {
    const pair = p + 1;
    const length = lengthOf(stored);
    if (length !== expected) refuse({ code: 'unequal-length', layer, pair, length, expected });
    const row = new Int8Array(length);
    const bad = copySigns(stored[layer], row, false);
    if (bad >= 0) {
      const value = String(stored[layer][bad]);
      refuse({ code: 'value-not-bipolar', layer, pair, position: bad + 1, value });
    }
    return row;
  });
  return new Patterns(rows);
}

/** Networks that are given one `Memory` share it, and what their rules learn from it. */
export type Stored = readonly Pair[] | Memory;

export function readMemory(pairs: Stored): Memory {
  if ('pairs' in pairs) return pairs;
  if (pairs.length === 0) refuse({ code: 'empty-memory' });
  if (pairs.length > LIMITS.pairs) {
    refuse({ code: 'too-many-pairs', count: pairs.length, limit: LIMITS.pairs });
  }
  const image = readLayer(pairs, 'image');
  const code = readLayer(pairs, 'code');
  const copies = pairs.map(({ label }, p) => ({ label, image: image.rows[p], code: code.rows[p] }));
  return { pairs: copies, image, code };
}

/** No pairs, for a network whose sizes come from a typed W. */
export const emptyMemory = (pixels: number, bits: number): Memory => ({
  pairs: [],
  image: new Patterns([], pixels),
  code: new Patterns([], bits),
});

/** A checked copy of the values that MAXNET starts from. */
export function readActivations(activations: Vector): number[] {
  const values = Array.from(activations);
  if (values.length < 1 || values.length > LIMITS.pairs) {
    refuse({ code: 'activations-count', count: values.length, limit: LIMITS.pairs });
  }
  const bad = values.findIndex((value) => !isGivenValue(value));
  if (bad >= 0) {
    const value = String(values[bad]);
    refuse({ code: 'activation-value', position: bad + 1, value, limit: LIMITS.givenValue });
  }
  return values;
}

export function readProbe(memory: Memory, layer: Layer, vector: Vector | undefined): Int8Array {
  if (!vector) refuse({ code: 'probe-needs-image' });
  const expected = memory[layer].length;
  if (vector.length !== expected) {
    refuse({ code: 'wrong-probe-length', layer, length: vector.length, expected });
  }
  const state = new Int8Array(expected);
  const bad = copySigns(vector, state, true);
  if (bad >= 0) {
    refuse({ code: 'invalid-probe-value', layer, position: bad + 1, value: String(vector[bad]) });
  }
  return state;
}
