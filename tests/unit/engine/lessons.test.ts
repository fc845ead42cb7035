import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attend, softmax } from '../../../src/engine/attention.ts';
import { bam, hopfield, maxnet, range, survivors } from '../../../src/engine/index.ts';
import { sourceChances } from '../../../src/engine/likelihood.ts';
import { fatalEpsilon } from '../../../src/engine/networks/fatal-epsilon.ts';
import {
  decayCurve,
  patternsHeld,
  pullsOn,
  withRandomPatterns,
} from '../../../src/engine/overload.ts';
import { dot, hebb } from '../../support/by-hand.ts';

const SEEDED = { seed: 12, numRuns: 100 };
const signs = (length) =>
  fc.array(fc.constantFrom(-1, 1), { minLength: length, maxLength: length });
const three = (length) => fc.array(signs(length), { minLength: 3, maxLength: 3 });
const total = (values) => values.reduce((a, b) => a + b);
const close = (values) => values.map((value) => expect.closeTo(value, 9));

test('softmax is e^z over its sum, also where e^z would overflow', () => {
  expect(softmax([0, Math.log(3)])).toEqual(close([0.25, 0.75]));
  expect(softmax([5000, 5000, -5000])).toEqual([0.5, 0.5, 0]);
});

test('attention mixes the values by 4^overlap, as the exponential rule does', () => {
  fc.assert(
    fc.property(signs(9), three(9), three(4), (query, keys, values) => {
      const powers = keys.map((key) => 4 ** dot(query, key));
      const { shares, output } = attend(query, keys, values, Math.log(4));
      expect(shares).toEqual(close(powers.map((power) => power / total(powers))));

      const pairs = keys.map((image, p) => ({ label: '', image, code: values[p] }));
      const { net } = bam(pairs, { rule: 'exponential' }).recall({ image: query }).steps[0];
      expect(output).toEqual(
        close(Array.from(net, (sum) => (sum * Math.max(...powers)) / total(powers))),
      );
    }),
    SEEDED,
  );
});

test('a source’s chance is p^d·(1 − p)^(n − d), over the sum for all', () => {
  for (const p of [0.05, 0.4, 0.5, 0.9]) {
    const likelihoods = [10, 4, 3].map((d) => p ** d * (1 - p) ** (15 - d));
    expect(sourceChances([10, 4, 3], p)).toEqual(
      close(likelihoods.map((one) => one / total(likelihoods))),
    );
  }
});

test('MAXNET on 0.2, 0.4, 0.6 and 0.8 goes as worked by hand, and dies from ε = 2/3', () => {
  const start = Float64Array.of(0.2, 0.4, 0.6, 0.8);
  const steps = maxnet(start, { epsilon: 0.2 }).map(({ state }) => Array.from(state));
  expect(steps[1]).toEqual(close([0, 0.08, 0.32, 0.56]));
  expect(steps.slice(5)).toEqual([close([0, 0, 0, 0.420864])]);
  expect(fatalEpsilon(start)).toBeCloseTo(2 / 3, 12);
  expect(survivors(maxnet(start, { epsilon: 2 / 3 }).at(-1).state)).toEqual([]);
});

test('all die exactly from the fatal ε up', () => {
  const hundredths = fc.integer({ min: 1, max: 100 }).map((value) => value / 100);
  fc.assert(
    fc.property(
      fc.uniqueArray(hundredths, { minLength: 4, maxLength: 4 }),
      hundredths,
      (start, epsilon) => {
        const alive = survivors(maxnet(start, { epsilon }).at(-1).state);
        expect(alive.length).toBe(epsilon > fatalEpsilon(start) - 1e-9 ? 0 : 1);
      },
    ),
    { ...SEEDED, numRuns: 500 },
  );
});

/** A Hopfield network from its matrix, a pixel at a time. */
function settle(weights, start) {
  const x = [...start];
  for (let changed = true; changed;) {
    changed = false;
    for (const i of x.keys()) {
      if ((dot(weights[i], x) - weights[i][i] * x[i]) * x[i] < 0) [x[i], changed] = [-x[i], true];
    }
  }
  return x;
}

const FIRST = range(100).map((i) => (i < 50 ? 1 : -1));

test('the decay is the share of pixels that a plain Hopfield network gets wrong', () => {
  const patterns = withRandomPatterns(FIRST, 24, 5);
  expect(patterns[0]).toEqual(FIRST);
  expect(withRandomPatterns(FIRST, 30, 5).slice(0, 24)).toEqual(patterns);
  expect(withRandomPatterns(FIRST, 24, 6)).not.toEqual(patterns);

  const expected = patterns.map((_, last) => {
    const stored = patterns.slice(0, last + 1);
    const weights = hebb(stored, stored);
    return (
      total(stored.map((s) => settle(weights, s).filter((x, i) => x !== s[i]).length)) /
      (100 * stored.length)
    );
  });
  expect(decayCurve(patterns)).toEqual(close(expected));
  expect(patternsHeld(patterns, 0.01)).toBe(expected.findIndex((share) => share > 0.01));
  expect(patternsHeld(patterns.slice(0, 4), 0.01)).toBe(4);
});

test('over many seeds, 100 neurons hold about 0.14·n patterns', () => {
  const held = range(20).map((seed) => patternsHeld(withRandomPatterns(FIRST, 40, seed), 0.01));
  expect(total(held) / held.length).toBeGreaterThan(12);
  expect(total(held) / held.length).toBeLessThan(18);
});

test('a neuron’s pull is the signal n − 1 and every other pattern’s crosstalk', () => {
  const [own, ...others] = withRandomPatterns(FIRST, 9, 1);
  const network = hopfield([own, ...others].map((image) => ({ label: '', image, code: [1] })));
  const crosstalk = (i) => total(others.map((s) => own[i] * s[i] * (dot(s, own) - s[i] * own[i])));
  expect(pullsOn(network, own)).toEqual({
    signal: 99,
    pulls: own.map((_, i) => 99 + crosstalk(i)),
  });
});
