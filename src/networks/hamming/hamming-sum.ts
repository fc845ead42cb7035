import type { Hamming } from '../../engine/index.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Address } from '../sums/address.ts';
import { only, type Sum } from '../sums/sum.ts';
import { maxnetSum } from './maxnet-sum.ts';

/** The sum at an address; `null` where an edit has taken that number away. */
export function hammingSum(run: ShownRun<Hamming>, address: Address): Sum | null {
  const { network, probe, result, notation } = run;
  const { memory, bias, epsilon, conventions } = network;
  const { numbers } = notation.image;
  const ofPair = (pair: number, value: number) =>
    memory.pairs.map((_, p) => (p === pair ? value : undefined));
  const plain = { address, terms: [], over: 'pairs' } as const;

  if (address.of === 'unit') {
    const { layer, unit } = address;
    if (layer !== 'image' || unit >= probe.length) return null;
    const light = { marks: { image: only(probe.length, unit) } };
    return { ...plain, name: `x_{${numbers[unit]}}`, total: probe[unit], light };
  }
  if (address.of === 'weight') {
    const { row, col } = address;
    if (row >= memory.pairs.length || col >= probe.length) return null;
    const total = conventions.gain * memory.image.rows[row][col];
    const marks = { image: only(probe.length, col) };
    const stored = `s_{${row + 1},${numbers[col]}}`;
    const formula = conventions.gain === 0.5 ? `${stored}/2` : `g·${stored}`;
    const light = { marks, stored: marks, pairs: ofPair(row, total) };
    return { ...plain, pair: row, name: `w_{${numbers[col]},${row + 1}}`, formula, total, light };
  }

  const sum = maxnetSum(result.steps, epsilon, address);
  if (!sum) return null;
  const { step, unit } = address;
  if (step > 0) return { ...sum, pair: unit };
  const image = Array.from(network.weights[unit], (weight, i) => probe[i] * weight);
  return {
    ...sum,
    pair: unit,
    formula: `Σ x_{i}·w_{i,${unit + 1}} + b`,
    terms: image,
    over: 'image',
    extra: { of: 'bias', value: bias },
    light: { terms: { image }, pairs: ofPair(unit, sum.total) },
  };
}
