import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { imageFromArt } from '../../../src/engine/index.ts';
import { toCsv } from '../../../src/formats/csv.ts';
import { writeExport } from '../../../src/formats/exports/index.ts';
import { readingsOf, readPatterns } from '../../../src/formats/patterns.ts';
import { readTable } from '../../../src/formats/tables/read-table.ts';
import { readNumberRows } from '../../../src/formats/text/number-rows.ts';
import { DEFAULT_SETTINGS, FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { SEEDED, vectorOf } from '../../support/arbitraries.ts';

const FORMATS = ['csv', 'matlab', 'numpy', 'latex'];
const AWKWARD = [
  '=1+1',
  '<b>',
  "'); x",
  "'=1",
  '-1',
  '1',
  '0',
  '10',
  '"',
  '\\',
  '%',
  '#',
  '>> a',
  'a,b;c',
  '[1 0',
  'label',
  'code',
  'ans',
  'п’ять',
  '...',
  '{$x^2}',
  '001',
  '1.10',
  '="1"',
  'TRUE',
  '1e3',
  'пʼять',
  '😀 α',
  'U+0041',
  '2x2 by rows, codes 1x1',
  '####',
  '1 -> 1',
];
const under = (conventions) => ({
  settings: {
    ...DEFAULT_SETTINGS,
    networks: ['bam', 'hamming', 'hopfield'],
    conventions: { ...DEFAULT_SETTINGS.conventions, ...conventions },
  },
});
const labels = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ maxLength: 12 }).map((text) => text.trim()),
);

const memories = fc
  .record({
    rows: fc.integer({ min: 1, max: 7 }),
    cols: fc.integer({ min: 1, max: 7 }),
    depth: fc.constantFrom(1, 1, 1, 3),
    codeRows: fc.constantFrom(1, 1, 2, 3),
    codeCols: fc.constantFrom(1, 2, 3, 4, 7, 36),
  })
  .filter(({ rows, cols }) => rows * cols > 1)
  .chain(({ rows, cols, depth, codeRows, codeCols }) =>
    fc.record({
      grid: fc.constant({ rows, cols, depth }),
      pairs: fc.array(
        fc.record({
          label: labels,
          image: vectorOf(rows * cols * depth),
          code: vectorOf(codeRows * codeCols),
        }),
        { minLength: 1, maxLength: 9 },
      ),
      settings: fc
        .record({
          numbering: fc.constantFrom('columns', 'rows'),
          states: fc.constantFrom('bipolar', 'binary'),
        })
        .map((conventions) => ({ ...under(conventions).settings, codeRows })),
      language: fc.constantFrom('en', 'uk', 'ru'),
    }),
  );

