import type { Box } from './geometry.ts';

/** Where a diagram is shown. Each diagram has a table of measurements by surface, in the app's own pixels. */
export type Surface = 'panel' | 'slide' | 'wideSlide';

/** From this width on, a slide has room for larger type, and for a picture beside the neurons. */
const WIDE = 520;

export function surfaceOf({ captioned, box }: { captioned?: boolean; box: Box }): Surface {
  if (!captioned) return 'panel';
  return box.width >= WIDE ? 'wideSlide' : 'slide';
}

/** On a slide, the height of the headings above a diagram, which makes its picture level with the input. */
export const HEADING_HEIGHT = 36;
export const HEADING_LINE = 10;
export const HEADING_TYPE = 15;

/** The type of a diagram that shows its layers as pictures, and the height of its heading. */
export const PICTURE_MEASURES = {
  panel: { type: 12, headingHeight: 27, levelWithInput: false },
  slide: { type: 12, headingHeight: 27, levelWithInput: true },
  wideSlide: { type: 16, headingHeight: HEADING_HEIGHT, levelWithInput: true },
} satisfies Record<Surface, unknown>;
