import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bam, hamming, hopfield, passEnergy } from '../../../src/engine/index.ts';
import { memories, SEEDED } from '../../support/arbitraries.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const holds = (...args) => fc.assert(fc.property(...args), SEEDED);

test('Hebb weights and first nets are the textbook sums', () => {
  holds(memories(), ({ pairs, image }) => {
    const w = image.map((_, i) =>
      pairs[0].code.map((_, j) => sum(pairs.map((pair) => pair.image[i] * pair.code[j]))),
    );
    const network = bam(pairs);
    expect(network.weights.map((row) => [...row])).toEqual(w);
    expect([...network.recall({ image }).steps[0].net]).toEqual(
      w[0].map((_, j) => sum(image.map((x, i) => x * w[i][j]))),
    );
  });
});

test('a Hebb BAM settles, and its energy never rises', () => {
  holds(memories(), fc.boolean(), ({ pairs, image, code }, fromImage) => {
    const { steps, verdict } = bam(pairs).recall(fromImage ? { image } : { code });
    const energies = steps.map(passEnergy);
    expect(verdict).not.toBe('cycle');
    expect(energies).toEqual(energies.toSorted((a, b) => b - a));
  });
});

test('sequential Hopfield sweeps never raise the energy', () => {
  holds(memories(), fc.constantFrom('hebb', 'projection'), ({ pairs, image }, rule) => {
    const network = hopfield(pairs, { rule });
    let before = Infinity;
    for (const { state } of network.recall({ image }).steps) {
      const x = [...state];
      const energy = -sum(x.flatMap((a, i) => x.map((b, j) => a * b * network.weights[i][j]))) / 2;
      expect(network.energy(state)).toBeCloseTo(energy, 6);
      expect(energy).toBeLessThanOrEqual(before + 1e-6);
      before = energy;
    }
  });
});

test("MAXNET's survivors are exactly the nearest patterns", () => {
  holds(memories(), fc.double({ min: 0.02, max: 1, noNaN: true }), ({ pairs, image }, share) => {
    const far = pairs.map((pair) => sum(image.map((x, i) => Math.abs(x - pair.image[i]) / 2)));
    const nearest = far.flatMap((d, p) => (d === Math.min(...far) ? [p] : []));
    const { steps, matches } = hamming(pairs, { epsilon: share / pairs.length }).recall({ image });
    const survivors = [...steps.at(-1).state].flatMap((y, p) => (y > 0 ? [p] : []));
    expect(matches).toEqual(nearest);
    // An input at distance n from everything scores 0, and leaves no survivor.
    expect(survivors).toEqual(far[nearest[0]] === image.length ? [] : nearest);
  });
});

test('projection weights solve the least-squares equations, even for dependent rows', () => {
  holds(memories({ maxPixels: 12 }), ({ pairs, image, code }) => {
    const { weights } = bam(pairs, { rule: 'projection' });
    // Sᵀ(S·W − T) = 0
    for (const j of code.keys()) {
      const residuals = pairs.map((p) => sum(p.image.map((s, i) => s * weights[i][j])) - p.code[j]);
      for (const i of image.keys()) {
        expect(sum(pairs.map((pair, p) => pair.image[i] * residuals[p]))).toBeCloseTo(0, 8);
      }
    }
  });
});
