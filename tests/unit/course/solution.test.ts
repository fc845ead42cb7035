import { runInThisContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import {
  changeLab,
  loadVariant,
  takeAsOwnMemory,
  takeAsProblem,
} from '../../../src/course/edits.ts';
import { showsSolution } from '../../../src/course/own-worksheet.ts';
import { problemOf } from '../../../src/course/solution/problem.ts';
import { addTests, paintTest, removeTest } from '../../../src/course/solution/test-edits.ts';
import { NETWORKS, randomPatterns } from '../../../src/engine/index.ts';
import { writeExport } from '../../../src/formats/exports/index.ts';
import { packLink, unpackLink } from '../../../src/formats/workspace/link.ts';
import { fromDocument } from '../../../src/formats/workspace/read.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { solutionPaper } from '../../../src/jobs/report.ts';
import { setGivenWeights } from '../../../src/workspace/edits/given.ts';
import { setRule, showNetworks } from '../../../src/workspace/edits/networks.ts';
import { resize } from '../../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../../src/workspace/edits/settings.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { edited, numbersIn } from '../../support/lab.ts';
import { column, ofKind, prose, tables } from '../../support/paper.ts';
import {
  nearSteps,
  paperOf,
  randomProblems,
  REFERENCE_PROBLEMS,
  solutionOf,
  vectorWorkspace,
} from '../../support/solution.ts';

const BROKEN = /undefined|NaN|\[object|\$|Infinity/;

const stepsIn = ({ groups }) =>
  groups.map(({ rows: [[net, state]] }) => ({ net: numbersIn(net), state: numbersIn(state) }));

/** A sum as it is printed, worked out again. */
const evaluate = (sum) => runInThisContext(sum.replaceAll('−', '-').replaceAll('·', '*'));

const matricesIn = (paper) =>
  ofKind(paper, 'formula')
    .flatMap(({ formula }) => formula.filter((term) => term.matrix))
    .map(({ matrix }) => matrix.map((row) => row.flatMap(numbersIn)));

const everything = (workspace, language) => {
  const { body, conclusions, appendix, scripts } = solutionPaper({
    problem: problemOf(workspace),
    language,
  });
  return JSON.stringify([body, conclusions, appendix, scripts]);
};

const pair = (label, image) => ({ label, image, code: [1] });
const test1 = (probe, more) => ({ label: '', side: 'image', probe, ...more });

const HOPFIELD = edited(
  vectorWorkspace([pair('A', [1, 1, -1, -1]), pair('B', [1, -1, 1, -1])], ['hopfield']),
  addTests([test1([1, 1, 1, -1]), test1([-1, 1, -1, -1], { original: [1, 1, -1, -1] })]),
);

test.each(REFERENCE_PROBLEMS)('has the reference steps, and sums that add up: $name', (problem) => {
  const paper = paperOf(problem.workspace);
  const printed = tables(paper, /^(Steps for|Iterations of)/).map(stepsIn);
  // A long recall is shown by its first steps and its last.
  const shown = (steps) =>
    steps.length <= 40 ? steps : [...steps.slice(0, 38), { net: [], state: [] }, steps.at(-1)];
  expect(printed).toEqual(problem.expected.map((steps) => nearSteps(expect, shown(steps))));
  for (const [, sum, net] of tables(paper, /^Sums/).flatMap(({ groups }) =>
    groups.flatMap(({ rows }) => rows),
  )) {
    expect(evaluate(sum)).toBeCloseTo(numbersIn(net)[0], 2);
  }
});

describe('a Hopfield problem', () => {
  const paper = paperOf(HOPFIELD);

  test('has the outer products, their sum and the energies', () => {
    const [a, b, weights] = matricesIn(paper);
    expect([a[0], b[0]]).toEqual([
      [0, 1, -1, -1],
      [0, -1, 1, -1],
    ]);
    expect(weights).toEqual([
      [0, 0, 0, -2],
      [0, 0, -2, 0],
      [0, -2, 0, 0],
      [-2, 0, 0, 0],
    ]);
    // E = 2·x₁x₄ + 2·x₂x₃
    expect(prose(paper)).toMatch(/energy at the start is E\s=\s0\./);
    expect(column(tables(paper, /^Steps for input “x1”/)[0], 2)).toEqual(['−4', '−4']);
  });

  test('judges only an input that was made from a stored pattern', () => {
    expect(column(tables(paper, /^Results/)[0], 0)).toEqual([
      'The stored pattern “B”',
      'The stored pattern “A” (correct)',
    ]);
  });

  test.each([
    ['en', /BAM|\bcodes?\b|pairs?\b/i],
    ['uk', /BAM|код|\bпар[аи]/i],
    ['ru', /BAM|\sкод|\bпар[аы]/i],
  ])('says nothing of codes or of a BAM in %s', (language, foreign) => {
    expect(everything(HOPFIELD, language).replaceAll('"kind":"code"', '')).not.toMatch(foreign);
  });

  test('gives the sums in the prescribed order', () => {
    const ordered = paperOf(changeConventions({ order: [2, 0, 3, 1] })(HOPFIELD));
    const [{ rows }] = tables(ordered, /^Sums/)[0].groups;
    expect(rows.map(([neuron]) => neuron)).toEqual(['3', '1', '4', '2']);
    expect(prose(ordered)).toContain('The order of the neurons is (3, 1, 4, 2).');
  });
});

test('numbering by rows permutes the weights and the steps', () => {
  // By rows, the picture ##/.. is (1, 1, −1, −1), and the input #./.. is (1, −1, −1, −1).
  const start = vectorWorkspace([pair('A', [1, -1, 1, -1])], ['hopfield']);
  const workspace = edited(
    { ...start, grid: { rows: 2, cols: 2, depth: 1 } },
    changeConventions({ numbering: 'rows' }),
    addTests([test1([1, -1, -1, -1])]),
  );
  const paper = paperOf(workspace);
  expect(matricesIn(paper)[0][0]).toEqual([0, 1, -1, -1]);
  expect(stepsIn(tables(paper, /^Steps/)[0])[0]).toEqual({
    net: [1, 3, -3, -3],
    state: [1, 1, -1, -1],
  });
});

test.each(
  ['bam', 'hopfield'].flatMap((kind) => NETWORKS[kind].allRules.map((rule) => [kind, rule])),
)('%s under %s makes a whole paper beside the others, in every language', (kind, rule) => {
  const weights = randomPatterns(15, kind === 'bam' ? 3 : 15);
  const workspace = edited(
    FIRST_WORKSPACE,
    showNetworks(['bam', 'hamming', 'hopfield']),
    rule === 'given' ? setGivenWeights(kind, weights) : setRule(kind, rule),
  );
  expect(solutionOf(workspace).leftOut).toEqual([]);
  for (const language of ['en', 'uk', 'ru'])
    expect(everything(workspace, language)).not.toMatch(BROKEN);
  for (const { head, widths, groups } of ofKind(paperOf(workspace), 'table')) {
    const lengths = groups.flatMap(({ rows }) => rows.map((row) => row.length + 1));
    expect(new Set([widths.length, ...lengths])).toEqual(new Set([head.length]));
  }
});

test('a network that cannot run is left out, and the others are solved', () => {
  const workspace = edited(
    vectorWorkspace([], ['hamming']),
    setGivenWeights('bam', [[1], [2], [3]]),
    setGivenWeights('hopfield', [
      [0, 1],
      [1, 0],
    ]),
  );
  const { networks, leftOut } = solutionOf(workspace);
  expect(networks.map(({ network }) => network.kind)).toEqual(['hopfield']);
  expect(leftOut.map(({ fault }) => fault.code)).toEqual(['weights-wrong-size', 'empty-memory']);
});

test('a large memory is abridged, and says so', () => {
  const pairs = randomPatterns(40, 100).map((image, p) => pair(`p${p}`, image));
  const paper = paperOf(vectorWorkspace(pairs, ['hopfield']));
  expect(prose(paper)).toMatch(/first 15 values.*first 32 patterns.*top left corner.*first 12/);
});

test('after any edits there is a whole solution, and its weights and steps can be exported', () => {
  for (const workspace of randomProblems(80, 1)) {
    expect(everything(workspace, 'en')).not.toMatch(BROKEN);
    for (const subject of ['weights', 'traces']) {
      expect(
        writeExport({ ...workspace, subject, format: 'csv', language: 'en' }).text,
      ).not.toMatch(BROKEN);
    }
  }
});

test('a label stays text', () => {
  const workspace = addTests([{ ...test1([1, 1, 1, 1]), label: '$x_1$ #2' }])(HOPFIELD);
  expect(ofKind(paperOf(workspace), 'subheading').at(-1).text).toBe('Input “$x_1$ #2”');
});

describe('test inputs', () => {
  const labels = (workspace) => problemOf(workspace).tests.map(({ label }) => label);

  test('are the input of the Recall view until some are chosen, and drawing on it leaves that input alone', () => {
    expect(problemOf(FIRST_WORKSPACE).tests).toMatchObject([
      { probe: FIRST_WORKSPACE.input.image, meant: [2] },
    ]);
    const drawn = paintTest(0, [0], -1)(FIRST_WORKSPACE);
    expect([drawn.lab.tests[0].probe[0], drawn.input.image[0]]).toEqual([-1, 1]);
    expect(labels(removeTest(0)(FIRST_WORKSPACE))).toEqual([]);
  });

  test('get labels of their own, and are added all or not at all', () => {
    const named = { ...test1([1, 1, 1, 1]), label: 'x1' };
    expect(labels(addTests([named, test1([1, 1, 1, 1])])(HOPFIELD))).toEqual([
      'x1',
      'x2',
      'x1 (2)',
      'x3',
    ]);
    expect(addTests(Array(49).fill(named))(HOPFIELD)).toBe(HOPFIELD);
  });

  test('outlast a change of size, which leaves them out meanwhile', () => {
    const wider = resize({ rows: 1, cols: 5, depth: 1 })(HOPFIELD);
    expect([labels(wider), labels(resize(HOPFIELD.grid)(wider))]).toEqual([[], ['x1', 'x2']]);
  });

  test('come back from a file and from a link', async () => {
    const workspace = addTests([test1([1, 0, 1, -1], { startCode: [1] })])(HOPFIELD);
    const { tests } = workspace.lab;
    expect(fromDocument(JSON.parse(writeFile(workspace))).workspace.lab.tests).toEqual(tests);
    expect((await unpackLink(await packLink(workspace))).lab.tests).toEqual(tests);
  });
});

test('a variant gets the lab, and any other memory or a choice without the BAM gets a solution', () => {
  const alone = showNetworks(['hopfield'])(FIRST_WORKSPACE);
  const own = takeAsProblem(FIRST_WORKSPACE);
  const solutions = [
    alone,
    own,
    showNetworks(['bam'])(HOPFIELD),
    changeLab({ bamLab: true })(HOPFIELD),
  ];
  const labs = [FIRST_WORKSPACE, loadVariant(2)(alone), takeAsOwnMemory(HOPFIELD)];
  expect(solutions.map(showsSolution)).toEqual([true, true, true, true]);
  expect(labs.map(showsSolution)).toEqual([false, false, false]);
});

test('a one-pass associator’s answer is stated, although the BAM then moves on', () => {
  const signs = (text) => Array.from(text, (bit) => (bit === '1' ? 1 : -1));
  const pairs = ['1000 10', '1100 10', '0001 01', '0011 01'].map((text, p) => {
    const [image, code] = text.split(' ').map(signs);
    return { label: `s${p + 1}`, image, code };
  });
  const workspace = edited(
    vectorWorkspace(pairs, ['bam']),
    setRule('bam', 'hebb01'),
    changeConventions({ states: 'binary', atThreshold: 'low' }),
  );
  // W = [2 0; 1 0; 0 1; 0 2] gives each code at once, but sends 10 back as 1100 and 01 as 0011.
  expect(solutionPaper({ problem: problemOf(workspace), language: 'en' }).conclusions).toContain(
    'Every stored pattern gives its own code in the first pass. Of the 4 stored patterns, 2 recall the whole pair.',
  );
});
