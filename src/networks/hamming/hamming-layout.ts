import type { LayerNotation } from '../../engine/index.ts';
import { imageLayout } from '../../ui/grid/cells.ts';
import { inLine, MOST_NEURONS, type Box } from '../diagram/geometry.ts';
import type { Plot } from '../diagram/heat-tile.tsx';
import type { Surface } from '../diagram/surface.ts';

/** `namesWidth` is the room on the left for the layers' names. */
const SMALL = { type: 13, namesWidth: 0, edgeWidth: 1.6 };

export const HAMMING_MEASURES: Record<Surface, typeof SMALL> = {
  panel: SMALL,
  slide: SMALL,
  wideSlide: { type: 17, namesWidth: 112, edgeWidth: 2.4 },
};

/** Shares of the height: the input's picture, the top of the stored images, and their pictures. */
const SHARE = { input: 0.14, storedTop: 0.26, stored: 0.13 };

/** A stored image's share of its neuron's column. */
const STORED_WIDTH = 0.62;
const GAP_TO_MAXNET = 8;

const NEURONS = { least: 3, most: 10, width: 32 };

/** How many of MAXNET's neurons fit across. */
export const competitorsThatFit = (width: number) =>
  Math.max(NEURONS.least, Math.min(NEURONS.most, Math.floor(width / NEURONS.width)));

/** From the top down: the input, as neurons or as a picture; `count` stored images; and MAXNET. */
export function hammingLayout(notation: LayerNotation, box: Box, surface: Surface, count: number) {
  const { type, namesWidth: left } = HAMMING_MEASURES[surface];
  const { width, height } = box;
  const { order } = notation;
  const grid = imageLayout(notation.grid);
  const plot = (x: number, y: number, across: number, down: number): Plot => {
    const pitch = Math.min(across / grid.cols, down / grid.rows);
    return { grid, pitch, x: x - (pitch * grid.cols) / 2, y };
  };
  const inputLine = type + 2;
  const middle = (left + width) / 2;
  const picture =
    order.length > MOST_NEURONS ? plot(middle, 0, width / 2, SHARE.input * height) : null;
  const inputs = inLine(
    notation,
    { x: left, y: inputLine },
    { x: width, y: inputLine },
    type * 0.95,
  );

  const pitch = (width - left) / Math.max(1, count);
  const storedTop = SHARE.storedTop * height;
  const storedAt = (x: number) => plot(x, storedTop, STORED_WIDTH * pitch, SHARE.stored * height);
  const storedHeight = storedAt(0).pitch * grid.rows;
  const columns = Array.from({ length: count }, (_, at) => left + (at + 0.5) * pitch);
  return {
    picture,
    inputs,
    /** Where the edges start. A picture has one to each stored image. */
    starts: picture ? [{ x: middle, y: picture.pitch * grid.rows }] : inputs.points,
    columns,
    pitch,
    stored: columns.map(storedAt),
    inputLine,
    storedLine: storedTop + storedHeight / 2,
    maxnetTop: storedTop + storedHeight + GAP_TO_MAXNET,
  };
}
