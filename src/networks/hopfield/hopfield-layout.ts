import type { LayerNotation } from '../../engine/index.ts';
import { imageLayout } from '../../ui/grid/cells.ts';
import { inRing, type Box } from '../diagram/geometry.ts';
import type { Plot } from '../diagram/heat-tile.tsx';
import { HEADING_HEIGHT, type Surface } from '../diagram/surface.ts';

const ON_A_SLIDE = {
  /** The room outside the ring, for the neurons' numbers. */
  margin: 26,
  radius: 22,
  edgeWidth: 4.5,
  numberType: 15,
  netType: 23,
  /** The picture's share of its column's width, and its top. With none, it is centred. */
  pictureShare: 0.9,
  pictureTop: HEADING_HEIGHT as number | null,
};

export const HOPFIELD_MEASURES: Record<Surface, typeof ON_A_SLIDE> = {
  panel: {
    margin: 17,
    radius: 20,
    edgeWidth: 2.6,
    numberType: 11,
    netType: 13,
    pictureShare: 0.72,
    pictureTop: null,
  },
  slide: ON_A_SLIDE,
  wideSlide: ON_A_SLIDE,
};

/** The picture's column takes what the ring leaves, within these shares of the width. */
const COLUMN = { least: 0.2, most: 0.3 };

/** A neuron's greatest radius, as a share of the ring's. */
const NEURON_SHARE = 0.12;

/** The picture takes at most this share of the height. */
const PICTURE_HEIGHT = 0.45;

/** The state as a picture on the left, and the ring of neurons on the right. */
export function hopfieldLayout(notation: LayerNotation, { width, height }: Box, surface: Surface) {
  const { margin, radius, pictureShare, pictureTop } = HOPFIELD_MEASURES[surface];
  const grid = imageLayout(notation.grid);
  const column = Math.max(COLUMN.least * width, Math.min(COLUMN.most * width, width - height));
  const pitch = Math.min(
    (pictureShare * column) / grid.cols,
    (PICTURE_HEIGHT * height) / grid.rows,
  );
  const picture: Plot = {
    grid,
    pitch,
    x: (column - pitch * grid.cols) / 2,
    y: pictureTop ?? (height - pitch * grid.rows) / 2,
  };
  const centre = { x: (width + column) / 2, y: height / 2 };
  const reach = Math.min(width - column, height) / 2 - margin;
  return {
    column,
    picture,
    centre,
    reach,
    ring: inRing(notation, centre, reach, Math.min(radius, NEURON_SHARE * reach)),
  };
}
