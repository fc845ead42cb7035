import { MINUS_RGB, PLUS_RGB, tintOpacity } from './scale.ts';

export interface HeatValues {
  readonly rows: number;
  readonly cols: number;
  readonly valueAt: (row: number, col: number) => number;
  /** The size of value that gets the full colour. */
  readonly limit: number;
}

/** Colours `width` × `height` pixels from the cells that `rowAt` and `colAt` put under them. */
export function heatPixels(
  { valueAt, limit }: HeatValues,
  width: number,
  height: number,
  rowAt: (y: number) => number,
  colAt: (x: number) => number,
  most = 1,
): ImageData {
  const pixels = new ImageData(width, height);
  const { data } = pixels;
  for (let y = 0, at = 0; y < height; y++) {
    const row = rowAt(y);
    for (let x = 0; x < width; x++) {
      const value = valueAt(row, colAt(x));
      const colour = value < 0 ? MINUS_RGB : PLUS_RGB;
      data[at++] = colour[0];
      data[at++] = colour[1];
      data[at++] = colour[2];
      data[at++] = 255 * tintOpacity(value, limit, most);
    }
  }
  return pixels;
}
