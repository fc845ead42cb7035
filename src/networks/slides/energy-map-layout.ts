import type { Plane } from '../../engine/energy/plane.ts';
import type { Grid } from '../../engine/index.ts';
import type { Box, Point } from '../diagram/geometry.ts';

/** A corner's picture is at most so high, and at most this share of the map's width. */
const CORNER = { height: 46, ofWidth: 0.2 };

/** In the app's pixels: a line of words, the gap round the cells, and the strip of the axis that points down. */
export const [LINE, GAP, AXIS] = [18, 6, 20];

/** The cells, between two bands that hold the corners' pictures and two lines of words each. */
export function energyMapLayout({ width, height }: Box, { rows, cols }: Plane, grid: Grid) {
  const pixel = Math.min(CORNER.height / grid.rows, (CORNER.ofWidth * width) / grid.cols);
  const corner = { width: pixel * grid.cols, height: pixel * grid.rows };
  const band = Math.max(2 * LINE, corner.height) + GAP;
  const [left, right, top, bottom] = [AXIS, width, band, height - band];
  const cell = { width: (right - left) / cols, height: (bottom - top) / rows };
  const side = Math.min(cell.width, cell.height);
  const seam = Math.min(2, side / 10);

  const centreOf = (at: number): Point => ({
    x: left + ((at % cols) + 0.5) * cell.width,
    y: top + (Math.floor(at / cols) + 0.5) * cell.height,
  });
  const rectangleOf = (at: number) => ({
    x: centreOf(at).x - (cell.width - seam) / 2,
    y: centreOf(at).y - (cell.height - seam) / 2,
    width: cell.width - seam,
    height: cell.height - seam,
    rx: Math.min(4, side / 6),
  });
  function cellAt({ x, y }: Point): number | null {
    const [row, col] = [Math.floor((y - top) / cell.height), Math.floor((x - left) / cell.width)];
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
  }
  return { left, right, top, bottom, corner, cell, side, centreOf, rectangleOf, cellAt };
}

export type EnergyMapLayout = ReturnType<typeof energyMapLayout>;
