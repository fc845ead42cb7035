import { DIGIT_GRID } from '../engine/index.ts';
import type { Assignment, Variant } from '../workspace/classwork.ts';
import type { Font } from '../workspace/fonts.ts';
import { DEFAULT_CONVENTIONS } from '../workspace/models.ts';
import { VARIANTS, WORKED_EXAMPLE } from '../workspace/variants.ts';
import { digitGlyphs } from './glyphs.ts';

/** By number: the worked example is 0. */
export const LAB_VARIANTS: readonly Variant[] = [WORKED_EXAMPLE, ...VARIANTS].map(
  ({ store, distort }) => ({ store: store.map(String), distort: distort.map(String) }),
);

/** Whether some variant is one of the built-in lab's, whose answers anyone can see among the presets. */
export const hasPublicVariant = ({ variants }: Assignment) =>
  variants.some(({ store }) => LAB_VARIANTS.some((lab) => String(lab.store) === String(store)));

export const builtInLab = (font: Font): Assignment => ({
  title: '',
  aim: '',
  grid: DIGIT_GRID,
  conventions: DEFAULT_CONVENTIONS,
  comparisons: ['hamming'],
  coding: 'binary',
  glyphs: digitGlyphs(font),
  variants: LAB_VARIANTS.slice(1),
  flips: null,
  seed: 0,
  exercise: [],
});
