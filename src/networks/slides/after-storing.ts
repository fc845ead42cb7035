import {
  buildNetwork,
  conventionsIn,
  recallOf,
  withUsual,
  type Model,
} from '../../engine/index.ts';
import type { ShownRun } from '../runs/run.ts';

/** Whether the weights are divided once they have been summed. */
export const isScaled = (model: Model) =>
  conventionsIn(model).includes('scale') && (model.scale ?? 'none') !== 'none';

/**
 * The network that holds the first `count` pairs, with the last of them on its neurons. With none,
 * its neurons are all undecided. Its weights are plain sums unless they are `divided`.
 */
export function afterStoring(run: ShownRun, count: number, divided = false): ShownRun {
  const { pairs } = run.network.memory;
  const held = pairs.slice(0, Math.max(1, count));
  const finished = count === pairs.length && (divided || !isScaled(run.model));
  const network = finished ? run.network : buildNetwork(held, withUsual(run.model, ['scale']));
  const shown = (layer: 'image' | 'code') =>
    Array.from(held[held.length - 1][layer], (value) => (count === 0 ? 0 : value));
  const query = { side: 'image', probe: shown('image'), startCode: shown('code') } as const;
  return { ...run, ...query, network, origin: null, result: recallOf(network, query) };
}
