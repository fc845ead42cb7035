import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragileUnits } from '../../../src/engine/fragile.ts';
import { bam, buildNetwork, outcomeOf, recallFrom } from '../../../src/engine/index.ts';
import { weightsFrom } from '../../../src/engine/networks/weights-from.ts';
import { notationOf } from '../../../src/workspace/models.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { sumAt } from '../../../src/networks/sums/sum-at.ts';
import { modelled, SEEDED } from '../../support/arbitraries.ts';

const total = (terms) => Array.from(terms).reduce((sum, term) => sum + term, 0);

test("every sum's terms add up to the number that it opens", () => {
  const property = fc.property(
    modelled({ maxPixels: 9, maxBits: 4, maxPairs: 5 }),
    fc.boolean(),
    ({ pairs, model, ...probes }, fromCode) => {
      const network = buildNetwork(pairs, model);
      const side = fromCode && model.kind === 'bam' ? 'code' : 'image';
      const grid = { rows: 1, cols: probes.image.length, depth: 1 };
      const probe = probes[side];
      const result = recallFrom(network, side, probe);
      const notation = notationOf({ ...FIRST_WORKSPACE, grid, pairs, input: probes });
      const run = { network, model, notation, side, probe, result, origin: null };
      function expectTotal(address, value) {
        const sum = sumAt(run, `${model.kind} ${address}`, { step: 0 });
        expect(sum.total).toBeCloseTo(value, 7);
        // A weight of the Hamming network, or by Storkey's rule, is no sum over pairs.
        if (address.startsWith('weight') && (model.rule ?? 'storkey') === 'storkey') return;
        expect(total(sum.terms) + (sum.extra?.value ?? 0)).toBeCloseTo(value, 7);
      }
      result.steps
        .slice(0, 5)
        .forEach(({ net }, step) =>
          net.forEach((value, unit) => expectTotal(`net ${step} ${unit}`, value)),
        );
      const from = model.rule === 'projection' ? side : 'image';
      weightsFrom(network, from)?.forEach((weights, row) =>
        weights.forEach((weight, col) => expectTotal(`weight ${row} ${col} ${from}`, weight)),
      );
      expect(sumAt(run, `${model.kind} net 0 99`, { step: 0 })).toBeNull();
    },
  );
  fc.assert(property, SEEDED);
});

test("in the worked example, pixel 4 is among the flips that change the BAM's answer", () => {
  const fragile = fragileUnits(bam(FIRST_WORKSPACE.pairs), {
    side: 'image',
    probe: FIRST_WORKSPACE.input.image,
  });
  expect(fragile).toContain(3);
  // Repairing either damaged pixel cannot lose the 3.
  expect(fragile.filter((pixel) => [2, 10].includes(pixel))).toEqual([]);
});

test('an outcome is judged against the source, not by the verdict', () => {
  const { pairs } = FIRST_WORKSPACE;
  const ending = (image, code) => ({
    verdict: 'stored',
    matches: [],
    image: pairs[image].image,
    code: pairs[code].code,
  });
  expect(outcomeOf(ending(2, 2), pairs, [2])).toBe('hit');
  expect(outcomeOf(ending(1, 2), pairs, [2])).toBe('code-only');
  expect(outcomeOf(ending(1, 1), pairs, [2])).toBe('miss');
  expect(outcomeOf(ending(1, 1), pairs, [])).toBe('neutral');
});
