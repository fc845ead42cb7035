import { dot, range } from '../engine/index.ts';
import { thresholdsOf, type Layout } from './bits.ts';
import { along } from './encode.ts';
import type { Curve, Encoder, PictureLayout } from './encoder.ts';
import type { Pca } from './pca.ts';
import type { Span } from './statistics.ts';

interface Fitted {
  readonly picture: PictureLayout | null;
  readonly curves: readonly Curve[];
  readonly pca: Pca | null;
  readonly kept: readonly number[];
  readonly span: Span;
  readonly layout: Layout;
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

/** Seven decimals keep the largest encoder near a megabyte of JSON. */
const short = (weight: number) => Math.round(weight * 1e7) / 1e7 + 0;

export function encoderOf({ picture, curves, pca, kept, span, layout }: Fitted): Encoder {
  const { rows, cols, depth } = layout.grid;
  const cuts = thresholdsOf(depth).map((share) => span.low + share * (span.high - span.low));
  const components = pca ? kept.map((k) => Array.from(pca.components[k], short)) : [];
  const cells = range(rows * cols).map((cell) => {
    const at = layout.cells.indexOf(cell);
    if (at < 0) return { feature: 0, cuts: cuts.map(() => null) };
    if (!pca) return { feature: kept[at], cuts: cuts.map((cut) => rawCut(curves[kept[at]], cut)) };
    // w·(x − mean) ≥ cut is w·x ≥ cut + w·mean.
    const offset = dot(components[at], pca.means);
    return { feature: at, cuts: cuts.map((cut) => cut + offset) };
  });
  return { picture, projection: pca && { curves, components }, cells };
}
