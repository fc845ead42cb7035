import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortLabel } from '../../../src/i18n/pair-label.ts';
import { SEEDED } from '../../support/arbitraries.ts';

const shortened = (labels) => {
  const pairs = labels.map((label) => ({ label }));
  return labels.map((_, index) => shortLabel(pairs, index));
};

test.each([
  ['number9 number2 number10', '9 2 10'],
  ['Heart House Horse', 'He Hou Hor'],
  ['setosa setosa virginica', 'se se vi'],
  ['left-up left-down 1', '#1 #2 1'],
  ['s(1) s(2) e(1)', 's1 s2 e1'],
  ['2 number2 number3', '2 #2 3'],
])('%s is shortened to %s', (labels, short) => {
  expect(shortened(labels.split(' ')).join(' ')).toBe(short);
});

test('different labels stay different when shortened', () => {
  const label = fc.string({ unit: fc.constantFrom('a', 'b', '1', '2', ' ', '('), maxLength: 5 });
  const property = fc.property(fc.uniqueArray(label, { maxLength: 8 }), (labels) => {
    expect(new Set(shortened(labels)).size).toBe(labels.length);
  });
  fc.assert(property, SEEDED);
});
