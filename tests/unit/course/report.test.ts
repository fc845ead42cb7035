import { describe, expect, test } from 'vitest';
import { findCures } from '../../../src/engine/cures/index.ts';
import { seededRandom } from '../../../src/engine/index.ts';
import { ALL_DIGITS_PRESET, withPreset } from '../../../src/workspace/presets.ts';
import { builtInLab } from '../../../src/course/built-in-lab.ts';
import { describeAnswerKey } from '../../../src/course/report/answer-key.ts';
import { describeTaskSheets } from '../../../src/course/report/task-sheets.ts';
import { draftConclusions } from '../../../src/course/report/conclusions.ts';
import { cureId, fingerprint, resultsOf, withCure } from '../../../src/course/results.ts';
import { changeLab, changePersonal } from '../../../src/course/edits.ts';
import { paintPair } from '../../../src/workspace/edits/memory.ts';
import { removePair } from '../../../src/workspace/edits/pair-list.ts';
import { resize } from '../../../src/workspace/edits/rewrite.ts';
import { changeConventions, changeSettings } from '../../../src/workspace/edits/settings.ts';
import { transposed } from '../../support/by-hand.ts';
import { column, ofKind, passesIn, prose, tables } from '../../support/paper.ts';
import {
  edited,
  findingsOf,
  numbersIn,
  referenceVariant,
  reportOf,
  VARIANT_NUMBERS,
  variantWorkspace,
} from '../../support/lab.ts';

