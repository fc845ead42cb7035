import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DIGIT_GRID, range } from '../../../src/engine/index.ts';
import { readingsOf, readPatterns } from '../../../src/formats/patterns.ts';
import { readSource } from '../../../src/formats/read-source.ts';
import { artOf } from '../../support/art.ts';
import { readCases } from '../../support/cases.ts';

const memory = { grid: DIGIT_GRID, order: 'columns', images: [] };
const read = (source, options) => readSource(source, { memory, drawing: DIGIT_GRID, ...options });
const fileOf = (name) => ({
  name,
  bytes: new Uint8Array(readFileSync(`tests/fixtures/patterns/${name}`)),
});
const picturesOf = ({ patterns, grid }) => patterns.map(({ image }) => artOf(image, grid));
const sizeOf = ({ patterns, grid }) => `${patterns.length} of ${grid.rows}x${grid.cols}`;

it.each(readCases('scripts'))('is right or unsure about $text', ({ text, picture, documented }) => {
  const { image, grid, remarks } = readPatterns(text).at(-1);
  if (documented) expect(remarks).toBeUndefined();
  if (!remarks) expect(artOf(image, grid)).toBe(picture);
});

const RIGHT = JSON.parse(readFileSync('tests/fixtures/patterns/readings.json', 'utf8'));

it.each([
  ['stacked.csv', { rows: 6, cols: 3 }],
  ['stacked.xlsx', { rows: 6, cols: 3 }],
  ['one-long-line.dat', { rows: 8, cols: 8 }],
  ...[
    'pairs-and-probes.py',
    'letter-c.c',
    'headed-table.txt',
    'side-by-side.tsv',
    'one-name.py',
  ].map((name) => [name, {}]),
])('reads %s', async (name, size) => {
  const { patterns, codes = [] } = RIGHT[name.replace('xlsx', 'csv')];
  const [reading] = (await read(fileOf(name), size)).readings;
  expect(picturesOf(reading).filter((_, p) => !reading.details[p].isTest)).toEqual(patterns);
  const own = reading.patterns.flatMap(({ code }) => (code ? [code] : []));
  expect(own.map((code) => artOf(code, { rows: 1, cols: code.length }))).toEqual(codes);
  expect(reading.remarks).toEqual([]);
});

it.each([
  ['square-list.txt', ['1 of 8x8', '8 of 1x8']],
  ['stacked.csv', ['1 of 18x3', '3 of 6x3']],
])('offers each reading of %s', async (name, sizes) => {
  expect((await read(fileOf(name))).readings.map(sizeOf)).toEqual(sizes);
});

it('offers pairs and separate patterns alike', () => {
  const sizes = readingsOf('a = [1 1 -1 -1; 1 -1 1 -1];\nb = [1 1 1 -1; -1 1 1 1];').map(sizeOf);
  expect(sizes).toEqual(expect.arrayContaining(['2 of 1x4', '4 of 1x4']));
});

const drawing = (rows, cols, isInk) =>
  range(rows)
    .map((r) =>
      range(cols)
        .map((c) => Number(isInk(r, c)))
        .join(''),
    )
    .join('\n');

it('refuses a large drawing, but not a list of as many flat pictures', async () => {
  expect((await read(fileOf('large-drawing.txt'))).fault).toMatchObject({
    code: 'drawing-too-large',
    found: '64 × 64',
  });
  const disc = drawing(40, 20, (r, c) => Math.hypot(r / 2 - 10, c - 10) < 9);
  expect(() => readPatterns(disc)).toThrow('40 × 20, which is too large');
  // 40 nearly equal bars of 8 × 8.
  const bars = drawing(40, 64, (r, c) => c % 8 < 4 !== (c === r));
  expect(sizeOf(readingsOf(bars)[0])).toBe('40 of 8x8');
});

it('never makes up a grid, and says where it fills a drawing out', async () => {
  expect((await read('###\n  #\n #\n #')).readings.map(sizeOf)).toEqual(['1 of 4x3']);
  const [tall, short] = readPatterns('# #\n# #\n###\n# #\n# #\n\n###\n# #\n# #\n###');
  expect(tall.remarks).toBeUndefined();
  expect(short.remarks).toMatchObject([{ code: 'padded', line: 7, found: '4 × 3' }]);
});

it('makes no pattern of a table’s row that has no values', () => {
  expect(readPatterns('label,x1,x2,x3,t1\n,px,-,-,bit\na,1,1,0,1\nTotal,,,,')).toHaveLength(1);
});

