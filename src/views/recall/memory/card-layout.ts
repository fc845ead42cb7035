import type { Grid } from '../../../engine/index.ts';
import { codeLayout } from '../../../ui/grid/cells.ts';
import { BUTTON_PITCH, pitchToFit } from '../../../ui/grid/pixel-grid.tsx';

/** Cells under this size are too small to draw on, so the card opens a larger editor. */
const SMALLEST_TO_DRAW = 12;
const MOST_BITS_IN_PLACE = 16;

/** Every card has the same size, so that a long row of them can be windowed. */
export function cardLayout(grid: Grid, bits: number) {
  const pitch = pitchToFit(grid, 128, 120, BUTTON_PITCH);
  const imageSize = pitch >= SMALLEST_TO_DRAW ? pitch * Math.max(grid.rows, grid.cols) : 112;
  const code =
    bits <= MOST_BITS_IN_PLACE ? codeLayout(bits, bits <= 5 ? 5 : Math.ceil(bits / 2)) : null;
  const imageWidth = (imageSize * grid.cols) / Math.max(grid.rows, grid.cols);
  const factsWidth = Math.max(120, code ? code.cols * BUTTON_PITCH : 168);
  return {
    pitch: pitch >= SMALLEST_TO_DRAW ? pitch : null,
    imageSize,
    code,
    width: Math.ceil(imageWidth + factsWidth) + 26,
  };
}

export type CardLayout = ReturnType<typeof cardLayout>;
