import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/i18n/language.ts';
import { formatNumber, formatPercent } from '../../../src/i18n/numbers.ts';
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

test('a half is rounded one way, whatever the noise of its sum', () => {
  const halves = [0.125, 0.125 - 3e-16, 0.125 + 3e-16].map((half) => formatNumber('en', -half));
  expect(halves).toEqual(['−0.13', '−0.13', '−0.13']);
});

test.each([
  [1011 / 1014, 0, '99.7%'],
  [1 / 32768, 1, '0.003%'],
  [1 - 1e-15, 0, '100%'],
  [1, 1, '100%'],
  [0, 0, '0%'],
  [0.964, 0, '96%'],
  [-0.25, 0, '−25%'],
])('only all is 100%% and only none is 0%%: %d', (share, digits, text) => {
  expect(formatPercent('en', share, digits)).toBe(text);
});
