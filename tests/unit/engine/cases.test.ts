import { describe, expect, test } from 'vitest';
import { bam, buildNetwork, maxnet } from '../../../src/engine/index.ts';
import { readCases, recallCases } from '../../support/cases.ts';

const list = (vector) => vector && Array.from(vector);
const near = (values) => values.map((value) => expect.closeTo(value, 6));

const homework = readCases('homework');
const isMaxnet = ({ network }) => network === 'maxnet';
const samples = [...recallCases(), ...homework.filter((sample) => !isMaxnet(sample))];

test.each(homework.filter(isMaxnet))('$name has the reference trace', (sample) => {
  expect(maxnet(sample.scores, sample.options)).toEqual(
    sample.steps.map(({ net, state }) => ({ net: near(net), state: near(state) })),
  );
});

describe.each(samples)('$name: $network $options', (sample) => {
  const network = buildNetwork(sample.pairs, { kind: sample.network, ...sample.options });

  test('every recall has the reference trace and ending', () => {
    for (const { probe, steps, verdict, matches, image, code } of sample.recalls) {
      const result = network.recall(probe);
      expect(result.steps.map((step) => [list(step.net), list(step.state)])).toEqual(
        steps.map((step) => [near(step.net), near(step.state)]),
      );
      expect([result.verdict, result.matches]).toEqual([verdict, matches]);
      expect([list(result.image), list(result.code)]).toEqual([image, code]);
    }
    if (sample.weights) expect(network.weights.map(list)).toEqual(sample.weights);
  });
});

describe('published examples', () => {
  const [kosko, wang] = readCases('published');

  test('Kosko: the matrix, and both pairs from either side', () => {
    const network = bam(kosko.pairs);
    expect(network.weights.map(list)).toEqual(kosko.weights);
    for (const { image, code } of kosko.pairs) {
      expect(list(network.recall({ image }).code)).toEqual(code);
      expect(list(network.recall({ code }).image)).toEqual(image);
    }
  });

  test('Wang, Cruz and Mulligan: a stored pair is lost to a state of lower energy', () => {
    const network = bam(wang.pairs);
    const { steps, image, code } = network.recall(wang.probe);
    expect(network.weights.map(list)).toEqual(wang.weights);
    expect([list(steps[0].net), list(steps[1].net)]).toEqual([wang.firstNet, wang.secondNet]);
    expect(list(code)).toEqual(wang.finalCode);
    expect(network.energy(wang.pairs[1])).toBe(wang.energyOfStoredPair);
    expect(network.energy({ image, code })).toBe(wang.finalEnergy);
  });
});