const BROKEN = /undefined|NaN|\[object|\$/;

describe.each([0, ...VARIANT_NUMBERS])('rounded variant %i', (variant) => {
  const { workspace, pairs, weights, recalls, scores } = referenceVariant(variant);
  const paper = reportOf(workspace);

  test('has the reference vectors and weights', () => {
    const [vectors] = tables(paper, /^Images and their codes/);
    expect(column(vectors, 0).map(numbersIn)).toEqual(pairs.map(({ image }) => image));
    expect(column(vectors, 1).map(numbersIn)).toEqual(pairs.map(({ code }) => code));
    const [table] = tables(paper, /weight matrix/);
    expect(table.groups.map(({ rows }) => numbersIn(rows[0].join(' ')))).toEqual(
      transposed(weights),
    );
    const terms = ofKind(paper, 'formula').flatMap(({ formula }) =>
      formula.filter((term) => term.matrix),
    );
    expect(terms.pop().matrix.map((row) => row.flatMap(numbersIn))).toEqual(weights);
    const added = weights.map((row, i) =>
      row.map((_, j) => terms.reduce((sum, { matrix }) => sum + numbersIn(matrix[i][j])[0], 0)),
    );
    expect(added).toEqual(weights);
  });

  test.each([
    ['image', /^Recall from the images/],
    ['code', /^Recall from the codes/],
    ['distorted', /^Recall from the distorted/],
  ])('has every reference pass: %s', (kind, title) => {
    const groups = tables(paper, title).flatMap((table) => table.groups);
    expect(groups.map(passesIn)).toEqual(recalls[kind].map(({ steps }) => steps));
  });

  test('has the reference Hamming scores', () => {
    expect(column(tables(paper, /^Answers of/)[0], 0).map(numbersIn)).toEqual(scores);
  });
});

test.each(
  ['rounded', 'block'].flatMap((font) => ['en', 'uk', 'ru'].map((language) => [font, language])),
)('every %s variant makes a whole report in %s', (font, language) => {
  for (const variant of VARIANT_NUMBERS) {
    const paper = reportOf(variantWorkspace(variant, font), language);
    expect(JSON.stringify(paper)).not.toMatch(BROKEN);
    expect(paper.cover.people[0].at(-1)).toMatch(new RegExp(` ${variant}$`));
    expect(ofKind(paper, 'heading')).toHaveLength(11);
    const numbers = ofKind(paper, 'table').map(({ caption }) => caption.number);
    expect(numbers).toEqual(numbers.map((_, at) => at + 1));
  }
});

test('a distorted figure crosses exactly the flipped pixels', () => {
  const workspace = changeLab({ flips: 4 })(variantWorkspace(1));
  const figures = ofKind(reportOf(workspace), 'figure').filter(({ caption }) =>
    /distortion/.test(caption.title),
  );
  const crosses = ({ drawing }) =>
    drawing.shapes.flatMap(({ path }) => path.match(/m0 /g) ?? []).length;
  expect(figures.map(crosses)).toEqual([4, 4]);
});

test('an unknown image is called one, and stays out of the accuracy', () => {
  const text = prose(reportOf(variantWorkspace(2)));
  expect(text).toContain('“1” is not stored');
  expect(text).toMatch(
    /The network (repaired|did not repair) a distorted copy of a stored image\./,
  );
});

test('the report keeps to Hebb’s rule whatever the Recall view uses', () => {
  const workspace = variantWorkspace(11);
  expect(reportOf(changeSettings({ bamRule: 'exponential' })(workspace))).toEqual(
    reportOf(workspace),
  );
});

describe('conclusions', () => {
  const draft = (variant, font) =>
    draftConclusions(findingsOf(variantWorkspace(variant, font)), 'en');

  test.each([
    [6, 'rounded', /each other’s negative/],
    [5, 'rounded', /cancel/],
    [11, 'rounded', /ends on the negative of/],
    [4, 'block', /crosstalk of the other pairs/],
    [6, 'block', /right first pass is lost/],
    [1, 'rounded', /Every stored pair comes back/],
  ])('of variant %i, %s, name the trap', (variant, font, cause) => {
    expect(draft(variant, font)).toMatch(cause);
  });

  test('are the student’s own once edited', () => {
    const conclusions = { text: 'First.\n\nSecond.', language: 'en', basis: '' };
    const paper = reportOf(changePersonal({ conclusions })(variantWorkspace(1)));
    const start = paper.blocks.findIndex(({ text }) => text === 'Conclusions') + 1;
    expect(paper.blocks.slice(start, start + 3).map(({ text }) => text)).toEqual([
      ['First.'],
      ['Second.'],
      'The program and its output',
    ]);
  });

  test('have a fingerprint that follows the results and nothing else', () => {
    const workspace = variantWorkspace(1);
    const print = (edit) => fingerprint(findingsOf(edit(workspace)));
    const before = fingerprint(findingsOf(workspace));
    expect(print(changePersonal({ title: { student: 'A' } }))).toBe(before);
    expect(print(paintPair(0, 'image', [0], 1))).not.toBe(before);
    expect(print(changeLab({ flips: 3 }))).not.toBe(before);
    expect(print(changeConventions({ threshold: 1 }))).not.toBe(before);
  });
});

test.each(['orthogonal', 'exponential'])(
  'the %s cure is an extra section, and changes no other',
  (id) => {
    const workspace = variantWorkspace(11);
    const plain = findingsOf(workspace);
    const { cures } = findCures(workspace.pairs, { kind: 'bam', rule: 'hebb' });
    const cure = cures.find((one) => cureId(one) === id);
    const results = resultsOf(withCure(plain.worksheet, cure));
    const paper = reportOf(workspace, 'en', { ...plain, cured: { cure, results } });
    const start = paper.blocks.findIndex(({ text }) => text === 'Improving the network');
    expect(paper.blocks.slice(0, start)).toEqual(reportOf(workspace).blocks.slice(0, start));
    const after = column(tables(paper, /before and after the change/)[0], 1);
    expect(after.slice(0, 6)).toEqual(
      ['7', '8', '9', '7', '8', '9'].map((digit) => `Correct: “${digit}”`),
    );
  },
);

test.each([
  ['en', 'Add a comparison with the Hamming network.'],
  ['uk', 'Виконайте порівняння з мережею Хеммінга.'],
  ['ru', 'Выполните сравнение с сетью Хэмминга.'],
])('a task sheet in %s asks for the comparison in a whole sentence', (language, sentence) => {
  expect(prose(describeTaskSheets(builtInLab('rounded'), 1, language))).toContain(sentence);
});

describe('other memories', () => {
  const start = variantWorkspace(1);

  test.each([
    ['one pair', edited(start, removePair(2), removePair(1)), 1],
    ['ten pairs', withPreset(start, ALL_DIGITS_PRESET), 10],
    ['a 7 × 5 grid', resize({ rows: 7, cols: 5, depth: 1 })(start), 2],
  ])('%s: the weights are SᵀT, and every distortion is drawn', (_, workspace, distortions) => {
    const paper = reportOf(workspace);
    const { pairs } = workspace;
    const firstBit = tables(paper, /weight matrix/)[0]
      .groups.filter(({ name }) => name === 'Bit 1')
      .flatMap(({ rows }) => numbersIn(rows[0].join(' ')));
    expect(firstBit).toEqual(
      pairs[0].image.map((__, i) =>
        pairs.reduce((sum, { image, code }) => sum + image[i] * code[0], 0),
      ),
    );
    expect(tables(paper, /^Recall from the distorted/)).toHaveLength(distortions);
    expect(prose(paper)).not.toMatch(/too large|undefined|NaN/);
  });

  test('the largest memory is abridged, says so, and counts every pair', () => {
    const random = seededRandom(1);
    const pairs = Array.from({ length: 256 }, (_, p) => ({
      label: `p${p}`,
      image: random.bipolar(1024),
      code: random.bipolar(256),
    }));
    // Far past the pairs that are listed, two share an image.
    pairs[255].image = pairs[254].image;
    const paper = reportOf({ ...start, grid: { rows: 32, cols: 32, depth: 1 }, pairs });
    expect(prose(paper)).toMatch(/too large to print in full.* of 256\scases/);
    for (const { drawing } of ofKind(paper, 'figure')) expect(drawing.height).toBeLessThan(200);
    expect(JSON.stringify(paper).length).toBeLessThan(1_500_000);
  });
});

describe('the answer key', () => {
  const overview = (font) => ofKind(describeAnswerKey(builtInLab(font), 1, 'en'), 'table')[0];
  const flagged = (font, flag) =>
    overview(font).groups.flatMap(({ name, rows }) =>
      flag.test(rows[0].at(-1)) ? [Number(name)] : [],
    );

  test.each(['rounded', 'block'])('flags the traps that any font has: %s', (font) => {
    expect(flagged(font, /is not stored/)).toEqual([2, 4, 5, 7, 8, 11]);
    expect(flagged(font, /Opposite/)).toEqual([6, 10, 11]);
  });

  test.each([
    ['rounded', 4],
    ['block', 3],
  ])('in the %s font, every pair comes back in %i variants', (font, count) => {
    const whole = overview(font).groups.filter(
      ({ rows: [row] }) => row[2] === '3 / 3' && row[3] === '3 / 3',
    );
    expect(whole).toHaveLength(count);
  });

  test('has the reference weights of every variant', () => {
    const found = tables(describeAnswerKey(builtInLab('rounded'), 1, 'en'), /weight matrix/).map(
      ({ groups }) => transposed(groups.map(({ rows }) => numbersIn(rows[0].join(' ')))),
    );
    expect(found).toEqual(VARIANT_NUMBERS.map((variant) => referenceVariant(variant).weights));
  });
});
