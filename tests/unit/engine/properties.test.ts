import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bam,
  buildNetwork,
  energyAfter,
  hamming,
  hopfield,
  recallOf,
  seededRandom,
} from '../../../src/engine/index.ts';
import { pseudoInverseColumns } from '../../../src/engine/rules/pseudo-inverse.ts';
import { dot, hebb } from '../../support/by-hand.ts';
import { memories, modelled, SEEDED } from '../../support/arbitraries.ts';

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

test('under any conventions, updates in turn never raise the energy, and settle', () => {
  holds(modelled({ maxPixels: 16 }), fc.boolean(), ({ pairs, image, code, model }, fromImage) => {
    const network = buildNetwork(pairs, model);
    if (!network.energy || network.conventions.update === 'synchronous') return;
    const query =
      fromImage || model.kind !== 'bam'
        ? { side: 'image', probe: image }
        : { side: 'code', probe: code };
    const result = recallOf(network, query);
    const energies = [-1, ...result.steps.keys()].map((step) =>
      energyAfter({ ...query, network, result }, step),
    );
    expect(result.verdict).not.toBe('cycle');
    energies.slice(1).forEach((energy, at) => expect(energy).toBeLessThan(energies[at] + 1e-6));
  });
});

test('every net input is the weights times what its unit sees', () => {
  holds(modelled({ maxPixels: 12 }), ({ pairs, image, model }) => {
    const network = buildNetwork(pairs, model);
    if (model.kind !== 'hopfield' || !network.weights) return;
    const signal = (x) => (model.states === 'binary' ? Math.max(0, x) : x);
    let now = image.map(signal);
    for (const { net, state, order } of network.recall({ image }).steps) {
      for (const i of order ?? image.keys()) {
        const outside = model.external ? signal(image[i]) : 0;
        expect(net[i]).toBeCloseTo(sum(now.map((x, j) => x * network.weights[j][i])) + outside, 8);
        if (order) now[i] = signal(state[i]);
      }
      now = [...state].map(signal);
    }
  });
});

test('random updates take a fresh order for each sweep, and the same ones for a seed', () => {
  const random = seededRandom(5);
  const pairs = [0, 1, 2].map(() => ({ label: '', image: random.bipolar(30), code: [1] }));
  const image = random.bipolar(30);
  const orders = (seed) =>
    hopfield(pairs, { update: 'random', seed })
      .recall({ image })
      .steps.map(({ order }) => order);
  expect(orders(1)).toEqual(orders(1));
  expect(orders(1)[0]).not.toEqual(orders(1)[1]);
  expect(orders(1)[0]).not.toEqual(orders(2)[0]);
  expect(orders(1)[1].toSorted((a, b) => a - b)).toEqual([...image.keys()]);
});

test('the pseudo-inverse of a degenerate memory exists, and meets Penrose’s four conditions', () => {
  const times = (a, b) => a.map((row) => b[0].map((_, j) => sum(row.map((x, i) => x * b[i][j]))));
  const turned = (a) => a[0].map((_, j) => a.map((row) => row[j]));
  const gap = (a, b) =>
    Math.max(...a.map((row, i) => Math.max(...row.map((x, j) => Math.abs(x - b[i][j])))));
  // Up to 70 rows, drawn with repeats and negatives from a few.
  const picks = fc.array(fc.tuple(fc.nat(), fc.constantFrom(1, 1, -1)), {
    minLength: 1,
    maxLength: 70,
    size: 'max',
  });
  holds(memories({ maxPixels: 64 }), picks, ({ pairs }, picked) => {
    const a = picked.map(([at, sign]) => pairs[at % pairs.length].image.map((x) => sign * x));
    const inverse = turned(pseudoInverseColumns(a).map((column) => [...column]));
    const [left, right] = [times(inverse, a), times(a, inverse)];
    const gaps = [
      gap(times(a, left), a),
      gap(times(left, inverse), inverse),
      gap(left, turned(left)),
      gap(right, turned(right)),
    ];
    expect(Math.max(...gaps)).toBeLessThan(1e-10);
  });
});

test('the projection rule returns on 256 blank images, and is exact on 256 independent ones', () => {
  const random = seededRandom(2);
  const memory = (image) =>
    Array.from({ length: 256 }, () => ({ label: '', image: image(), code: random.bipolar(4) }));
  const blank = Array(1024).fill(-1);
  expect([
    ...hopfield(
      memory(() => blank),
      { rule: 'projection' },
    ).recall({ image: blank }).image,
  ]).toEqual(blank);
  const square = memory(() => random.bipolar(256));
  const network = bam(square, { rule: 'projection' });
  for (const { image, code } of square) {
    expect([...network.link.net(Int8Array.from(image))]).toEqual(
      code.map((bit) => expect.closeTo(bit, 9)),
    );
  }
});

test('sequential Hopfield sweeps never raise the energy', () => {
  holds(memories(), fc.constantFrom('hebb', 'projection'), ({ pairs, image }, rule) => {
    const network = hopfield(pairs, { rule });
    let before = Infinity;
    for (const { state } of network.recall({ image }).steps) {
      const x = [...state];
      const energy = -sum(x.flatMap((a, i) => x.map((b, j) => a * b * network.weights[i][j]))) / 2;
      expect(network.energy({ image: state })).toBeCloseTo(energy, 6);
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

test('a link gives x·W for one input after another', () => {
  const property = fc.property(
    memories({ maxPixels: 12, maxBits: 5, maxPairs: 8 }),
    fc.constantFrom(1, 32),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(-1, 0, 1)), { minLength: 40 }),
    ({ pairs: few, image }, copies, changes) => {
      // A memory of many pairs corrects its last product, and does not multiply again.
      const pairs = Array(copies).fill(few).flat();
      const { link } = bam(pairs);
      const columns = hebb(
        pairs.map((pair) => pair.code),
        pairs.map((pair) => pair.image),
      );
      const x = Int8Array.from(image);
      for (const [at, value] of changes) {
        x[at % x.length] = value;
        expect([...link.net(x)]).toEqual(columns.map((column) => dot(column, x)));
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});
