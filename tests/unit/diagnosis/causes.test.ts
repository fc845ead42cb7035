import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose, storedQuestion } from '../../../src/engine/diagnosis/index.ts';
import { bam, buildNetwork } from '../../../src/engine/index.ts';
import { diagnosisWords } from '../../../src/i18n/en/diagnosis.ts';
import { wordCause } from '../../../src/i18n/diagnosis/index.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { modelled, SEEDED } from '../../support/arbitraries.ts';
import { NUMBERS, same, variant } from '../../support/variants.ts';

const OTHER = { image: 'code', code: 'image' };
const sum = (values) => values.reduce((total, value) => total + value, 0);
const negative = (vector) => [...vector].map((value) => -value);

const storedCauses = (pairs, side) =>
  pairs.flatMap((_, p) => diagnose(bam(pairs), storedQuestion(pairs, p, side)).causes);

const variantsWith = (font, sides, matches) =>
  NUMBERS.filter((number) =>
    sides.flatMap((side) => storedCauses(variant(number, font), side)).some(matches),
  );

test("the lab's known traps are found in the variants that have them", () => {
  for (const font of ['rounded', 'block']) {
    expect(variantsWith(font, ['code'], (c) => c.kind === 'opposite')).toEqual([6, 10, 11]);
  }
  const misread = ({ kind, split }) => ['crosstalk', 'cancel'].includes(kind) && split.step === 0;
  expect(variantsWith('rounded', ['image'], misread)).toEqual([]);
  expect(variantsWith('block', ['image'], misread)).toEqual([4, 5, 6, 8, 11]);
  expect(variantsWith('block', ['image'], (c) => c.kind === 'drift')).toEqual([6, 11]);
  expect(variantsWith('rounded', ['image'], (c) => c.kind === 'negative')).toEqual([11]);
  expect(variantsWith('rounded', ['code'], (c) => c.kind === 'cancel')).toEqual(
    expect.arrayContaining([5, 7, 8, 9]),
  );
});

test('the worked example is right, and its closest call is the net input of 3', () => {
  const { pairs, input } = FIRST_WORKSPACE;
  const { causes } = diagnose(bam(pairs), { side: 'image', probe: input.image, meant: [2] });
  // The distances 9, 5 and 2 make overlaps of −3, 5 and 11; bit 3 of the codes is +, − and +.
  expect(causes[1].split).toMatchObject({ unit: 2, shares: [-3, -5, 11], crosstalk: -8, net: 3 });
  expect(wordCause('en', causes[0], pairs)).toBe(
    'The network returns “3”, whose distance from the input is 2. The nearest other pair, “2”, is at 5.',
  );
});

