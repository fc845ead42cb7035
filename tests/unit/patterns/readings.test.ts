import { expect, it } from 'vitest';
import { DIGIT_GRID } from '../../../src/engine/index.ts';
import { readingsOf } from '../../../src/formats/patterns.ts';
import { readSource } from '../../../src/formats/read-source.ts';
import { artOf } from '../../support/art.ts';
import { CHANGED, CODED } from './typed-texts.ts';

const spell = ({ patterns, grid, codeGrid }) =>
  patterns
    .map(
      ({ image, code }) =>
        artOf(image, grid) +
        (code ? `>${artOf(code, codeGrid ?? { rows: 1, cols: code.length })}` : ''),
    )
    .join(' ');
const best = (text, options) => spell(readingsOf(text, options)[0]);
const memory = { grid: DIGIT_GRID, order: 'columns', images: [] };

it.each(CODED)('pairs the codes in %j', (text, expected) => {
  expect(best(text)).toBe(expected);
  expect(best(text, { memory })).toBe(expected);
});

it.each(CHANGED.map(([text, expected, lines = []]) => [text, expected, lines]))(
  'applies or names each change in %j',
  (text, expected, lines) => {
    const [reading] = readingsOf(text);
    expect(spell(reading)).toBe(expected);
    expect(reading.remarks).toMatchObject(lines.map((line) => ({ code: 'not-applied', line })));
  },
);

it('reads the rest around a mistake, an array that is no pattern, and code that is not run', () => {
  const two = '1 -1 -1 1 1 1 -1 1 -1 1 -1 1 -1 -1';
  const [reading] = readingsOf(
    `sz = [5 3];\nA = [${two} 1];\nB = [${two}];\nC = fliplr(A);\nD = [${two} 7];`,
  );
  expect(spell(reading)).toBe('##./..#/.#./#../###');
  expect(reading.remarks).toEqual([
    { code: 'not-a-pattern', line: 1, label: 'sz' },
    { code: 'value-count', line: 3, count: 14, expected: 15 },
    { code: 'not-applied', line: 4, value: 'C = fliplr(A)' },
    { code: 'not-a-pixel', line: 5, value: '7' },
  ]);
});

it('reads the other rows of a table, with their codes, around a spoilt one', () => {
  const heads = 'label,x1,x2,x3,x4,x5,x6,x7,x8,x9,t1,t2';
  const [reading] = readingsOf(
    `${heads}\na,1,1,1,0,1,0,0,1,0,1,0\nb,1,1,NaN,0,0,0,0,0,0,1,1\nc,1,0,0,1,0,0,1,1,1,0,1`,
    { rows: 3, cols: 3, order: 'rows' },
  );
  expect(spell(reading)).toBe('###/.#./.#.>#. #../#../###>.#');
  expect(reading.remarks[0]).toEqual({ code: 'not-a-pixel', line: 3, value: 'NaN' });
});

const FLAG = '####/####/#.../#...';
const TURNED = '####/##../##../##..';
const flag = FLAG.match(/[#.]/g).map((mark) => Number(mark === '#'));

it.each([
  [`x = [${flag.join(', ')}]`, FLAG],
  [flag.join(' '), FLAG],
  [`x = [${flag.join(' ')}];`, TURNED],
])('takes a square grid by rows unless it is MATLAB’s, and offers the other: %s', (text, first) => {
  expect(readingsOf(text).slice(0, 2).map(spell)).toEqual(
    first === FLAG ? [FLAG, TURNED] : [TURNED, FLAG],
  );
});

it.each([
  ['columns', TURNED],
  ['rows', FLAG],
])('follows a memory that is numbered by %s, where the text says nothing', (order, expected) => {
  const grid = { rows: 4, cols: 4, depth: 1 };
  expect(best(flag.join(' '), { memory: { grid, order, images: [] } })).toBe(expected);
});

it('finds a grid that is not stated by its smoothness, in either order', () => {
  const blob = Array.from({ length: 15 }, (_, r) =>
    Array.from({ length: 11 }, (_, c) => Number(Math.hypot(r - 4, c - 6) < 4 || r > 11)),
  );
  const expected = blob.map((row) => row.map((bit) => '.#'[bit]).join('')).join('/');
  expect(best(blob.flat().join(' '))).toBe(expected);
  expect(best(blob[0].flatMap((_, c) => blob.map((row) => row[c])).join(' '))).toBe(expected);
});

it('offers no other reading of a plain drawing, and doubts a vector that is one short', async () => {
  const read = (text) => readSource(text, { memory, drawing: DIGIT_GRID });
  expect((await read('#..#\n#..#\n####\n#..#\n#..#\n#..#')).readings.map(spell)).toEqual([
    '#..#/#..#/####/#..#/#..#/#..#',
  ]);
  const { readings, excerpts } = await read('% two\nA = [1 -1 -1 1 1 1 -1 1 -1 1 -1 1 -1 -1]');
  expect(readings[0].remarks).toEqual([{ code: 'near-length', line: 2, count: 14, expected: 15 }]);
  expect(excerpts[2]).toMatch(/^A = \[1 -1/);
});
