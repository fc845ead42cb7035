import type { Notation } from '../../engine/index.ts';
import { inLine, type Box } from '../diagram/geometry.ts';
import { HEADING_HEIGHT, type Surface } from '../diagram/surface.ts';

export const BAM_MEASURES = {
  panel: {
    headingHeight: 0,
    pictureShare: 0,
    /** The room from the picture to the pixels' centres, and from the bits' centres to the right edge. */
    leftMargin: 13,
    rightMargin: 52,
    /** What net inputs with decimals add to each margin. */
    decimals: { left: 0, right: 20 },
    pixelRadius: 11,
    bitRadius: 17,
    edgeWidth: 2.8,
    smallType: 12,
    netType: 15,
    netGap: 6,
  },
  slide: {
    headingHeight: HEADING_HEIGHT,
    pictureShare: 0,
    leftMargin: 70,
    rightMargin: 74,
    decimals: { left: 20, right: 20 },
    pixelRadius: 13,
    bitRadius: 17,
    edgeWidth: 5,
    smallType: 15,
    netType: 15,
    netGap: 6,
  },
  wideSlide: {
    headingHeight: HEADING_HEIGHT,
    pictureShare: 0.17,
    leftMargin: 98,
    rightMargin: 178,
    decimals: { left: 20, right: 20 },
    pixelRadius: 20,
    bitRadius: 34,
    edgeWidth: 5,
    smallType: 15,
    netType: 23,
    netGap: 14,
  },
} satisfies Record<Surface, unknown>;

/** The picture takes at most this share of the height. */
const PICTURE_HEIGHT = 0.42;

interface BamRoom extends Box {
  readonly surface: Surface;
  /** The shares of the height that stay free above and below the neurons. */
  readonly above: number;
  readonly below: number;
  readonly hasDecimals: boolean;
}

/** From left to right: the picture, a column of image neurons, and a column of code neurons. */
export function bamLayout(notation: Notation, room: BamRoom) {
  const { width, height, above, below } = room;
  const measures = BAM_MEASURES[room.surface];
  const { rows, cols } = notation.image.grid;
  const decimals = room.hasDecimals ? measures.decimals : { left: 0, right: 0 };
  const pictureWidth = Math.min(
    measures.pictureShare * width,
    (PICTURE_HEIGHT * height * cols) / rows,
  );
  const top = measures.headingHeight + above * height;
  const bottom = (1 - below) * height;
  const left = pictureWidth + measures.leftMargin + decimals.left;
  const right = width - measures.rightMargin - decimals.right;
  return {
    top,
    pictureWidth,
    image: inLine(
      notation.image,
      { x: left, y: top },
      { x: left, y: bottom },
      measures.pixelRadius,
    ),
    code: inLine(notation.code, { x: right, y: top }, { x: right, y: bottom }, measures.bitRadius),
  };
}
