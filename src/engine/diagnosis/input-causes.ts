import type { Memory } from '../memory.ts';
import { range } from '../vector.ts';
import type { Cause, Gap } from './cause.ts';
import type { Question } from './question.ts';

/** An input is far from a pattern when at least this share of its known values differ, and no fewer than three. */
const FAR = { share: 1 / 3, least: 3 };

/** Where an input lies among the stored patterns. */
export interface Surroundings {
  readonly known: number;
  /** Every pair, the nearest first. */
  readonly gaps: readonly Gap[];
  /** The nearest of the pairs that were meant, and the nearest of the rest. */
  readonly own: Gap | null;
  readonly competitor: Gap | null;
}

export function surroundingsOf(memory: Memory, { side, probe, meant }: Question): Surroundings {
  const known = Array.from(probe).filter((value) => value !== 0).length;
  const overlaps = memory[side].overlaps(Int8Array.from(probe));
  const gapTo = (pair: number) => ({ pair, distance: (probe.length - overlaps[pair]) / 2 });
  const byDistance = (a: Gap, b: Gap) => a.distance - b.distance;
  const gaps = range(overlaps.length).map(gapTo).sort(byDistance);
  const own = meant.map(gapTo).sort(byDistance).at(0) ?? null;
  return { known, gaps, own, competitor: gaps.find(({ pair }) => !meant.includes(pair)) ?? null };
}

/** What in the input itself stands in the way of any network. */
export function inputCauses(
  { side: layer, probe: { length } }: Question,
  { known, gaps, own, competitor }: Surroundings,
  hammingTie: boolean,
): Cause[] {
  if (known === 0) return [{ kind: 'blank' }];
  const causes: Cause[] = [];
  const [nearest] = gaps;
  const { distance } = nearest;
  const pairs = gaps.filter((gap) => gap.distance === distance).map(({ pair }) => pair);
  if (own && competitor && competitor.distance < own.distance) {
    causes.push({ kind: 'nearer', layer, own, other: competitor });
  }
  const contested = own ? own.distance === distance && competitor?.distance === distance : true;
  if (pairs.length > 1 && (contested || hammingTie)) {
    causes.push({ kind: 'tie', layer, pairs, distance });
  }
  const differing = distance - (length - known) / 2;
  if (differing >= Math.max(FAR.least, FAR.share * known)) {
    causes.push({ kind: 'far', layer, nearest, sole: pairs.length === 1, length });
  }
  return causes;
}
