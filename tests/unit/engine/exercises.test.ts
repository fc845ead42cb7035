import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bam,
  buildNetwork,
  conventionsIn,
  hamming,
  hopfield,
  maxnet,
  modelFrom,
  randomPatterns,
  robustness,
  weightsFault,
} from '../../../src/engine/index.ts';
import {
  canListStableStates,
  stableRows,
  stableStateAt,
} from '../../../src/engine/stable-states.ts';
import { memories, SEEDED } from '../../support/arbitraries.ts';
import { binary, dot, hebb, transposed } from '../../support/by-hand.ts';

const stableStates = (network) => stableRows(network).map((row) => stableStateAt(network, row));

const given = (weights, more = {}) => ({ rule: 'given', weights, ...more });
const zeros = (rows, columns) => Array.from({ length: rows }, () => Array(columns).fill(0));
const listed = (rows) => rows.map((row) => [...row]);
const allStates = (n) =>
  n === 0 ? [[]] : [1, -1].flatMap((x) => allStates(n - 1).map((rest) => [x, ...rest]));
const matrices = (rows, columns) =>
  fc.array(fc.array(fc.integer({ min: -2, max: 2 }), { minLength: columns, maxLength: columns }), {
    minLength: rows,
    maxLength: rows,
  });
const sides = fc.integer({ min: 1, max: 4 });

describe('given weights', () => {
  const pair = { label: 'a', image: [1, -1], code: [1] };

  test.each([
    [/weights missing/, () => bam([], { rule: 'given' })],
    [/weights missing/, () => hopfield([pair], given([[]]))],
    [/ragged.*row: 2, length: 1, expected: 2/, () => bam([], given([[1, 2], [3]]))],
    [/value.*row: 1, column: 2, value: NaN/, () => bam([], given([[1, NaN]]))],
    [/value.*Infinity/, () => hopfield([], given([[Infinity]]))],
    [/too large.*33/, () => bam([], given(zeros(2, 33)))],
    [/wrong size.*neededRows: 2, neededColumns: 2/, () => hopfield([], given(zeros(2, 3)))],
    [/wrong size.*neededRows: 2, neededColumns: 1/, () => bam([pair], given(zeros(2, 2)))],
    [/empty memory/, () => hopfield([], { weights: [[0]] })],
    [/empty memory/, () => hamming([], given([[0]]))],
    [/activations count.*0/, () => maxnet([])],
    [/activations count.*257/, () => maxnet(Array(257).fill(1))],
    [/activation value.*position: 2/, () => maxnet([1, NaN])],
  ])('refuses with %s', (message, run) => {
    expect(run).toThrow(message);
  });

  test('a fault can be asked for without building', () => {
    expect(weightsFault('bam', zeros(32, 32))).toBeNull();
    expect(weightsFault('hopfield', zeros(3, 3), { image: 3, code: 9 })).toBeNull();
    expect(weightsFault('bam', zeros(3, 3), { image: 3, code: 9 })).toMatchObject({
      neededColumns: 9,
    });
  });

  test('a Hopfield W is used whole and unscaled, and its model builds it again', () => {
    const weights = [
      [2, 1],
      [-3, -1],
    ];
    const network = hopfield([], given(weights, { scale: 'pixels', diagonal: false }));
    expect(listed(network.weights)).toEqual(weights);
    expect([...network.link.matrix.column(0)]).toEqual([2, -3]);
    expect(listed(buildNetwork([], modelFrom(network)).weights)).toEqual(weights);
    expect(conventionsIn(modelFrom(network))).not.toContain('diagonal');
    expect(conventionsIn(modelFrom(network))).not.toContain('scale');
  });

  test('a Hopfield W has an energy only if it is symmetric with no negative diagonal entry', () => {
    const energyOf = (...rows) => hopfield([], given(rows)).energy?.({ image: [1, -1] });
    expect(energyOf([1, 3], [3, 0])).toBe(2.5);
    expect(energyOf([0, 3], [2, 0])).toBeUndefined();
    expect(energyOf([-1, 3], [3, 0])).toBeUndefined();
    expect(bam([], given([[2, -5]])).energy({ image: [1], code: [1, 1] })).toBe(3);
  });

  test('random updates with no stable state give up', () => {
    const result = hopfield([], given([[-1]], { update: 'random' })).recall({ image: [1] });
    expect([result.verdict, result.steps.length]).toEqual(['cycle', 5000]);
  });
});

