import {
  dot,
  Neuron,
  notationFor,
  OTHER_LAYER,
  written,
  type Conventions,
  type Layer,
} from '../../engine/index.ts';
import { hebbDivisor } from '../../engine/rules/hebb.ts';
import type { Test } from '../results.ts';
import { bamOf, type Worksheet } from '../worksheet.ts';
import { conventionOf, type Part, type Mistake } from './mistakes.ts';

type Values = readonly number[];

/** A student's numbers, by their place in the written answer. They are multiples of 1/divisor. */
export interface Calculation {
  readonly valueAt: (place: number) => number;
  readonly divisor: number;
}

/** Does what a student did to a stored pattern of this layer, or to the input. */
function mistaken(
  { notation }: Worksheet,
  mistakes: readonly Mistake[],
  layer: Layer,
  place: 'patterns' | 'input',
): (vector: Values) => Values {
  const made = mistakes.filter(
    (mistake) => 'where' in mistake && [place, 'both'].includes(mistake.where),
  );
  const has = (kind: Mistake['kind']) => made.some((mistake) => mistake.kind === kind);
  const grids = { image: notation.image.grid, code: notation.code.grid };
  const order =
    has('by-rows') || has('by-columns') ? notationFor(grids, { byRows: has('by-rows') }) : notation;
  const reversed = layer === 'code' && has('reversed-bits');
  const negated = layer === 'image' && has('negated');
  const zeroOne = made.some(
    (mistake) => mistake.kind === 'zero-one' && mistake.layers.includes(layer),
  );
  return (vector) => {
    const values = written(vector, order[layer]);
    if (reversed) values.reverse();
    return negated ? values.map((x) => -x) : zeroOne ? values.map((x) => (x + 1) / 2) : values;
  };
}

/** The passes of a Hebb BAM up to `pass`, from 0. The engine takes only ±1, and a mistake may give 0. */
function follow(
  rows: Record<Layer, readonly Values[]>,
  { side, probe, pass }: { side: Layer; probe: Values; pass: number },
  neuron: Neuron,
  divisor: number,
) {
  let [from, to] = [rows[side], rows[OTHER_LAYER[side]]];
  let [state, before]: Values[] = [probe, to[0].map(() => (neuron.binary ? -1 : 0))];
  let net: number[] = [];
  for (let at = 0; at <= pass; at++) {
    const signals = state.map((value) => neuron.signal(value));
    const sums = before.map(() => 0);
    for (const [p, target] of to.entries()) {
      const vote = dot(signals, from[p]);
      for (let j = 0; j < sums.length; j++) sums[j] += vote * target[j];
    }
    net = sums.map((sum) => sum / divisor);
    const next = net.map((value, j) => neuron.activate(value, before[j]));
    [state, before, from, to] = [next, state, to, from];
  }
  return { net, state };
}

/** Gives a function that works out W, or a part of one pass, as a student with some mistakes would. */
export function calculator(
  worksheet: Worksheet,
  recall: { test: Test; part: Part; pass: number } | null,
): (mistakes: readonly Mistake[]) => Calculation {
  const { pairs, distortions } = worksheet;
  const [n, k] = [pairs[0].image.length, pairs[0].code.length];
  const own = bamOf(worksheet).conventions;
  // Most guesses share their patterns, which in a large memory take longer to write than to use.
  const known = new Map<string, Values[]>();
  function patterns(layer: Layer, mistakes: readonly Mistake[]): Values[] {
    const key = JSON.stringify([layer, mistakes.filter((mistake) => 'where' in mistake)]);
    const write = () => mistaken(worksheet, mistakes, layer, 'patterns');
    const rows = known.get(key) ?? pairs.map((pair) => pair[layer]).map(write());
    known.set(key, rows);
    const missing = mistakes.find((mistake) => mistake.kind === 'missing-pair');
    return missing ? rows.toSpliced(missing.pair, 1) : rows;
  }

  return (mistakes) => {
    const has = (kind: Mistake['kind']) => mistakes.some((mistake) => mistake.kind === kind);
    const conventions = Object.assign({}, own, ...mistakes.map(conventionOf)) as Conventions;
    const divisor = hebbDivisor(conventions.scale, n, pairs.length);
    const [image, code] = [patterns('image', mistakes), patterns('code', mistakes)];
    if (!recall) {
      const weight = (i: number, j: number) =>
        image.reduce((sum, row, p) => sum + row[i] * code[p][j], 0) / divisor;
      return { divisor, valueAt: (place) => weight(Math.floor(place / k), place % k) };
    }
    const { test, part, pass } = recall;
    const given = has('undistorted') ? distortions[test.index].original : Array.from(test.probe);
    const probe = mistaken(worksheet, mistakes, test.side, 'input')(given);
    const neuron = new Neuron(conventions);
    const { net, state } = follow({ image, code }, { ...test, probe, pass }, neuron, divisor);
    if (part === 'net' ? !has('state-for-net') : has('net-for-state')) {
      const offset = mistakes.find((mistake) => mistake.kind === 'offset')?.by ?? 0;
      return { divisor, valueAt: (place) => net[place] + offset };
    }
    const off = neuron.binary === has('notation') ? -1 : 0;
    return { divisor: 1, valueAt: (place) => (state[place] < 0 ? off : state[place]) };
  };
}
