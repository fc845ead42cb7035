/** A picture as ink levels from 0 (paper) to 1, row by row. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  readonly levels: Float32Array;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Below this range of shades, a picture is of one colour. */
const MIN_CONTRAST = 0.1;

/** The ink in RGBA pixels: their dark parts, or their light ones. What is transparent is paper. */
export function inkOfPixels(
  { width, height, data }: { width: number; height: number; data: ArrayLike<number> },
  light: boolean,
): Ink {
  const shades = new Float32Array(width * height);
  let [least, most, transparent] = [1, 0, false];
  for (let i = 0; i < shades.length; i++) {
    const luma = (0.299 * data[4 * i] + 0.587 * data[4 * i + 1] + 0.114 * data[4 * i + 2]) / 255;
    shades[i] = ((light ? luma : 1 - luma) * data[4 * i + 3]) / 255;
    least = Math.min(least, shades[i]);
    most = Math.max(most, shades[i]);
    transparent ||= data[4 * i + 3] === 0;
  }
  if (most - least < MIN_CONTRAST) {
    // A white drawing on nothing is still a drawing.
    if (transparent && !light) return inkOfPixels({ width, height, data }, true);
    return { width, height, levels: shades.fill(Math.round(most)) };
  }
  // The lightest third is paper, shadows and all; the darkest third is ink.
  const levels = shades.map((shade) =>
    Math.min(1, Math.max(0, (3 * (shade - least)) / (most - least) - 1)),
  );
  return { width, height, levels };
}

/** The share of all ink that may be left outside each edge, so that a speck does not widen the box. */
const SPECKS = 0.002;

function extent(sums: Float64Array, total: number): [start: number, length: number] {
  let [start, end] = [0, sums.length - 1];
  for (let lost = sums[start]; lost <= SPECKS * total; lost += sums[start]) start++;
  for (let lost = sums[end]; lost <= SPECKS * total; lost += sums[end]) end--;
  return [start, end - start + 1];
}

/** The box around the ink; `null` if there is none. */
export function inkBox({ width, height, levels }: Ink): Box | null {
  const [columns, rows] = [new Float64Array(width), new Float64Array(height)];
  levels.forEach((level, i) => {
    columns[i % width] += level;
    rows[Math.floor(i / width)] += level;
  });
  const total = rows.reduce((sum, level) => sum + level, 0);
  if (total === 0) return null;
  const [[left, across], [top, down]] = [extent(columns, total), extent(rows, total)];
  return { left, top, width: across, height: down };
}

export const wholeBox = ({ width, height }: Ink): Box => ({ left: 0, top: 0, width, height });
