import type { Vector } from './types.ts';

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** to += factor·vector */
export function addScaled(to: Float64Array, factor: number, vector: Float64Array): void {
  for (let i = 0; i < to.length; i++) to[i] += factor * vector[i];
}

export function sum(values: Vector): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function sameVector(a: Vector, b: Vector): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The Hamming distance (n − a·b)/2, in which an unknown neuron counts as half. */
export function distance(a: Vector, b: Vector): number {
  return (a.length - dot(a, b)) / 2;
}

/** The positions at which two vectors differ. */
export function differences(a: Vector, b: Vector): number[] {
  const positions: number[] = [];
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) positions.push(i);
  return positions;
}

/** The opposite value; an unknown neuron stays 0 and never becomes −0. */
export function opposite(value: number): number {
  return 0 - value;
}

export function flipped(vector: Vector, positions: Iterable<number>): number[] {
  const result = Array.from(vector);
  for (const i of positions) result[i] = opposite(result[i]);
  return result;
}

export function range(length: number): number[] {
  const all: number[] = [];
  for (let i = 0; i < length; i++) all.push(i);
  return all;
}

export function transpose(rows: readonly Vector[]): Float64Array[] {
  const height = rows.length;
  const all = new Float64Array(height * rows[0].length);
  rows.forEach((row, r) => {
    for (let c = 0; c < row.length; c++) all[c * height + r] = row[c];
  });
  return range(rows[0].length).map((c) => all.subarray(c * height, (c + 1) * height));
}

/** How many neurons are undecided. */
export const zeroCount = (state: Vector | null) =>
  Array.from(state ?? []).filter((value) => value === 0).length;

/** A state as a string, eight neurons a character. */
export function keyOf(state: Vector): string {
  let key = '';
  for (let first = 0; first < state.length; first += 8) {
    let digits = 0;
    const end = Math.min(first + 8, state.length);
    for (let i = first; i < end; i++) digits = 3 * digits + state[i] + 1;
    key += String.fromCharCode(digits);
  }
  return key;
}

/** The positions of the highest value. */
export function topScorers(values: Float64Array): number[] {
  let best = [0];
  for (let p = 1; p < values.length; p++) {
    if (values[p] > values[best[0]]) best = [p];
    else if (values[p] === values[best[0]]) best.push(p);
  }
  return best;
}
