import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { pairsOf, worksheetFor } from '../../../src/course/assignment.ts';
import { builtInLab } from '../../../src/course/built-in-lab.ts';
import { describeAnswerKey } from '../../../src/course/report/answer-key.ts';
import { describeTaskSheets } from '../../../src/course/report/task-sheets.ts';
import { ALPHABETS } from '../../../src/course/setting/alphabets.ts';
import {
  addGlyph,
  changeGrid,
  fromBuiltInLab,
  fromMemory,
  fromTable,
  paintGlyph,
  resetGlyph,
} from '../../../src/course/setting/drafting.ts';
import { generate } from '../../../src/course/setting/generator.ts';
import { DIGIT_GRID } from '../../../src/engine/index.ts';
import { assignmentSchema } from '../../../src/formats/workspace/assignment-schema.ts';
import { renamePair } from '../../../src/workspace/edits/memory.ts';
import { duplicatePair } from '../../../src/workspace/edits/pair-list.ts';
import { recode } from '../../../src/workspace/edits/rewrite.ts';
import { dot, hebb, transposed } from '../../support/by-hand.ts';
import { LETTERS, numbersFor, variantsOf } from '../../support/class.ts';
import {
  edited,
  numbersIn,
  referenceVariant,
  VARIANT_NUMBERS,
  variantWorkspace,
} from '../../support/lab.ts';

const DIGITS = builtInLab('rounded');
const pictureOf = ({ glyphs }, label) =>
  glyphs.find((one) => one.label === label).picture.join('/');

test('the built-in lab is a valid assignment, with the reference’s pairs', () => {
  const lab = v.parse(assignmentSchema, JSON.parse(JSON.stringify(DIGITS)));
  for (const variant of VARIANT_NUMBERS) {
    expect(worksheetFor(lab, variant).pairs).toEqual(referenceVariant(variant).pairs);
  }
});

test('list numbers go round the variants, and no two students or classes flip the same pixels', () => {
  const sheets = [1, 2, 3, 4, 7, 200].map((number) => worksheetFor(LETTERS, number));
  expect(sheets.map(({ variant }) => variant)).toEqual([1, 2, 3, 1, 1, 2]);
  const flips = [...sheets, worksheetFor({ ...LETTERS, seed: 42 }, 1)].map(({ distortions }) =>
    String(distortions[0].flips),
  );
  expect(new Set(flips).size).toBe(7);
});

test('every alphabet has its own letters, all different and of one size', () => {
  const sizes = Object.values(ALPHABETS).map((glyphs) => [
    new Set(glyphs.map(({ picture }) => String(picture))).size,
    ...new Set(glyphs.map(({ picture }) => picture.join('').length)),
  ]);
  expect(sizes).toEqual([
    [26, 35],
    [33, 35],
    [33, 35],
    [10, 15],
    [10, 15],
  ]);
});

describe('the generator', () => {
  const order = (assignment, change = {}) => ({
    assignment,
    count: 30,
    stored: 3,
    distorted: 2,
    goal: 'clean',
    seed: 5,
    ...change,
  });

  /** The pairs that do not come back from both sides, by plain passes to and fro. */
  function failing(pairs) {
    const W = hebb(
      pairs.map(({ image }) => image),
      pairs.map(({ code }) => code),
    );
    const pass = (matrix, x, old) => matrix.map((row, j) => Math.sign(dot(row, x)) || old[j]);
    function settle(x, there, back) {
      let y = there.map(() => 0);
      for (let round = 0; round < 9; round++) x = pass(back, (y = pass(there, x, y)), x);
      return [x, y];
    }
    return pairs.filter(
      ({ image, code }) =>
        String(settle(image, transposed(W), W)) !== String([image, code]) ||
        String(settle(code, W, transposed(W))[1]) !== String(image),
    ).length;
  }

  test.each([
    ['latin', 'clean', 0],
    ['ukrainian', 'clean', 0],
    ['russian', 'failure', 1],
  ])('gives thirty distinct variants of %s letters: %s', (alphabet, goal, failures) => {
    const assignment = { ...LETTERS, glyphs: ALPHABETS[alphabet] };
    const { variants } = generate(order(assignment, { goal })).found;
    expect(new Set(variants.map(({ store }) => String(store.toSorted()))).size).toBe(30);
    for (const { store, distort } of variants) {
      expect(failing(pairsOf(assignment, store))).toBe(failures);
      expect(store.filter((label) => distort.includes(label))).toHaveLength(2);
    }
  });

  test('knows that only 37 triples of digits come back, and offers what gives more', () => {
    const { found, offers } = generate(order(DIGITS, { count: 40 }));
    expect([found.variants.length, found.exhaustive]).toEqual([37, true]);
    expect(offers[0]).toMatchObject({ coding: 'orthogonal', variants: { length: 40 } });
    for (const { store } of offers[0].variants) {
      expect(failing(pairsOf({ ...DIGITS, coding: 'orthogonal' }, store))).toBe(0);
    }
  });

  test('offers a larger grid where a small one spoils the letters', () => {
    const grid = { rows: 1, cols: 1, depth: 1 };
    const { offers } = generate(
      order({ ...LETTERS, grid, glyphs: ALPHABETS.latin }, { count: 200 }),
    );
    expect(offers.find((offer) => offer.grid.rows === 7).variants).toHaveLength(200);
  });

  test('checks under the assignment’s conventions, and finds nothing in too few pictures', () => {
    const conventions = { ...DIGITS.conventions, threshold: 100 };
    expect(generate(order({ ...DIGITS, conventions })).found.variants).toEqual([]);
    expect(generate(order(LETTERS, { stored: 10 }))).toMatchObject({
      found: { variants: [], exhaustive: true },
      offers: [],
    });
  });
});