it.each(FORMATS)(
  'reads back whole, with no options, the patterns that it wrote as %s',
  (format) => {
    fc.assert(
      fc.property(memories, (memory) => {
        const { grid, pairs, settings } = memory;
        const { text, pasted = text } = writeExport({
          ...memory,
          input: pairs[0],
          subject: 'patterns',
          format,
        });
        const { codeRows } = settings;
        const codeGrid =
          codeRows > 1 ? { rows: codeRows, cols: pairs[0].code.length / codeRows } : undefined;
        const patterns = pairs.map((pair) => ({ ...pair, label: pair.label || undefined }));
        for (const one of new Set([text, pasted])) {
          const [reading] = readingsOf(one);
          expect(reading.patterns).toEqual(patterns);
          expect(reading).toMatchObject({ grid, codeGrid, remarks: [] });
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
  },
);

const SMALL = {
  grid: { rows: 3, cols: 1, depth: 1 },
  pairs: [
    { label: '=1+1', image: [1, 1, -1], code: [1, -1] },
    { label: "'); x", image: [1, -1, 1], code: [1, 1] },
  ],
  input: { side: 'image', image: [1, 1, -1], code: [1, -1], source: null },
  settings: { ...DEFAULT_SETTINGS, networks: ['bam', 'hamming', 'hopfield'] },
  language: 'en',
};
const written = (subject, format, change) =>
  writeExport({ ...SMALL, subject, format, ...change }).text;

it.each(['matlab', 'numpy', 'latex'])('writes the weights of every network as %s', (format) => {
  const text = written('weights', format);
  const bam = [
    [2, 0],
    [0, -2],
    [0, 2],
  ];
  const hamming = [
    [0.5, 0.5, -0.5],
    [0.5, -0.5, 0.5],
  ];
  const hopfield = [
    [0, 0, 0],
    [0, 0, -2],
    [0, -2, 0],
  ];
  expect(readNumberRows(text).map(({ values }) => values)).toEqual([
    ...bam,
    ...hamming,
    ...hopfield,
  ]);
  expect(text).toMatch(/bias\}? = \D*1\.5/);
});

it('writes CSV for Excel in Ukrainian, with a formula kept as text', () => {
  expect(written('weights', 'csv', { language: 'uk' })).toContain('\r\n"\'=1+1";0,5;0,5;-0,5\r\n');
});

it('writes a trace step by step', () => {
  const rows = Papa.parse(written('traces', 'csv'), { delimiter: ',' }).data.map((row) =>
    row.join(' '),
  );
  const under = (title) => rows[rows.findIndex((row) => row.startsWith(title)) + 1];
  expect(under('BAM, code: net')).toBe('pass 1 2 -4');
  expect(under('BAM, image: net')).toBe('pass 2 2 2 -2');
  expect(under('Hamming: states')).toBe('scores 3 1');
  expect(under('Hopfield: net')).toBe('sweep 1 0 2 -2');
});

it('says what a network does not have', () => {
  expect(
    written('weights', 'matlab', { settings: { ...DEFAULT_SETTINGS, bamRule: 'exponential' } }),
  ).toContain('% BAM (Exponential): this rule has no weight matrix');
  expect(written('traces', 'numpy', { input: { ...SMALL.input, side: 'code' } })).toContain(
    '# Hamming: recalls from an image only',
  );
  expect(() => written('patterns', 'csv', { pairs: [] })).toThrow('empty memory');
});

it('keeps a label as text in code', () => {
  expect(written('patterns', 'matlab')).toContain("labels = {'=1+1'; '''); x'};");
  const pairs = [{ ...SMALL.pairs[0], label: '\\input{a}%\nb' }];
  expect(written('patterns', 'latex', { pairs })).toContain(
    '\\text{\\textbackslash{}input\\{a\\}\\% b}',
  );
});

it.each(['csv', 'm', 'py', 'tex'])('reads the .%s that release 0.1.0 exported', (extension) => {
  const text = readFileSync(`tests/fixtures/version-1/recall_patterns.${extension}`, 'utf8');
  const grid = { rows: 4, cols: 4 };
  expect(readPatterns(text)).toEqual([
    { label: '001', image: imageFromArt(['####', '#...', '#...', '##..']), code: [1, -1, 1], grid },
    {
      label: 'сім',
      image: imageFromArt(['.#..', '.#..', '####', '.#..']),
      code: [-1, -1, 1],
      grid,
    },
  ]);
});

it.each([
  ['001', '="001"'],
  ['1.10', '="1.10"'],
  ['1/2', '="1/2"'],
  ['Mar 1', '="Mar 1"'],
  ['="1"', `'="1"`],
  ['12', '12'],
  ['-1', '-1'],
  ['May', 'May'],
])('writes the label %s for a spreadsheet as %s', (label, cell) => {
  const text = written('patterns', 'csv', { pairs: [{ ...SMALL.pairs[0], label }] });
  expect(Papa.parse(text).data[1][0]).toBe(cell);
});

/** One pair: the image ## over .. and the code +−. By rows, its pixels are 1 1 −1 −1. */
const SQUARE = {
  grid: { rows: 2, cols: 2, depth: 1 },
  pairs: [{ label: 'a', image: [1, -1, 1, -1], code: [1, -1] }],
  input: { side: 'image', image: [1, -1, -1, -1], code: [1, -1], source: null },
};
const arraysIn = (text) =>
  Object.fromEntries(
    Array.from(text.matchAll(/^(\w+) = \[\n([^\]]*)\n\]/gm), ([, name, rows]) => [
      name,
      rows.replace(/\s+/g, ' ').trim(),
    ]),
  );

it('numbers pixels and writes states as the screen does, and names the conventions', () => {
  const change = { ...SQUARE, ...under({ numbering: 'rows', states: 'binary', threshold: 0.5 }) };
  expect(arraysIn(written('patterns', 'matlab', change))).toEqual({
    images: '1 1 0 0',
    codes: '1 0',
  });
  const weights = written('weights', 'matlab', change);
  expect(weights).toContain(
    '% Conventions. States: 0 and 1; Threshold θ: 0.5; Pixel numbering: by rows\n',
  );
  expect(arraysIn(weights)).toMatchObject({
    bam_weights: '1 -1; 1 -1; -1 1; -1 1',
    hamming_weights: '0.5 0.5 -0.5 -0.5',
    hopfield_weights: '0 1 -1 -1; 1 0 -1 -1; -1 -1 0 1; -1 -1 1 0',
  });
  const traces = arraysIn(written('traces', 'matlab', change));
  expect(traces.probe).toBe('1 0 0 0');
  expect(traces.bam_code_net).toBe('1 -1; 2 -2');
  expect(traces.bam_image_net).toBe('1 1 -1 -1');
  expect(traces.bam_image_state).toBe('1 1 0 0');
  expect(written('weights', 'matlab')).not.toContain('Conventions');
});

it.each(['weights', 'traces'])(
  'writes the other networks’ %s when one cannot be built',
  (subject) => {
    const text = written(subject, 'matlab', under({ epsilon: 7 }));
    expect(text).toMatch(/^% Hamming: .*7/m);
    expect(Object.keys(arraysIn(text)).join()).toMatch(/^(probe,)?(bam_\w+,)+(hopfield_\w+,?)+$/);
  },
);

it('writes labels that the Data view reads as they were', async () => {
  const names = ['001', '1.10', '=1'];
  const rows = Array.from({ length: 12 }, (_, r) => [r / 2, names[r % 3]]);
  const { table } = await readTable(new File([toCsv([['size', 'kind'], ...rows], 'uk')], 'a.csv'));
  expect(table.columns[1].levels.toSorted()).toEqual(names);
});

const only = (kind, more) => ({ ...DEFAULT_SETTINGS, networks: [kind], ...more });
const NO_MEMORY = {
  grid: { rows: 1, cols: 2, depth: 1 },
  pairs: [],
  input: { side: 'image', image: [1, -1], code: [-1], source: null },
  format: 'matlab',
  language: 'en',
};

it.each(FORMATS)(
  'with the Hopfield network alone, %s has no codes and still reads back',
  (format) => {
    const { grid, pairs, input } = FIRST_WORKSPACE;
    const request = { grid, pairs, input, settings: only('hopfield'), format, language: 'en' };
    const { text } = writeExport({ ...request, subject: 'patterns' });
    expect(text).not.toMatch(/code|\bt1\b|\\to/i);
    expect(
      readPatterns(text).map(({ label, image, code }) => [label, Array.from(image), code]),
    ).toEqual(pairs.map(({ label, image }) => [label, image, undefined]));
  },
);

it('exports given weights and their steps with no stored patterns', () => {
  const weights = {
    hopfield: {
      rows: [
        [0, 2],
        [3, 0],
      ],
      numbering: 'columns',
    },
  };
  const request = { ...NO_MEMORY, settings: only('hopfield', { hopfieldRule: 'given', weights }) };
  expect(writeExport({ ...request, subject: 'weights' }).text).toContain('[\n  0 2;\n  3 0\n]');
  expect(writeExport({ ...request, subject: 'traces' }).text).toContain(
    'hopfield_net = [\n  -3 -2;',
  );
});

it('exports MAXNET alone', () => {
  const conventions = { ...DEFAULT_SETTINGS.conventions, epsilon: 0.25 };
  const request = { ...NO_MEMORY, settings: only('hamming', { activations: [4, 1], conventions }) };
  expect(writeExport({ ...request, subject: 'weights' }).text).toContain('1 -0.25;\n  -0.25 1');
  const { text } = writeExport({ ...request, subject: 'traces' });
  expect(text).toContain('maxnet_state = [\n  4 1;\n  3.75 0\n]');
  expect(text).not.toContain('probe');
});
