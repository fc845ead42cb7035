import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isDataTable } from '../../../src/formats/tables/is-data-table.ts';

const fileAt = (path) => ({ name: path, bytes: readFileSync(path) });
const fileOf = (text) => ({ name: 'a.csv', bytes: Buffer.from(text) });

it.each([
  ...readdirSync('tests/fixtures/tables').map((name) => `tests/fixtures/tables/${name}`),
  'src/formats/tables/optdigits.csv',
])('%s is a table of measurements', async (path) => {
  expect(await isDataTable(fileAt(path))).toBe(true);
});

it('a table of words is one too', async () => {
  const rows = ['sky,wind,play', 'sunny,weak,yes', 'rain,strong,no', 'sunny,strong,no'];
  expect(await isDataTable(fileOf(rows.join('\n')))).toBe(true);
});

it.each([
  readFileSync('tests/fixtures/version-1/recall_patterns.csv', 'utf8'),
  '1,-1,1\n-1,1,-1\n1,1,1',
  '0;255;0\n255;255;255\n0;255;0',
  'A,1,-1,1,1\nB,1,2,-1,1\nC,1,-1,-1,1\nD,1,1,-1,-1',
  'label,code,image\nA,1,010111\nB,2,111000\nC,3,101010\nD,4,110011',
  'A,#.#\nB,.#.\nC,###\nD,..#',
  'name,pattern\nA,1 -1 1 1\nB,-1 -1 1 1\nC,1 1 1 1',
  '#,.,#\n.,#,.\n#,.,#',
  'X,,X\n,X,\nX,,X',
  '',
])('patterns are not: %#', async (text) => {
  expect(await isDataTable(fileOf(text))).toBe(false);
});
