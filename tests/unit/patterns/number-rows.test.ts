import { expect, it } from 'vitest';
import { readNumberRows } from '../../../src/formats/text/number-rows.ts';

const valuesIn = (text) => readNumberRows(text).map(({ values }) => values);

it.each([
  'W = [3 -1 0.5; -3 1 2]; % weights',
  "W = [3 -3; -1 1; 0.5 2]'",
  'W = [3 −1 0,5; –3 1 2]',
  '[[np.int64(3), np.int64(-1), np.float64(0.5)], [np.int64(-3), np.int8(1), np.float32(2.0)]]',
  '     [,1] [,2] [,3]\n[1,]    3   -1  0.5\n[2,]   -3    1  2.0\n',
  'w = np.array([[ 3. , -1. ,  0.5],\n       [-3. ,  1. ,  2. ]])',
  '>> W\n\nW =\n\n  Columns 1 through 2\n\n   3  -1\n  -3   1\n\n  Column 3\n\n  0.5000\n  2.0000\n',
  'Weights\r\n3;-1;0,5\r\n\r\n-3;1;2\r\n',
  '\ty1\ty2\ty3\nx1\t3\t−1\t0,5\nx2\t−3\t1\t2',
  '3 -1 1/2; -3 1 2',
  'double w[2][3] = {{3, -1, 5e-1}, {-3, +1, 2}};',
  'W = \\begin{pmatrix} 3 & -1 & 0.5 \\\\ -3 & 1 & 2 \\end{pmatrix}',
])('reads %j', (text) => {
  expect(valuesIn(text)).toEqual([
    [3, -1, 0.5],
    [-3, 1, 2],
  ]);
});

it('names the line of an entry that is no number, or that is missing', () => {
  expect(() => valuesIn('3 1 1 3\n3 l 1 3')).toThrow('l on line 2 is not a number');
  expect(() => valuesIn('3;1;1\n3;;1')).toThrow('missing on line 2');
});

it.each([
  'y1 = 3, y2 = −5',
  'Крок 1: 3 -5',
  'net 3 -5',
  '1) 3 -5',
  '1) 3\n2) -5',
  'y1 = 3\ny2 = -5',
])('reads the two numbers in %j', (text) => expect(valuesIn(text).flat()).toEqual([3, -5]));

it.each([
  ['1 2 3 4', 'net', [1, 2, 3, 4]],
  ['0 1', 'state', [0, 1]],
  ['011', 'state', [0, 1, 1]],
  ['11', 'net', [11]],
  ['>> x*W\n\nans =\n\n   -13    19     3\n\n>> ', 'net', [-13, 19, 3]],
])('reads %j as one row', (text, part, values) => {
  expect(readNumberRows(text, { part }).map((row) => row.values)).toEqual([values]);
});

it('reads a lone number in brackets', () => {
  expect(valuesIn('y = [7]')).toEqual([[7]]);
});

it.each([
  '0.5 * [2 4]',
  'y = 1/2*[2, 4];',
  '(1/2) · (2, 4)',
  '0,5 [2 4]',
  '[2 4] / 2',
  'np.array([2, 4]) * 0.5',
  '0.5 * np.array([2, 4])',
  '-0.5 * [-2 -4]',
  'y =\n\n   1.0e+03 *\n\n    0.0010    0.0020',
  '\\frac{1}{2}\\begin{pmatrix} 2 & 4 \\end{pmatrix}',
])('multiplies out the factor in %j', (text) => expect(valuesIn(text)).toEqual([[1, 2]]));

it('refuses rows that each have a factor', () => {
  const detail = { code: 'several-factors' };
  expect(() => valuesIn('2 * [1 2]\n3 * [1 2]')).toThrow(expect.objectContaining({ detail }));
});

it('reads halves as the Hamming panel writes them, and does not take 1½ for 11/2', () => {
  expect(valuesIn('½ −½\n−½ ½')).toEqual([
    [0.5, -0.5],
    [-0.5, 0.5],
  ]);
  expect(() => readNumberRows('1 2 3 1½ 2')).toThrow('1½');
});
