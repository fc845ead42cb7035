import { dot, range, type Grid } from '../engine/index.ts';
import { thresholdsOf, type FeatureLayout } from './bits.ts';
import type { Components } from './components.ts';
import { along } from './encode.ts';
import type { Curve, Encoder, PictureLayout } from './encoder.ts';
import { NORMAL_PICTURE } from './normalise.ts';
import type { Span } from './statistics.ts';

interface Fitted {
  readonly picture: PictureLayout | null;
  readonly curves: readonly Curve[];
  readonly pca: Components | null;
  readonly kept: readonly number[];
  readonly span: Span;
  readonly layout: FeatureLayout;
}

/** The raw value that a curve takes to `scaled`. */
export function unscale(curve: Curve, scaled: number): number {
  const inverse = curve.map(([raw, value]) => [value, raw] as const);
  return along(inverse, scaled);
}

function rawCut(curve: Curve, cut: number): number | null {
  if (cut > curve[curve.length - 1][1]) return null;
  return cut < curve[0][1] ? -Number.MAX_VALUE : unscale(curve, cut);
}

/** Seven digits keep the largest encoder near a megabyte and a half of JSON. */
const short = (values: Float64Array) =>
  Array.from(values, (value) => Number(value.toPrecision(7)) + 0);

export function encoderOf({ picture, curves, pca, kept, span, layout }: Fitted): Encoder {
  const { rows, cols, depth } = layout.grid;
  const cuts = thresholdsOf(depth).map((share) => span.low + share * (span.high - span.low));
  const components = pca ? kept.map((k) => short(pca.components[k])) : [];
  const cells = range(rows * cols).map((cell) => {
    const at = layout.cells.indexOf(cell);
    if (at < 0) return { feature: 0, cuts: cuts.map(() => null) };
    if (!pca) return { feature: kept[at], cuts: cuts.map((cut) => rawCut(curves[kept[at]], cut)) };
    // w·(x − mean) ≥ cut is w·x ≥ cut + w·mean.
    const offset = dot(components[at], pca.means);
    return { feature: at, cuts: cuts.map((cut) => cut + offset) };
  });
  const kernel = pca?.kernel && { ...pca.kernel, landmarks: pca.kernel.landmarks.map(short) };
  return { picture, projection: pca && { curves, components, ...(kernel && { kernel }) }, cells };
}

/**
 * Stands in for the encoder of a memory in shades of grey that came without one, as in a link. On
 * the grid of normalised pictures it normalises too, which needs nothing fitted.
 */
export function shadesEncoder({ rows, cols, depth }: Grid): Encoder {
  const normalised = rows === NORMAL_PICTURE.rows && cols === NORMAL_PICTURE.cols;
  const cuts = thresholdsOf(depth).map((share) => share * NORMAL_PICTURE.ink);
  return {
    picture: { ...NORMAL_PICTURE, rows, cols, normalised },
    projection: null,
    cells: range(rows * cols).map((feature) => ({ feature, cuts })),
  };
}
