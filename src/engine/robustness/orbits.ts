import { popcount } from '../packed/bits.ts';
import type { Patterns } from '../packed/patterns.ts';
import { keyOf } from '../vector.ts';
import { pack } from './packed.ts';

/**
 * Every rule sees an image only through its overlaps with the stored ones. Pixels whose columns
 * of S are equal or opposite are therefore interchangeable, and all that matters about such a
 * group is how many of its pixels differ from the first stored image. Inputs that agree in these
 * counts form an orbit, and one of them stands for the rest. With 3 pairs there are 4 groups at most.
 */
export interface Orbits {
  readonly count: number;
  /** The first stored image, and the groups, packed. */
  readonly reference: number;
  readonly groups: readonly number[];
  /** Input x is in orbit `low[x & 255] + high[x >>> 8]`. */
  readonly low: Int32Array;
  readonly high: Int32Array;
  /** An input of each orbit. */
  readonly members: Int32Array;
}

export function orbitsOf({ rows, length }: Patterns): Orbits {
  const byColumn = new Map<string, number>();
  for (let i = 0; i < length; i++) {
    const key = keyOf(rows.map((row) => row[i] * rows[0][i]));
    byColumn.set(key, (byColumn.get(key) ?? 0) | (1 << i));
  }
  const groups = [...byColumn.values()];
  const reference = pack(rows[0]);
  const members = new Int32Array(groups.reduce((all, group) => all * (popcount(group) + 1), 1));
  const [low, high] = [new Int32Array(256), new Int32Array(256)];
  members[0] = reference;
  // An orbit's number has the groups' counts as its digits.
  let count = 1;
  for (const group of groups) {
    for (let byte = 0; byte < 256; byte++) {
      low[byte] += count * popcount((byte ^ reference) & group & 255);
      high[byte] += count * popcount((byte ^ (reference >>> 8)) & (group >>> 8));
    }
    const place = count;
    for (let rest = group; rest !== 0; rest &= rest - 1) {
      for (const end = count + place; count < end; count++) {
        members[count] = members[count - place] ^ (rest & -rest);
      }
    }
  }
  return { count, reference, groups, low, high, members };
}