it('takes W for weights only if it cannot be a letter', async () => {
  const letter = await read('W = [1 0 1; 1 0 1; 1 1 1; 1 1 1; 1 0 1]');
  expect([letter.given, letter.readings[0].patterns[0].label]).toEqual([undefined, 'W']);
  const { given, fault } = await read('W =\n 0 1 -1\n 1 0 1\n -1 1 0\n');
  expect([given.weights[0], fault]).toEqual([[0, 1, -1], undefined]);
});

it('names the command that exports a .mat file', async () => {
  const bytes = new TextEncoder().encode('MATLAB 5.0 MAT-file\0\x01IM');
  expect((await read({ name: 'digits.mat', bytes })).fault.code).toBe('mat-file');
});

const SEVEN = '[1 1 1; 0 0 1; 0 1 0; 0 1 0; 0 1 0]';
const FOUR = '[1 0 1; 1 0 1; 1 1 1; 0 0 1; 0 0 1]';

it.each([
  [`p = ${SEVEN}\np = ${FOUR}`, ['p', 'p (2)']],
  [
    `pat(1).name = 'A'; pat(1).img = ${SEVEN};\npat(2).name = 'B'; pat(2).img = ${FOUR};`,
    ['A', 'B'],
  ],
  ['(1 1 -1 -1) and\n(1 -1 1 -1)', [undefined, undefined]],
  ['label,x1,x2,x3\ncat,1,1,0\ncat,1,0,0', ['cat', 'cat']],
])('gives one label to several patterns only on purpose: %j', (text, labels) => {
  expect(readPatterns(text).map(({ label }) => label)).toEqual(labels);
});

it.each([
  [
    'Store x1 = (1, 1, -1, -1) and x2 = (1, -1, 1, -1). Test it with (1, 1, 1, -1), (1, 0, 1, -1).',
    'SSTT',
  ],
  ['Stored:\n1 1 -1 -1 1\n1 -1 1 -1 1\n\nTest vectors:\n1 1 1 -1 1', 'SST'],
  [
    'p1 = [1 1 -1 -1];\np2 = [1 -1 1 -1];\n% test vectors\nt1 = [1 1 1 -1];\nt2 = [-1 -1 1 -1];',
    'SSTT',
  ],
  ['a1 = [1 1 -1 -1];\na2 = [1 -1 1 -1];\ninput = [1 1 1 -1];', 'SST'],
  ['Запам’ятайте X1 = (1, -1, 1, -1). Перевірте мережу на Y1 = (1, 1, 1, -1).', 'ST'],
  ['X1 = [1 -1 1 -1]\nПодати на вхід мережі вектори:\nY1 = [1 1 1 -1]\nY2 = [1 1 -1 -1]', 'STT'],
  ['test1 = [1 1 -1 -1];\ntest2 = [1 -1 1 -1];', 'SS'],
])('tells test inputs from patterns to store in %j', (text, uses) => {
  const [{ details, remarks }] = readingsOf(text, { unknown: true });
  expect(details.map(({ isTest }) => (isTest ? 'T' : 'S')).join('')).toBe(uses);
  expect(remarks).toEqual([]);
});

it.each([
  ['P = [];\nP = [P; 1 -1 -1 1];\nP = [P; 1 1 1 -1];', ['#..#', '###.']],
  ['x = np.array([[255, 255, 255], [0, 255, 0], [0, 255, 0]])', ['###/.#./.#.']],
])('reads %j', (text, pictures) => {
  const [reading] = readingsOf(text);
  expect(picturesOf(reading)).toEqual(pictures);
  expect(reading.remarks).toEqual([]);
});

it('cuts no code short, and names one that it leaves out', () => {
  const [{ patterns }] = readingsOf('(1 1 -1 -1) -> (1 ?)\n(1 -1 1 -1) -> (1 1)', {
    unknown: true,
  });
  expect(patterns.map(({ code }) => code)).toEqual([
    [1, 0],
    [1, 1],
  ]);
  const [{ remarks }] = readingsOf(
    '(1 1 -1 -1) -> (1 1 1)\n(1 -1 1 -1) -> (1 1)\n(1 1 1 -1) -> (-1 1)',
  );
  expect(remarks).toEqual([{ code: 'code-left-out', line: 1 }]);
});

it('puts a remark on the pattern that it is about, and on no other', () => {
  const [seven, four] = readPatterns(`a = ${SEVEN};\nc = ${FOUR};\nc(k) = 1;\ntrain(a, c);`);
  expect(seven.remarks).toBeUndefined();
  expect(four.remarks).toEqual([{ code: 'not-applied', line: 3, value: 'c(k) = 1' }]);
});
