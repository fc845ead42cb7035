import type { Patterns } from './patterns.ts';

/** Adding one row of W takes about as long as a whole product spends on this many pairs. */
const PAIRS_A_ROW = 4;

/** With fewer pairs than this, a whole product is quick anyway. */
export const MANY_PAIRS = 32;

/**
 * Gives x·W, where W = AᵀB, for one x after another. Late in a recall only a few neurons change,
 * so it corrects the last product by their rows of W. Being whole numbers, the sums stay exact.
 * This nearly halves the wait for Robustness on the largest memories.
 */
export function runningProduct(A: Patterns, B: Patterns): (x: Int8Array) => Float64Array {
  const overlaps = new Float64Array(A.rows.length);
  const product = new Float64Array(B.length);
  const last = new Int8Array(A.length);
  const mostChanges = A.rows.length / PAIRS_A_ROW;
  const rows: Int16Array[] = [];
  let productsSoFar = 0;

  /** The neurons that differ from last time; `null` if a whole product would be quicker. */
  function fewChanges(x: Int8Array): number[] | null {
    // A row costs a whole product to make, which a single recall would not win back.
    if (productsSoFar < A.length) return null;
    const changed: number[] = [];
    for (let i = 0; i < x.length; i++) {
      if (x[i] !== last[i] && changed.push(i) > mostChanges) return null;
    }
    return changed;
  }

  function addRow(i: number, factor: number): void {
    const row = (rows[i] ??= new Int16Array(B.combine(A.columns[i])));
    for (let j = 0; j < product.length; j++) product[j] += factor * row[j];
  }

  return (x) => {
    const changed = fewChanges(x);
    if (changed) for (const i of changed) addRow(i, x[i] - last[i]);
    else B.combine(A.overlaps(x, overlaps), product);
    last.set(x);
    productsSoFar++;
    return product;
  };
}
