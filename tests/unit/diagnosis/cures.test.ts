import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findCures, keepsRule } from '../../../src/engine/cures/index.ts';
import { buildNetwork, flipped, robustness } from '../../../src/engine/index.ts';
import { cureTitle, wordCure } from '../../../src/i18n/diagnosis/index.ts';
import { modelled, SEEDED } from '../../support/arbitraries.ts';
import { HEBB, NUMBERS, same, variant } from '../../support/variants.ts';

function allComeBack(pairs, model) {
  const network = buildNetwork(pairs, model);
  return pairs.every(({ image, code }) =>
    (model.kind === 'bam' ? [{ image }, { code }] : [{ image }]).every((probe) => {
      const end = network.recall(probe);
      if (probe.code) return same(end.image, image);
      return same(end.code, code) && (same(end.image, image) || end.verdict === 'tie');
    }),
  );
}

describe.each([
  ['rounded', 4],
  ['block', 3],
])('the %s font', (font, sound) => {
  test('every variant that fails has a cure that keeps Hebb, and it comes first', () => {
    const failing = NUMBERS.filter((number) => !allComeBack(variant(number, font), HEBB));
    expect(failing).toHaveLength(11 - sound);
    for (const number of NUMBERS) {
      const { cures } = findCures(variant(number, font), HEBB);
      expect(cures.length > 0).toBe(failing.includes(number));
      if (cures.length === 0) continue;
      expect(cures[0].model).toEqual(HEBB);
      expect(cures.map(({ model }) => model.rule)).toContain('exponential');
      for (const cure of cures) expect(allComeBack(cure.pairs, cure.model)).toBe(true);
    }
  });
});

describe('the order of cures', () => {
  const titles = (pairs, model, subject) =>
    findCures(pairs, model, { subject }).cures.map((cure) => cureTitle('en', cure));
  const damaged = (pairs, source, units) => ({
    side: 'image',
    probe: flipped(pairs[source].image, units),
    meant: [source],
    source,
  });

  test('what fits one input only comes after what repairs the network', () => {
    const order = titles(variant(1), HEBB, damaged(variant(1), 2, [1, 5, 12]));
    expect(order.map((title) => title.split(' ')[0])).toEqual([
      'Switch',
      'Switch',
      'Restore',
      'Flip',
    ]);
  });

  test('a cure that brings back more pairs comes first, whatever its rule', () => {
    const subject = damaged(variant(5), 1, [6, 11]);
    const { cures } = findCures(variant(5), HEBB, { subject });
    expect(cures.map(({ after }) => after.back)).toEqual([3, 3, 3, 3, 2, 2]);
  });

  test('a cure that spoils other inputs comes last', () => {
    const { cures } = findCures(variant(8), HEBB);
    const oneFlip = ({ pairs, model }) => robustness(buildNetwork(pairs, model)).right[1];
    const before = oneFlip({ pairs: variant(8), model: HEBB });
    expect(cures.map((cure) => oneFlip(cure) < before)).toEqual([false, false, false, false, true]);
  });
});

test('other rules and redrawing can be ruled out', () => {
  const { cures } = findCures(variant(5), HEBB, { keepRule: true, keepImages: true });
  expect(cures.every(keepsRule)).toBe(true);
  expect(cures.map((cure) => wordCure('en', cure))).toContain(
    'Use orthogonal codes of 4\u00a0bits. Every pair is then recalled, from its image and from its code.',
  );
  for (const { pairs } of cures) {
    expect(pairs.map(({ image }) => image)).toEqual(variant(5).map(({ image }) => image));
  }
});

test('a cure works, and where it claims the fewest pixels no single one would do', () => {
  const small = modelled({ maxPixels: 7, maxBits: 3, maxPairs: 3 });
  const property = fc.property(small, ({ pairs, model }) => {
    for (const cure of findCures(pairs, model).cures) {
      expect(allComeBack(cure.pairs, cure.model)).toBe(true);
      const [first] = cure.remedies;
      if (first.kind !== 'redraw' || !first.fewest || first.pixels.length === 1) continue;
      const singles = pairs.flatMap((pair, p) =>
        pair.image.map((_, i) => pairs.with(p, { ...pair, image: flipped(pair.image, [i]) })),
      );
      expect(singles.some((single) => allComeBack(single, model))).toBe(false);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 80 });
});

test('a redrawn digit changes by two pixels at most', () => {
  const redrawn = ['rounded', 'block'].flatMap((font) =>
    NUMBERS.flatMap((number) => {
      const before = variant(number, font);
      return findCures(before, HEBB).cures.flatMap(({ pairs }) =>
        pairs.map(({ image }, p) => image.filter((x, i) => x !== before[p].image[i]).length),
      );
    }),
  );
  expect(Math.max(...redrawn)).toBe(2);
});
