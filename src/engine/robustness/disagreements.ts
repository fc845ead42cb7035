import type { Network } from '../networks/index.ts';
import { topScorers } from '../vector.ts';
import type { Progress } from './basin-table.ts';
import type { Inputs } from './inputs.ts';
import { basinsOf } from './basins.ts';

/** The inputs that two networks answer differently, those nearest to a stored image first. */
export interface Disagreements {
  readonly total: number;
  readonly inputs: Int32Array;
  /** The stored image that each input is nearest to. */
  readonly nearest: Int32Array;
  /** For each network, the first pair with the code that it gave, or −1 for no stored code. */
  readonly answers: readonly Int32Array[];
}

export function disagreements(
  networks: readonly [Network, Network],
  inputs: Inputs,
  progress?: Progress,
): Disagreements {
  const both = networks.map((network, at) =>
    basinsOf(network, inputs, (share) => progress?.((at + share) / 2)),
  );
  const all = inputs.all();
  const found = all.flatMap((input, at) => {
    if (!inputs.exact && at % 64 === 0) progress?.(at / all.length);
    const answers = both.map((basins) => basins.answer(basins.attractorOf(input)));
    if (answers[0] === answers[1]) return [];
    const overlaps = networks[0].memory.image.overlaps(inputs.image(input));
    const [nearest] = topScorers(overlaps);
    return { input, answers, nearest, overlap: overlaps[nearest] };
  });
  found.sort((a, b) => b.overlap - a.overlap || a.nearest - b.nearest);
  return {
    total: all.length,
    inputs: Int32Array.from(found, ({ input }) => input),
    nearest: Int32Array.from(found, ({ nearest }) => nearest),
    answers: networks.map((_, i) => Int32Array.from(found, ({ answers }) => answers[i])),
  };
}
