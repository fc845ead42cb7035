import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/i18n/language.ts';
import { formatNumber } from '../../../src/i18n/numbers.ts';
import { SEEDED } from '../../support/arbitraries.ts';

test('numbers are written as Intl writes them, with a true minus and no −0', () => {
  const values = fc.tuple(
    fc.integer({ min: -2e7, max: 2e7 }),
    fc.constantFrom(1, 8, 1024, 7e6 + 1),
  );
  const property = fc.property(
    fc.constantFrom(...LANGUAGES),
    values,
    fc.nat(8),
    (language, [whole, parts], digits) => {
      const format = new Intl.NumberFormat(language, {
        maximumFractionDigits: digits,
        useGrouping: 'min2',
        signDisplay: 'negative',
      });
      expect(formatNumber(language, whole / parts, digits)).toBe(
        format.format(whole / parts).replace('-', '−'),
      );
    },
  );
  fc.assert(property, SEEDED);
});