/** What must hold for each cause to be true, worked out from the vectors and the trace. */
function claims({ pairs, model, side, probe, meant, recall }) {
  const known = probe.filter((x) => x !== 0).length;
  const unknownHalves = (probe.length - known) / 2;
  const gaps = pairs.map(
    (pair) => probe.filter((x, i) => x === -pair[side][i]).length + unknownHalves,
  );
  const least = Math.min(...gaps);
  const isGap = (gap) => gaps[gap.pair] === gap.distance;
  const ends = (layer, vector) => same(recall[layer], vector);
  const goesWrong = (s) => recall.steps[s.step].state[s.unit] !== pairs[s.pair][s.layer][s.unit];
  return {
    identical: ({ layer, pair, other }) =>
      same(pairs[pair][layer], pairs[other][layer]) &&
      !same(pairs[pair][OTHER[layer]], pairs[other][OTHER[layer]]),
    opposite: ({ layer, pair, other }) =>
      model.rule !== 'exponential' &&
      same(pairs[pair][layer], negative(pairs[other][layer])) &&
      !same(pairs[pair][OTHER[layer]], negative(pairs[other][OTHER[layer]])),
    dependent: ({ layer, pair }) => {
      const rows = pairs.map((stored) => stored[layer]);
      return rank(rows) === rank(rows.toSpliced(pair, 1));
    },
    convention: ({ names }) => {
      const usual = Object.fromEntries(
        Object.entries(model).filter(([name]) => !names.includes(name)),
      );
      const end = buildNetwork(pairs, usual).recall({ [side]: probe });
      return meant.some((p) => same(end[OTHER[side]], pairs[p][OTHER[side]]));
    },
    maxnet: ({ loss }) => {
      const top = Math.max(...recall.steps[0].net);
      const holds = {
        'no-positive': top <= 0,
        clip: top > model.clip,
        epsilon: model.epsilon > 1 / pairs.length,
      };
      return (
        holds[loss] &&
        String(recall.matches) !== String(gaps.flatMap((g, p) => (g === least ? [p] : [])))
      );
    },
    short: ({ split: s }) => goesWrong(s) && (s.net - (model.threshold ?? 0)) * s.wanted < 1e-9,
    unsplit: ({ split: s }) =>
      model.rule === 'storkey' &&
      goesWrong(s) &&
      (s.net - (model.threshold ?? 0)) * s.wanted < 1e-9,
    blank: () => known === 0,
    nearer: ({ own, other }) =>
      isGap(own) && isGap(other) && meant.every((p) => gaps[p] > other.distance),
    tie: (c) =>
      c.pairs.length > 1 && c.distance === least && c.pairs.every((p) => gaps[p] === least),
    far: (c) =>
      isGap(c.nearest) &&
      c.sole === (gaps.filter((gap) => gap === least).length === 1) &&
      least - unknownHalves >= Math.max(3, known / 3),
    crosstalk: ({ split: s, competitor }) =>
      goesWrong(s) &&
      s.signal * s.wanted > 0 &&
      s.net * s.wanted < 0 &&
      s.shares[competitor] * s.wanted < 0,
    cancel: ({ split: s, kept }) =>
      goesWrong(s) && s.net === 0 && s.signal !== 0 && kept === recall.steps[s.step].state[s.unit],
    'no-signal': ({ split: s }) => goesWrong(s) && s.signal * s.wanted <= 0,
    drift: ({ layer, pair }) =>
      same(recall.steps[0].state, pairs[pair][layer]) && !ends(layer, pairs[pair][layer]),
    negative: ({ pair, symmetric }) =>
      ends('image', negative(pairs[pair].image)) &&
      (!symmetric || same(buildNetwork(pairs, model).recall(pairs[pair]).image, pairs[pair].image)),
    cycle: ({ period }) =>
      period === 0
        ? recall.steps.length >= 100
        : same(
            recall.steps.at(-1).state,
            recall.steps.at(-1 - period)?.state ??
              probe.map((x) => x || (model.states === 'binary' ? -1 : 0)),
          ),
    undecided: ({ layer, count }) => count > 0 && recall[layer].filter((x) => !x).length === count,
    'other-pair': ({ pair }) => ends('image', pairs[pair].image) && !meant.includes(pair),
    'half-pair': ({ layer, pair }) =>
      ends(layer, pairs[pair][layer]) && !ends(OTHER[layer], pairs[pair][OTHER[layer]]),
    spurious: () => pairs.every((pair) => !ends('image', pair.image)),
    recalled: ({ own, next }) =>
      isGap(own) && ends(OTHER[side], pairs[own.pair][OTHER[side]]) && (!next || isGap(next)),
    margin: ({ split: s }) =>
      pairs[s.pair][s.layer].every((t, i) => recall.steps[0].net[i] * t > s.net * s.wanted - 1e-6),
    nearest: ({ nearest }) => isGap(nearest) && nearest.distance === least,
  };
}

function rank(rows) {
  const pivot = rows.find((row) => row.some((x) => Math.abs(x) > 1e-7));
  if (!pivot) return 0;
  const at = pivot.findIndex((x) => Math.abs(x) > 1e-7);
  return 1 + rank(rows.map((row) => row.map((x, i) => x - (pivot[i] * row[at]) / pivot[at])));
}

test('every cause is borne out by the numbers, and has words in every language', () => {
  const seen = new Set();
  const small = modelled({ maxPixels: 9, maxBits: 4, maxPairs: 7 });
  const choices = fc.record({
    fromCode: fc.boolean(),
    clean: fc.boolean(),
    meant: fc.constantFrom([], [0], [0], [0], [0, 1]),
  });
  const property = fc.property(small, choices, (memory, choice) => {
    const { pairs, model } = memory;
    const side = choice.fromCode && model.kind === 'bam' ? 'code' : 'image';
    const probe = choice.clean ? pairs[0][side] : memory[side];
    const meant = choice.meant.filter((p) => p < pairs.length);
    const network = buildNetwork(pairs, model);
    const recall = network.recall({ [side]: probe });
    const { causes, splits } = diagnose(network, { side, probe, meant });
    const holds = claims({ pairs, model, side, probe, meant, recall });
    expect(causes).not.toEqual([]);
    for (const cause of causes) {
      seen.add(cause.kind);
      expect(holds[cause.kind](cause), JSON.stringify(cause)).toBe(true);
      for (const language of ['en', 'uk', 'ru']) {
        expect(wordCause(language, cause, pairs)).not.toMatch(/undefined|NaN/);
      }
    }
    for (const { step, unit, shares, signal, crosstalk, external } of splits) {
      expect(sum(shares) + external).toBeCloseTo(recall.steps[step].net[unit], 6);
      expect(signal + crosstalk).toBeCloseTo(sum(shares), 6);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 6000 });
  expect(seen).toEqual(new Set(Object.keys(diagnosisWords('en').causes)));
});
