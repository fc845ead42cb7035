import { conventionsIn, isLinked, RULES, type Model } from '../../../engine/index.ts';
import { presentWords } from '../../../i18n/en/present.ts';
import type { Language } from '../../../i18n/language.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';

/** Hebb's weights are summed first, and divided in a stop of their own. */
const isScaled = (model: Model) =>
  conventionsIn(model).includes('scale') && (model.scale ?? 'none') !== 'none';

/** Storing stops before the first pair, after each, and after any division. */
export const storingLength = ({ network, model }: ShownRun) =>
  network.memory.pairs.length + 1 + Number(isScaled(model));

export function storingCaption(
  language: Language,
  { network, model }: ShownRun,
  count: number,
): SlideCaption {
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
