import { describe, expect, test } from 'vitest';
import { EXAMPLES, madeUp, rings, vehicles } from '../../../src/formats/tables/examples.ts';
import { encoderOf } from '../../../src/prepare/fit-encoder.ts';
import { PRESETS } from '../../../src/prepare/presets.ts';
import { reasonsFor } from '../../../src/prepare/reasons.ts';
import { choose } from '../../../src/jobs/data.ts';
import { accuracyOf, handwriting, prepare, quiet, scoreOf } from '../../support/data.ts';

const digits = await handwriting();
const tuned = prepare(digits, PRESETS.handwriting.tuned);

describe('the handwriting', () => {
  test('has 1,797 pictures of 8 × 8, with three constant pixels', () => {
    const { picture, classes, varying, lines } = prepare(digits, { split: 'none' });
    expect(lines.train).toHaveLength(1797);
    expect(picture).toEqual({ rows: 8, cols: 8, byRows: true, blank: 0, ink: 16 });
    expect(classes.join('')).toBe('0123456789');
    expect([...Array(64).keys()].filter((f) => !varying.includes(f))).toEqual([0, 32, 39]);
  });

  test('gives the reference shares of variance', () => {
    const { pca } = prepare(digits, { split: 'none', scaling: 'none', projection: 'pca' });
    [0.148906, 0.136188, 0.117946, 0.0841, 0.057824].forEach((share, k) => {
      expect(pca.explained[k]).toBeCloseTo(share, 6);
    });
  });

  test('is at least 96% right with the preset, in at most 256 prototypes', () => {
    expect(tuned.lines.train.slice(0, 3)).toEqual(Uint32Array.of(1, 3, 5));
    expect(tuned.prototypes.length).toBeLessThanOrEqual(256);
    expect(accuracyOf(tuned)).toBeGreaterThanOrEqual(0.96);
  });

  test('has the preset that cross-validation on the training rows chooses', () => {
    const { levels, perClass } = PRESETS.handwriting.tuned;
    const chosen = choose({ ...tuned.training, classes: tuned.classes }, quiet);
    expect(chosen).toMatchObject({ levels, perClass });
  });

  // From NumPy and SciPy's Ward linkage, with a tie between classes as a miss.
  test.each([
    [1, 1, 645],
    [5, 25, 866],
    [7, 25, 874],
  ])('with %i levels and %i prototypes a class gets %i of 898', (levels, perClass, right) => {
    const memory = prepare(digits, { split: 'alternate', levels, perClass });
    expect(scoreOf(memory).right).toBe(right);
  });

  test('defeats the Hebb BAM by crosstalk, which the exponential rule cures', () => {
    const model = { kind: 'bam', rule: 'hebb' };
    const score = scoreOf(tuned, model);
    expect(score.right).toBeLessThan(898 / 2);
    const { labels } = tuned.parts.test;
    const [cause] = reasonsFor({
      model,
      score,
      labels,
      likeness: tuned.likeness,
      nearestRight: 866,
    });
    expect(cause.code).toBe('crosstalk');
    expect(accuracyOf(tuned, { kind: 'bam', rule: 'exponential' })).toBeGreaterThan(0.95);
  });
});

describe.each([1, 2, 3])('5 informative features among 45 of noise (seed %i)', (seed) => {
  const table = madeUp(seed);
  const informative = [4, 14, 24, 34, 44];

  test('ranking finds the 5, and beats all 50', () => {
    const memory = prepare(table, PRESETS['made-up'].fiveBest);
    expect(memory.kept.toSorted((a, b) => a - b)).toEqual(informative);
    expect(accuracyOf(memory)).toBeGreaterThan(accuracyOf(prepare(table)) + 0.1);
  });

  test('genetic selection finds the 5, drops nearly all the noise, and beats all 50', () => {
    const memory = prepare(table, PRESETS['made-up'].evolved);
    expect(memory.kept).toEqual(expect.arrayContaining(informative));
    expect(memory.kept.length).toBeLessThanOrEqual(seed === 1 ? 5 : 8);
    expect(accuracyOf(memory)).toBeGreaterThan(accuracyOf(prepare(table)) + 0.1);
  });
});

