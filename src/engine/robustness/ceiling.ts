import { popcount } from '../packed/bits.ts';
import type { Memory } from '../memory.ts';
import type { Inputs } from './inputs.ts';
import { answersOf, pack } from './packed.ts';

/**
 * By number of flips, the right answers of the best decoder there could be at that damage: it
 * gives each input to the code that most of its sources at that distance carry.
 */
export function ceiling({ pairs, image }: Memory, inputs: Inputs): number[] {
  const answers = answersOf(pairs);
  const best = Array<number>(image.length + 1).fill(0);

  if (!inputs.exact) {
    // An input is drawn once for each of its sources, so each draw counts for its share of them.
    for (const flips of inputs.levels) {
      inputs.damaged(flips, (input) => {
        const overlaps = image.overlaps(inputs.image(input));
        const sources = answers.filter((_, p) => overlaps[p] === image.length - 2 * flips);
        const votes = sources.map((code) => sources.filter((other) => other === code).length);
        best[flips] += Math.max(...votes) / sources.length;
      });
    }
    return best;
  }

  const stored = image.rows.map(pack);
  const votes = new Int32Array(best.length * pairs.length);
  const most = new Int32Array(best.length);
  for (let x = 0; x < 2 ** image.length; x++) {
    for (let p = 0; p < stored.length; p++) {
      const d = popcount(x ^ stored[p]);
      if (++votes[d * stored.length + answers[p]] > most[d]) {
        most[d]++;
        best[d]++;
      }
    }
    for (let p = 0; p < stored.length; p++) {
      const d = popcount(x ^ stored[p]);
      most[d] = votes[d * stored.length + answers[p]] = 0;
    }
  }
  return best;
}
