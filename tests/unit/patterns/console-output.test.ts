import { expect, test } from 'vitest';
import { readPatterns } from '../../../src/formats/patterns.ts';

const signsOf = ({ image }) =>
  Array.from(image, (value: number) => (value > 0 ? '+' : '-')).join('');

test.each([
  ['R’s print of a long vector', '> x\n[1]  1 -1  1  1 -1  1\n[7] -1', ['+-++-+-']],
  ['a column of row numbers', 'id,p1,p2,p3,p4\n0,1,0,1,1\n1,0,0,1,1', ['+-++', '--++']],
  ['pandas’ CSV of two rows', ',0,1,2,3\n0,1,0,1,1\n1,0,0,1,1', ['+-++', '--++']],
  ['pandas’ CSV of shuffled rows', ',a,b,c,d\n1,1,0,1,1\n0,0,0,1,1', ['+-++', '--++']],
  ['pandas’ print', '   0  1  2  3\n0  1  0  1  1\n1  0  0  1  1', ['+-++', '--++']],
  ['R’s CSV of one row', '"","V1","V2","V3","V4"\n"1",1,-1,1,1', ['+-++']],
  ['a title with one word fewer than its row', 'Here is our vector\n1 0 1 1 0', ['+-++-']],
  ['a script with a plot', 'x = [1, 0, 1, 1]\nplt.plot([0, 1, 1, 1])', ['+-++']],
  ['a numbered list of short vectors', '1. 1 -1 1 1\n2. -1 -1 1 1', ['+-++', '--++']],
  ['a continued line', 'x = [1 -1 1 ...\n 1 -1];', ['+-++-']],
  ['a full C array', 'int a[5] = {1,1,0,1,0};', ['++-+-']],
])('reads %s', (_, text, expected) => {
  const patterns = readPatterns(text);
  expect(patterns.map(signsOf)).toEqual(expected);
  expect(patterns.flatMap(({ remarks }) => remarks ?? [])).toEqual([]);
});

test.each([
  ['NumPy’s shortened print', 'array([ 1, -1,  1, ..., -1,  1,  1])'],
  ['dots in a textbook’s vector', 'x = (1, -1, 1, …, 1)'],
  ['a change in Julia', 'x = [1, -1, 1, -1, 1]\nx[1] = -1\nprintln(x)'],
  ['a C array with values missing', 'int a[9] = {1,1,0,1};'],
  [
    'two rows that are one list',
    'x = [[1,1,-1],[-1,1,-1],[1,1,1],[1,-1,-1]]\nx[0] = x[1]\nx[0][0] = 1',
  ],
])('is unsure about %s', (_, text) => {
  expect(readPatterns(text)[0].remarks).not.toHaveLength(0);
});
