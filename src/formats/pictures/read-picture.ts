import { LIMITS, range } from '../../engine/index.ts';
import type { Size } from '../layout.ts';
import { findFigure, type Figure } from './find-figure.ts';
import { centredFrame, coverage, snappedFrame, thumbnail, type Thumbnail } from './fit.ts';
import { partOf, wholeBox, type Box, type Ink, type Shades } from './shades.ts';
import { edgeOf } from './paper.ts';

export interface PictureOptions {
  /** Whether the ink is the light part; it is noticed, unless given. */
  readonly light?: boolean;
  /** The part to look at, in shares of the picture's sides. */
  readonly crop?: Box;
  /** Lays the grid over all of that part, margins included. */
  readonly margins?: boolean;
  /** Keeps the proportions exactly, and the pen of handwriting, as an encoder expects. */
  readonly handwriting?: boolean;
}

/** A picture on a grid, and the steps between. */
export interface Fitted {
  /** Column by column. */
  readonly levels: number[];
  readonly cropped: Thumbnail;
  /** Where the figure is, with a margin, in shares of the picture's sides. */
  readonly found: Box;
  readonly light: boolean;
}

/** A pen's width, in cells and, for an encoder, in heights of the figure. */
const PEN = { cells: 0.85, handwriting: 0.14 };

/** A figure's own part of the picture, with its strokes made wider by `radius` on each side. */
function widened({ ink, box }: Figure, radius: number): Ink {
  const rim = Math.ceil(radius);
  const [width, height] = [box.width + 2 * rim, box.height + 2 * rim];
  const far = new Float32Array(width * height).fill(Infinity);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      if (ink.levels[(box.top + y) * ink.width + box.left + x])
        far[(y + rim) * width + x + rim] = 0;
    }
  }
  // The distance to the nearest ink, by a pass down and a pass up (a chamfer transform).
  for (const way of [1, -1]) {
    for (let n = 0, i = way > 0 ? 0 : far.length - 1; n < far.length; n++, i += way) {
      const [before, after, above] = [n % width > 0, n % width < width - 1, i - way * width];
      if (before) far[i] = Math.min(far[i], far[i - way] + 1);
      if (n < width) continue;
      const corner = Math.min(
        before ? far[above - way] : Infinity,
        after ? far[above + way] : Infinity,
      );
      far[i] = Math.min(far[i], far[above] + 1, corner + Math.SQRT2);
    }
  }
  return {
    width,
    height,
    levels: far.map((distance) => Math.min(1, Math.max(0, radius + 1 - distance))),
  };
}

const WHOLE: Box = { left: 0, top: 0, width: 1, height: 1 };

/** A picture small enough to be a grid, as it is. Its ink is light only where dark is all around. */
export function pixelForPixel(picture: Shades, options: PictureOptions): Fitted | undefined {
  const { width, height, shades } = picture;
  if (Math.max(width, height) > LIMITS.side) return undefined;
  const [darkest, lightest] = [Math.min(...shades), Math.max(...shades)];
  const middle = lightest - darkest < 32 ? 128 : (darkest + lightest) / 2;
  const framed = Math.min(width, height) > 11 && edgeOf(picture).every((i) => shades[i] < middle);
  const light =
    options.light ??
    (framed && shades.filter((shade) => shade < middle).length > shades.length / 2);
  const levels = range(shades.length).map((i) =>
    Number(shades[(i % height) * width + Math.floor(i / height)] < middle !== light),
  );
  return { levels, cropped: { rows: height, cols: width, levels }, found: WHOLE, light };
}

/** The figure in a picture, fitted to a grid. A thin stroke is widened to a cell, so that it stays whole. */
export function readPicture(
  picture: Shades,
  grid: Size,
  options: PictureOptions,
): Fitted | undefined {
  const { crop = WHOLE, handwriting } = options;
  const [left, top] = [
    Math.floor(crop.left * picture.width),
    Math.floor(crop.top * picture.height),
  ];
  const width = Math.max(1, Math.min(picture.width - left, Math.round(crop.width * picture.width)));
  const height = Math.max(
    1,
    Math.min(picture.height - top, Math.round(crop.height * picture.height)),
  );
  const figure = findFigure(partOf(picture, { left, top, width, height }), options.light);
  if (!figure) return undefined;

  const { box, thickness, light } = figure;
  const whole = options.margins;
  const spanned = whole ? wholeBox(figure.ink) : box;
  const pitch = Math.max(spanned.width / grid.cols, spanned.height / grid.rows);
  const pen = handwriting ? PEN.handwriting * box.height : PEN.cells * pitch;
  // By its outline, a drawing made of cells seems two thirds as thick as it is.
  const radius = pen > 1.4 * thickness && pitch > 1 ? (pen - thickness) / 2 : 0;
  const ink = widened(figure, radius);
  const rim = Math.ceil(radius);
  // The grid's edge runs through the added ink, which keeps a digit's corners in the corner cells.
  const inset = rim - radius * 0.75;
  const target = whole
    ? { left: rim - box.left, top: rim - box.top, width, height }
    : { left: inset, top: inset, width: ink.width - 2 * inset, height: ink.height - 2 * inset };
  const levels = coverage(ink, (handwriting ? centredFrame : snappedFrame)(target, grid), grid);

  const margin = Math.max(box.width, box.height) / 8;
  const [x, y] = [Math.max(0, left + box.left - margin), Math.max(0, top + box.top - margin)];
  const found = {
    left: x / picture.width,
    top: y / picture.height,
    width: (Math.min(picture.width, left + box.left + box.width + margin) - x) / picture.width,
    height: (Math.min(picture.height, top + box.top + box.height + margin) - y) / picture.height,
  };
  return { levels, cropped: thumbnail(ink, target), found, light };
}
