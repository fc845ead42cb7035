import {
  buildNetwork,
  conventionsIn,
  isLinked,
  recallOf,
  RULES,
  withUsual,
  type Model,
} from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import type { Language } from '../../i18n/language.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Caption } from './captions.ts';

/** Hebb's weights are summed first, and divided in a stop of their own. */
const isScaled = (model: Model) =>
  conventionsIn(model).includes('scale') && (model.scale ?? 'none') !== 'none';

/** Storing stops before the first pair, after each, and after any division. */
export const storingLength = ({ network, model }: ShownRun) =>
  network.memory.pairs.length + 1 + Number(isScaled(model));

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

export function storingCaption(
  language: Language,
  { network, model }: ShownRun,
  count: number,
): Caption {
  const words = presentWords(language).storing;
  const { pairs, image } = network.memory;
  const manner = !isLinked(network)
    ? 'unit'
    : !network.link.matrix
      ? 'kept'
      : RULES[network.rule].learn
        ? 'refitted'
        : 'added';
  if (count === 0) return { title: words.empty, detail: words.before[manner] };
  if (count > pairs.length) {
    return {
      title: words.divided(model.scale === 'pairs' ? pairs.length : image.length),
      detail: words.sameSigns,
    };
  }
  return { title: words.stored[manner](pairLabel(pairs, count - 1)), detail: words.how[manner] };
}
