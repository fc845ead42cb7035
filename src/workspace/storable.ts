import { LIMITS, refuse, type Layer } from '../engine/index.ts';
import { MAX_LABEL_LENGTH, type StoredPair } from './workspace.ts';

export function checkRoom(count: number): void {
  if (count > LIMITS.pairs) refuse({ code: 'too-many-pairs', count, limit: LIMITS.pairs });
}

export const labelsIn = (pairs: readonly { label: string }[]) => pairs.map(({ label }) => label);

export const cutLabel = (label: string) => label.slice(0, MAX_LABEL_LENGTH);

/** Refuses pairs that no network could store and no saved file could hold. Every new pair passes here. */
export function checkPairs(pairs: readonly StoredPair[], lengths: Record<Layer, number>): void {
  checkRoom(pairs.length);
  for (const layer of ['image', 'code'] as const) {
    const expected = lengths[layer];
    const limit = layer === 'image' ? LIMITS.pixels : LIMITS.bits;
    if (expected < 1 || expected > limit) {
      refuse({ code: 'length-out-of-range', layer, length: expected, limit });
    }
    pairs.forEach(({ [layer]: values }, p) => {
      const [pair, length] = [p + 1, values.length];
      if (length !== expected) refuse({ code: 'unequal-length', layer, pair, length, expected });
      const at = values.findIndex((value) => Math.abs(value) !== 1);
      if (at < 0) return;
      const value = String(values[at]);
      refuse({ code: 'value-not-bipolar', layer, pair, position: at + 1, value });
    });
  }
}
