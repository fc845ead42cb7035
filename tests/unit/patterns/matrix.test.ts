import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matrixText, readMatrix } from '../../../src/formats/text/matrix.ts';
import { SEEDED } from '../../support/arbitraries.ts';

it.each([
  '0 -0.5\n1.5 1',
  '0 -1/2; 3/2 1',
  '0\t−0,5\r\n1,5\t1\r\n',
  '0;-0,5\n1,5;1',
  '0, -0.5\n1.5, 1',
  '| 0 −½ |\n| 3/2 1 |',
  'W = 1/2 [0 -1; 3 2];',
  'W = ½ (0 −1\n3 2)',
  'W = (1/2)[[0, -1], [3, 2]]',
  'W = -1/4 · [0 2\n-6 -4].',
  'W = [0 -1; 3 2] / 2',
  "W = [0 1.5; -0.5 1]'",
  'W = 0.5 * np.array([[0, -1],\n [3, 2]])',
  'W =\n\n        0  -0.5000\n   1.5000   1.0000\n',
  '$W = \\frac{1}{2} \\begin{pmatrix} 0 & -1 \\\\ 3 & 2 \\end{pmatrix}$',
  'W = \\left[\\begin{array}{rr} 0 & -\\frac{1}{2} \\\\ \\frac{3}{2} & 1 \\end{array}\\right]',
])('reads %j', (text) => {
  expect(readMatrix(text)).toEqual([
    [0, -0.5],
    [1.5, 1],
  ]);
});

it('keeps a first row that counts, and rows that are uneven', () => {
  expect(readMatrix('0 1 2 3\n1 0 1 1')).toHaveLength(2);
  expect(readMatrix('[0 1 1\n1 0 1\n1 1]').map(({ length }) => length)).toEqual([3, 3, 2]);
});

it('names the row of an entry that is missing or is no number', () => {
  expect(() => readMatrix('0,1,1\n1,,1')).toThrow('Row 2');
  expect(() => readMatrix('0 1\n1 1/0')).toThrow('Row 2 has 1/0');
});

it('reads back the text that it writes', () => {
  const fraction = fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: 1, max: 32 }));
  const row = fc.array(
    fraction.map(([top, bottom]) => top / bottom),
    { minLength: 1, maxLength: 5 },
  );
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (rows) => {
      expect(readMatrix(matrixText(rows))).toEqual(rows);
    }),
    SEEDED,
  );
});