describe('drafting', () => {
  test('a glyph is redrawn once for all variants, and stays through other variants and fonts', () => {
    const redrawn = paintGlyph('1', [0], 1)(DIGITS);
    for (const number of [1, 3, 9]) expect(worksheetFor(redrawn, number).pairs[0].image[0]).toBe(1);
    const back = edited(redrawn, fromTable(variantsOf('246')), fromBuiltInLab('block'));
    expect([pictureOf(back, '1'), pictureOf(back, '7')]).toEqual([
      '##./##./.#./.#./###',
      '###/..#/..#/..#/..#',
    ]);
    expect(pictureOf(resetGlyph('1')(back), '1')).toBe('.#./##./.#./.#./###');
  });

  test('letters get their own grid, and a smaller one does them no lasting harm', () => {
    expect(LETTERS.grid).toEqual({ rows: 7, cols: 5, depth: 1 });
    const back = edited(LETTERS, changeGrid(DIGIT_GRID), changeGrid(LETTERS.grid));
    expect(pictureOf(back, 'K')).toBe('#...#/#..#./#.#../##.../#.#../#..#./#...#');
  });

  test('a memory keeps its own codes, and its labels become distinct words', () => {
    const memory = edited(
      variantWorkspace(1),
      recode('one-hot', 3),
      renamePair(0, 'my one'),
      duplicatePair(1),
    );
    const assignment = fromMemory(memory)(LETTERS);
    const { pairs } = worksheetFor(v.parse(assignmentSchema, assignment), 1);
    expect(pairs.map(({ label }) => label)).toEqual(['my_one', '3', '3_2', '5']);
    expect(pairs.map(({ image, code }) => [image, code])).toEqual(
      memory.pairs.map(({ image, code }) => [image, code]),
    );
    expect(addGlyph('cat')(assignment).coding).toBe('binary');
  });

  test.each([
    { variants: variantsOf('KOX') },
    { variants: [] },
    { grid: DIGIT_GRID },
    { coding: 'own' },
    { comparisons: ['bam'] },
    { ...changeGrid({ rows: 11, cols: 10, depth: 1 })(LETTERS), exercise: ['weights'] },
  ])('an assignment whose parts do not fit is refused: %#', (change) => {
    expect(v.safeParse(assignmentSchema, { ...LETTERS, ...change }).success).toBe(false);
  });
});

test('task sheets have a page for each student, with pictures and no table of numbers', () => {
  const { blocks } = describeTaskSheets(LETTERS, 4, 'en');
  expect(blocks.flatMap(({ kind, text }) => (kind === 'heading' ? text : []))).toEqual(
    [1, 2, 3, 1].map((variant, at) => `No.\u00a0${at + 1} in the list. Variant ${variant}`),
  );
  expect(new Set(blocks.map(({ kind }) => kind))).toEqual(
    new Set(['heading', 'paragraph', 'figure']),
  );
});

test('the key has each student’s own net inputs', () => {
  const { groups } = describeAnswerKey(LETTERS, 5, 'en').blocks.at(-1);
  expect(groups.map(({ rows }) => rows.flatMap((row) => numbersIn(row[2])))).toEqual(
    [1, 2, 3, 4, 5].map((number) => numbersFor(LETTERS, number).distorted.slice(0, 6)),
  );
});
