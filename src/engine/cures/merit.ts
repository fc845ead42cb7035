import { buildNetwork } from '../networks/index.ts';
import { outcomeOf } from '../outcome.ts';
import { flipped } from '../vector.ts';
import { brokenBy, keepsRule, type Cure, type Remedy } from './cure.ts';

/** In a memory with more pixels than this, one flip tells little and costs much. */
const MOST_FLIPS = 400;

/** How many of the inputs that are one flip from a stored image are recalled rightly. */
function nearHits({ pairs, model }: Cure): number {
  if (pairs.length * pairs[0].image.length > MOST_FLIPS) return 0;
  const network = buildNetwork(pairs, model);
  return pairs.flatMap(({ image }, p) =>
    image.filter(
      (_, i) => outcomeOf(network.recall({ image: flipped(image, [i]) }), pairs, [p]) === 'hit',
    ),
  ).length;
}

/** Cures from the best down. `start` is the memory as it is. */
export function byMerit(cures: readonly Cure[], start: Cure): Cure[] {
  if (cures.length < 2) return [...cures];
  const [before, hitsBefore] = [start.after, nearHits(start)];

  /** What counts against a cure, the gravest first. */
  function demerits(cure: Cure): number[] {
    const { remedies, after } = cure;
    const hits = nearHits(cure);
    const fitsOneInput = ({ kind }: Remedy) =>
      kind === 'repair' || (kind === 'redraw' && after.back === before.back);
    return [
      -after.back,
      brokenBy(cure, before).length,
      remedies.every(fitsOneInput),
      hits < hitsBefore,
      !keepsRule(cure),
      remedies.flatMap((remedy) => (remedy.kind === 'redraw' ? remedy.pixels : [])).length,
      remedies.length,
      -hits,
    ].map(Number);
  }

  return cures
    .map((cure) => ({ cure, against: demerits(cure) }))
    .sort((a, b) => a.against.map((demerit, at) => demerit - b.against[at]).find(Boolean) ?? 0)
    .map(({ cure }) => cure);
}
