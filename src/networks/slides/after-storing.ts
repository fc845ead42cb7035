import { buildNetwork, recallOf, withUsual } from '../../engine/index.ts';
import type { ShownRun } from '../runs/run.ts';

/** The network that holds the first `count` pairs, with the last of them on its neurons. With none, it is all undecided. */
export function afterStoring(run: ShownRun, count: number): ShownRun {
  const { pairs } = run.network.memory;
  const held = pairs.slice(0, Math.max(1, count));
  const network =
    count > pairs.length ? run.network : buildNetwork(held, withUsual(run.model, ['scale']));
  const shown = (layer: 'image' | 'code') =>
    Array.from(held[held.length - 1][layer], (value) => (count === 0 ? 0 : value));
  const query = { side: 'image', probe: shown('image'), startCode: shown('code') } as const;
  return { ...run, ...query, network, origin: null, result: recallOf(network, query) };
}
