import { presentWords } from '../../../i18n/en/present.ts';
import { recallWords } from '../../../i18n/en/recall.ts';
import type { Language } from '../../../i18n/language.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import type { StoringStop } from '../stops.ts';
import { sentences } from './narrator.ts';
import { narratorOf } from './narrators.ts';

export function storingCaption(
  language: Language,
  run: ShownRun,
  { count, added, divided }: StoringStop,
): SlideCaption {
  const words = presentWords(language).storing;
  const { network, model } = run;
  const { pairs, image } = network.memory;
  const way = narratorOf(run).wayOfStoring(run);
  const name = recallWords(language).inFull[network.kind];
  if (way === 'given')
    return {
      title: words.given(name),
      detail: pairs.length > 0 ? words.onlyCompared : words.noPairs,
    };
  if (divided) {
    const divisor = model.scale === 'pairs' ? pairs.length : image.length;
    return { title: words.divided(divisor), detail: words.sameSigns };
  }
  if (count === 0) return { title: words.empty(name), detail: words.before[way] };
  if (added > 1) return { title: words.theRest(added), detail: words.inAll(count) };
  const hasZeroDiagonal =
    (way === 'added' || way === 'counted') &&
    !network.sides.includes('code') &&
    !network.conventions.diagonal;
  return {
    title: words.stored[way](pairLabel(pairs, count - 1)),
    detail: sentences(words.how[way], hasZeroDiagonal && words.zeroDiagonal),
  };
}
