import { LIMITS, type EngineFault } from './limits.ts';
import type { Layer } from './types.ts';

/** A typed W: `weights[i][j]` is from neuron i to neuron j, so that net = x·W. */
export type GivenWeights = readonly (readonly number[])[];

/** Whether a typed number is one that the networks can compute with. */
export const isGivenValue = (value: unknown) =>
  typeof value === 'number' && Math.abs(value) <= LIMITS.givenValue;

/**
 * What is wrong with a W that leads from the image to the layer `to`; `null` if nothing is.
 * `sizes` are the layers' lengths, where something other than W decides them.
 */
export function matrixFault(
  weights: GivenWeights | null | undefined,
  to: Layer,
  sizes?: Readonly<Record<Layer, number>>,
): EngineFault | null {
  if (!weights?.some((row) => row.length > 0)) return { code: 'weights-missing' };
  const [rows, columns] = [weights.length, weights[0].length];
  if (Math.max(rows, columns) > LIMITS.givenSide) {
    return { code: 'weights-too-large', rows, columns, limit: LIMITS.givenSide };
  }
  for (const [i, values] of weights.entries()) {
    const row = i + 1;
    if (values.length !== columns) {
      return { code: 'weights-ragged', row, length: values.length, expected: columns };
    }
    const bad = values.findIndex((value) => !isGivenValue(value));
    if (bad >= 0) {
      const value = String(values[bad]);
      return { code: 'weights-value', row, column: bad + 1, value, limit: LIMITS.givenValue };
    }
  }
  const needed = sizes ?? { image: rows, code: columns };
  if (rows === needed.image && columns === needed[to]) return null;
  const [neededRows, neededColumns] = [needed.image, needed[to]];
  return { code: 'weights-wrong-size', rows, columns, neededRows, neededColumns };
}
