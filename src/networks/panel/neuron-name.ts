import type { Layer, Notation } from '../../engine/index.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import type { Language } from '../../i18n/language.ts';

/** A neuron by its number on screen. It is called a pixel only where a pixel has one neuron. */
export function neuronName(language: Language, notation: Notation, layer: Layer, number: number) {
  if (layer === 'code') return commonWords(language).bit(number);
  return notation.image.grid.depth > 1
    ? recallWords(language).neuron(number)
    : commonWords(language).pixel(number);
}
