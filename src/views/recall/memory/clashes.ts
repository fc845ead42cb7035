import { keyOf, type Layer } from '../../../engine/index.ts';
import type { Signs, StoredPair } from '../../../workspace/workspace.ts';

/** Vectors are immutable, so an edit to one pair spells out only that pair again. */
const spelled = new WeakMap<Signs, string>();

function spell(vector: Signs): string {
  const text = spelled.get(vector) ?? keyOf(vector);
  spelled.set(vector, text);
  return text;
}

interface Clash {
  readonly layer: Layer;
  readonly pairs: readonly [number, number];
}

/** The first two pairs with one image, or else the first two with one code under different labels. */
export function firstClash(pairs: readonly StoredPair[], withCodes: boolean): Clash | null {
  const layers: Layer[] = withCodes ? ['image', 'code'] : ['image'];
  for (const layer of layers) {
    const seen = new Map<string, number>();
    for (const [p, pair] of pairs.entries()) {
      const earlier = seen.get(spell(pair[layer]));
      if (earlier === undefined) seen.set(spell(pair[layer]), p);
      else if (layer === 'image' || pairs[earlier].label !== pair.label)
        return { layer, pairs: [earlier, p] };
    }
  }
  return null;
}