test.each([
  ['handwriting', 0.95],
  ['made-up', 0.6],
  ['rings', 0.95],
  ['vehicles', 0.95],
])('all three networks work on the pipeline that %s opens with', async (name, least) => {
  const memory = prepare(await EXAMPLES[name](), Object.values(PRESETS[name])[0]);
  const { bamRule, hopfieldRule } = memory.pipeline;
  for (const model of [
    { kind: 'hamming' },
    { kind: 'bam', rule: bamRule },
    { kind: 'hopfield', rule: hopfieldRule },
  ]) {
    expect(accuracyOf(memory, model)).toBeGreaterThan(least);
  }
});

test.each([1, 2, 3])(
  'one kernel component tells two rings apart, and one plain one does not (seed %i)',
  (seed) => {
    expect(accuracyOf(prepare(rings(seed), PRESETS.rings.oneKernel))).toBeGreaterThanOrEqual(0.97);
    expect(accuracyOf(prepare(rings(seed), PRESETS.rings.oneLinear))).toBeLessThan(0.6);
  },
);

test.each([1, 2, 3])('without scaling, the vehicles cannot be told apart (seed %i)', (seed) => {
  expect(accuracyOf(prepare(vehicles(seed), PRESETS.vehicles.scaled))).toBeGreaterThan(0.95);
  const memory = prepare(vehicles(seed), PRESETS.vehicles.unscaled);
  const score = scoreOf(memory);
  const { labels } = memory.parts.test;
  // One in three is chance.
  expect(score.right / labels.length).toBeLessThan(0.5);
  const evidence = {
    model: { kind: 'hamming' },
    score,
    labels,
    nearestRight: score.right,
    unscaled: true,
  };
  expect(reasonsFor(evidence)[0].code).toBe('unscaled');
});

test('components are made of the selected features alone', () => {
  const { pca } = prepare(madeUp(), { ...PRESETS['made-up'].fiveBest, projection: 'pca' });
  expect(pca.components).toHaveLength(5);
  for (const weights of pca.components) {
    expect([...weights.keys()].filter((f) => weights[f] !== 0)).toEqual([4, 14, 24, 34, 44]);
  }
});

describe('nothing is fitted or selected on the test rows', () => {
  // Every other row is a test row; gaps make the median part of the fit.
  const rewrite = (change) => ({
    ...digits,
    lines: digits.lines.slice(0, 500),
    values: digits.values.map((column, c) =>
      column.slice(0, 500).map((value, row) => change(value, row, c)),
    ),
  });
  const gappy = (value, row, c) => (c === 20 && row % 7 === 0 ? NaN : value);
  const clean = rewrite(gappy);
  const spoilt = rewrite((value, row, c) => {
    if (row % 2 === 0) return gappy(value, row, c);
    return c === 64 ? (value + 3) % 10 : ((row * 31 + c * 17) % 1000) - 500;
  });

  function fitted(table, changes) {
    const memory = prepare(table, { split: 'alternate', generations: 4, ...changes });
    const { varying, curves, span, histograms, pca, kept, centres } = memory;
    const tuning = choose({ ...memory.training, classes: memory.classes }, quiet);
    const fit = { varying, curves, span, histograms, pca, kept, centres };
    return {
      fit: { ...fit, tuning, prototypes: memory.prototypes, encoder: encoderOf(memory) },
      right: scoreOf(memory).right,
    };
  }

  test.each([
    { scaling: 'none' },
    { scaling: 'min-max', selection: 'ranking', projection: 'kernel' },
    { scaling: 'equalise', selection: 'genetic' },
    { scaling: 'standardise', projection: 'pca' },
  ])('%j', (changes) => {
    const before = fitted(clean, changes);
    const after = fitted(spoilt, changes);
    expect(after.fit).toEqual(before.fit);
    expect(after.right).toBeLessThan(before.right / 2);
  });
});
