import { expect, test } from 'vitest';
import { hamming, hopfield, range, seededRandom } from '../../../src/engine/index.ts';
import { capacityAt, capacitySizes, nthMemory } from '../../../src/engine/robustness/capacity.ts';
import { costOf } from '../../../src/engine/robustness/cost.ts';
import { oneStepChanges, oneStepFormula } from '../../../src/engine/robustness/one-step.ts';
import { dot, hebb } from '../../support/by-hand.ts';

const HEBB = { kind: 'hopfield' };
const randomOf = (pixels, ink = 0.5) => ({ pixels, bits: 8, ink });

function errorAt(m, random) {
  const [{ changed, tried }] = capacityAt(m, random, [HEBB]).counts;
  return changed / (tried * random.pixels);
}

test("Hebb's rule gives way near n/(2 ln n) images, long before the other rules", () => {
  const models = ['hebb', 'projection', 'exponential'].map((rule) => ({ ...HEBB, rule }));
  const shares = (m) =>
    capacityAt(m, randomOf(64), models).counts.map(({ kept, tried }) => kept / tried);
  expect(shares(3)).toEqual([1, 1, 1]);
  expect(shares(7)[0]).toBeGreaterThan(0.8);
  expect(shares(30)).toEqual([expect.closeTo(0, 1), 1, 1]);
});

test('the experiment counts what a plain Hopfield matrix does to the same images', () => {
  const [random, m] = [randomOf(20, 0.3), 5];
  const [counts] = capacityAt(m, random, [HEBB]).counts;
  const changes = range(counts.tried / m).map((nth) => {
    const S = nthMemory(random, m, nth).pairs.map(({ image }) => [...image]);
    const W = hebb(S, S).map((row, i) => row.with(i, 0));
    return S.map((s) => s.filter((own, i) => own * dot(W[i], s) < 0).length);
  });
  const total = (values) => values.reduce((a, b) => a + b);
  expect(counts.changed).toBe(total(changes.flat()));
  expect(counts.kept).toBe(changes.flat().filter((changed) => changed === 0).length);
  expect(oneStepChanges(hopfield(nthMemory(random, m, 0)))).toEqual(changes[0]);
});

// Hertz, Krogh and Palmer's table.
test.each([
  [0.105, 0.001, 1000],
  [0.138, 0.0036, 1000],
  [0.185, 0.01, 1000],
  [0.37, 0.05, 400],
  [0.61, 0.1, 400],
])('at m/n = %f the one-step error is the published %f', (load, published, n) => {
  const m = Math.round(load * n);
  expect(Math.abs(oneStepFormula(n, m) / published - 1)).toBeLessThan(0.02);
  expect(Math.abs(errorAt(m, randomOf(n)) / published - 1)).toBeLessThan(0.15);
});

test('the formula has the values of Python’s math.erfc', () => {
  expect(oneStepFormula(120, 150)).toBeCloseTo(0.18554668476134878, 14);
  expect(oneStepFormula(120, 6)).toBeCloseTo(3.872108215522037e-6, 14);
  expect(oneStepFormula(1024, 1)).toBeCloseTo(0, 14);
});

test('little ink makes images alike, so they fail sooner', () => {
  expect(errorAt(10, randomOf(120, 0.2))).toBeGreaterThan(50 * errorAt(10, randomOf(120)));
});

test('a network’s figures do not depend on the others that are tried', () => {
  const together = capacityAt(9, randomOf(40), [{ ...HEBB, rule: 'storkey' }, HEBB]);
  expect(together.counts[1]).toEqual(capacityAt(9, randomOf(40), [HEBB]).counts[0]);
});

test.each([1, 15, 120, 1024])('the sizes for %i pixels rise from 1 and fit a memory', (pixels) => {
  const sizes = capacitySizes(pixels);
  expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
  expect([sizes[0], sizes.at(-1) <= 256]).toEqual([1, true]);
});

test('10 patterns of 100 pixels take 1,100 weights in a Hamming network, and 4,950 in a Hopfield', () => {
  const random = seededRandom(1);
  const pairs = Array.from({ length: 10 }, () => ({
    label: '',
    image: random.bipolar(100),
    code: [1],
  }));
  const [few, many] = [hamming(pairs), hopfield(pairs)].map(costOf);
  expect([few.weights, many.weights]).toEqual([1100, 4950]);
  // A damaged image takes a sweep to repair and another to confirm.
  expect(many.operations).toBeGreaterThanOrEqual(2 * 9900);
  expect(few.operations).toBeLessThan(9900);
});
