import type { Patterns } from '../packed/patterns.ts';
import { MANY_PAIRS, runningProduct } from '../packed/running-product.ts';
import { addScaled, transpose } from '../vector.ts';
import type { Link, Weights } from './link.ts';

function dotKey(x: Int8Array, key: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * key[i];
  return sum;
}

interface LinearOptions {
  /** K, one row a pair, where the keys are not the source rows themselves. Asked for on first use. */
  readonly keys?: () => Weights;
  readonly divisor?: number;
}

/**
 * W = KᵀB / divisor. Since x·W = (x·Kᵀ)·B, each pair votes for its target with its overlap, and
 * recall needs no matrix.
 */
export function linearLink(
  source: Patterns,
  target: Patterns,
  { keys, divisor = 1 }: LinearOptions,
): Link {
  const pairCount = source.rows.length;
  const buffers = { overlaps: new Float64Array(pairCount), net: new Float64Array(target.length) };
  const rows: Float64Array[] = [];
  let keyColumns: Weights | undefined;

  function scaled(values: Float64Array): Float64Array {
    if (divisor !== 1) for (let i = 0; i < values.length; i++) values[i] /= divisor;
    return values;
  }

  function overlaps(x: Int8Array, out: Float64Array = new Float64Array(pairCount)): Float64Array {
    if (!keys) return source.overlaps(x, out);
    const all = keys();
    for (let p = 0; p < pairCount; p++) out[p] = dotKey(x, all[p]);
    return out;
  }

  const wholeNumbers = !keys && divisor === 1;

  return {
    source,
    target,
    net:
      wholeNumbers && pairCount >= MANY_PAIRS
        ? runningProduct(source, target)
        : (x) => scaled(target.combine(overlaps(x, buffers.overlaps), buffers.net)),
    voting: { overlaps, votes: (x) => scaled(overlaps(x)), voteByLag: null },
    matrix: {
      at(i, j) {
        const all = keys?.() ?? source.rows;
        let sum = 0;
        for (let p = 0; p < pairCount; p++) sum += all[p][i] * target.rows[p][j];
        return sum / divisor;
      },
      row(i) {
        keyColumns ??= keys ? transpose(keys()) : source.columns;
        return (rows[i] ??= scaled(target.combine(keyColumns[i])));
      },
      column(j) {
        const signs = Float64Array.from(target.rows, (row) => row[j]);
        if (!keys) return scaled(source.combine(signs));
        const column = new Float64Array(source.length);
        keys().forEach((key, p) => addScaled(column, signs[p], key));
        return scaled(column);
      },
      terms: (i, j) =>
        (keys?.() ?? source.rows).map((key, p) => (key[i] * target.rows[p][j]) / divisor),
    },
  };
}