test('Hebb’s rule on 0 and 1 gives the same matrix by rows, by columns and by products', () => {
  const property = fc.property(memories(), ({ pairs, image }) => {
    const [S, T] = ['image', 'code'].map((side) => pairs.map((pair) => binary(pair[side])));
    const W = hebb(S, T);
    const { weights, link } = bam(pairs, { rule: 'hebb01' });
    expect(listed(weights)).toEqual(W);
    expect(listed(T[0].map((_, j) => link.matrix.column(j)))).toEqual(transposed(W));
    expect(link.matrix.terms(0, 0)).toEqual(S.map((s, p) => s[0] * T[p][0]));
    expect([...link.net(Int8Array.from(image))]).toEqual(transposed(W).map((w) => dot(w, image)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('the exact count under both rules equals recalling every input', () => {
  const cases = memories({ maxPixels: 6, maxBits: 3, maxPairs: 3 }).chain(({ pairs, image }) =>
    fc.tuple(fc.constant(pairs), matrices(image.length, image.length)),
  );
  const property = fc.property(cases, ([pairs, weights]) => {
    const networks = [hopfield(pairs, given(weights)), bam(pairs, { rule: 'hebb01' })];
    for (const network of networks) {
      const right = Array(weights.length + 1).fill(0);
      for (const image of allStates(weights.length)) {
        const code = String(network.recall({ image }).code);
        for (const pair of pairs.filter((one) => String(one.code) === code)) {
          right[(image.length - dot(image, pair.image)) / 2]++;
        }
      }
      expect(robustness(network).right).toEqual(right);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

describe('stable states', () => {
  /** At a net input of 0 a neuron keeps its state. */
  const agrees = (x, columns, y) => columns.every((column, j) => dot(x, column) * y[j] >= 0);
  const sorted = (states) => states.map(String).sort();

  test('of a Hopfield network are those in which no net input opposes its neuron', () => {
    const property = fc.property(
      sides.chain((n) => matrices(n, n)),
      (W) => {
        const expected = allStates(W.length).filter((x) => agrees(x, transposed(W), x));
        const found = stableStates(hopfield([], given(W)));
        expect(sorted(found.map(({ image }) => image))).toEqual(sorted(expected));
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('of a BAM are the pairs of layers that keep each other, the lowest energy first', () => {
    const weights = fc.tuple(sides, sides).chain(([n, k]) => matrices(n, k));
    const property = fc.property(weights, (W) => {
      const expected = allStates(W.length).flatMap((x) =>
        allStates(W[0].length)
          .filter((y) => agrees(x, transposed(W), y) && agrees(y, W, x))
          .map((y) => [
            x,
            y,
            0 -
              dot(
                x,
                W.map((row) => dot(row, y)),
              ),
          ]),
      );
      const found = stableStates(bam([], given(W)));
      const energies = found.map(({ energy }) => energy);
      expect(sorted(found.map(({ image, code, energy }) => [image, code, energy]))).toEqual(
        sorted(expected),
      );
      expect(energies).toEqual(energies.toSorted((a, b) => a - b));
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('say which are stored, and are listed up to 16 neurons', () => {
    const storing = (n) => [{ label: 'a', image: Array(n).fill(1), code: [1] }];
    expect(stableStates(hopfield(storing(16)))).toMatchObject([
      { verdict: 'stored', matches: [0], code: null, energy: -120 },
      { verdict: 'inverse', matches: [0], code: null, energy: -120 },
    ]);
    const networks = [hopfield(storing(17)), bam(storing(16)), hamming(storing(2))];
    expect(networks.map(canListStableStates)).toEqual([false, false, false]);
  });
});

test('random patterns follow their seed and their share of ink', () => {
  const inkOf = (patterns) => patterns.flat().filter((x) => x === 1).length / 10_000;
  expect(randomPatterns(5, 20, { seed: 3 }).slice(0, 2)).toEqual(
    randomPatterns(2, 20, { seed: 3 }),
  );
  expect(randomPatterns(2, 20, { seed: 3 })).not.toEqual(randomPatterns(2, 20, { seed: 4 }));
  expect(Math.abs(inkOf(randomPatterns(100, 100)) - 0.5)).toBeLessThan(0.015);
  expect(Math.abs(inkOf(randomPatterns(100, 100, { ink: 0.2 })) - 0.2)).toBeLessThan(0.015);
  expect([0, 1].map((ink) => inkOf(randomPatterns(100, 100, { ink })))).toEqual([0, 1]);
});
