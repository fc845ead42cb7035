import { expect, test } from 'vitest';
import { changeConventions } from '../../../src/workspace/edits/settings.ts';
import { byRows, transposed, workOut } from '../../support/by-hand.ts';
import {
  findingsOf,
  HEBB_CASES,
  numbersIn,
  referenceCase,
  reportOf,
  variantWorkspace,
  withHopfield,
} from '../../support/lab.ts';
import { column, ofKind, passesIn, prose, tables } from '../../support/paper.ts';

const start = variantWorkspace(0);
const paperOf = (worksheet, language = 'en') =>
  reportOf(start, language, findingsOf(start, worksheet));
const near = (values) => values.map((value) => expect.closeTo(value, 1.9));

test.each(HEBB_CASES.filter(({ network }) => network === 'bam').map((one) => [one.name, one]))(
  'the report has the passes of %s',
  (_, reference) => {
    const { worksheet, expected } = referenceCase(reference);
    const groups = tables(paperOf(worksheet), /^Recall from/).flatMap((table) => table.groups);
    expect(expected.map(({ at }) => passesIn(groups[at]))).toEqual(
      expected.map(({ steps }) => steps.map(({ net, state }) => ({ net: near(net), state }))),
    );
  },
);

test('numbering by rows, 0/1 states, a scale and a threshold reach every part', () => {
  const workspace = changeConventions({
    numbering: 'rows',
    states: 'binary',
    scale: 'pairs',
    threshold: 1,
    atThreshold: 'high',
  })(start);
  const findings = findingsOf(workspace);
  const paper = reportOf(workspace, 'en', findings);
  const S = workspace.pairs.map(({ image }) => byRows(image));
  const T = workspace.pairs.map(({ code }) => code);
  const x = byRows(findings.worksheet.distortions[0].image);
  const rules = { off: 0, divisor: 3, threshold: 1, tie: 'high' };
  const { weights, passes } = workOut({ S, T, x, side: 'image', ...rules });

  expect(column(tables(paper, /^Images and their/)[0], 0).map(numbersIn)).toEqual(S);
  const bit = tables(paper, /weight matrix/)[0].groups.filter(({ name }) => name === 'Bit 2');
  expect(bit.flatMap(({ rows }) => numbersIn(rows[0].join(' ')))).toEqual(
    near(transposed(weights)[1]),
  );
  const formulas = ofKind(paper, 'formula').map(({ formula }) => formula);
  const total = formulas.flat().findLast((term) => term.matrix).matrix;
  expect(total.flat().flatMap(numbersIn)).toEqual(near(weights.flat().map((w) => 3 * w)));
  expect(passesIn(tables(paper, /the distorted/)[0].groups[0]).slice(0, 2)).toEqual(
    passes.slice(0, 2).map(({ net, state }) => ({ net: near(net), state })),
  );
  expect(formulas[0]).toContainEqual({ over: '1', under: 'm' });
  expect(formulas[2][1].cases.flat(2).join(' ')).toBe('1, net > θ; 1, net = θ; 0, net < θ.');
  // Pixels 3 and 11 by columns are the first of row 3 and the last of row 1.
  for (const stated of [
    'state is 0 or 1',
    'divided by the number of pairs',
    'At a net input of 1 a neuron becomes 1',
    'row by row',
    'flipped: 3 and 7',
  ]) {
    expect(prose(paper)).toContain(stated);
  }
  expect(prose(paper)).not.toMatch(/keeps its state|column by column/);
  const { texts } = ofKind(paper, 'figure')[1].drawing;
  expect(texts.slice(0, 4).map(({ text }) => text)).toEqual(['1', '2', '3', '4']);
});

test('each network that is asked for is described under its conventions, and has its column', () => {
  const conventions = { gain: 1, bias: 0, clip: 2, update: 'synchronous', diagonal: true };
  const paper = paperOf(withHopfield(changeConventions(conventions)(start)));
  const [table] = tables(paper, /^Answers/);
  expect(table.head.slice(2)).toEqual(['Hamming network', 'Hopfield network', 'BAM']);
  // The 3 is 3 pixels from the 2, so both score above the clip.
  expect(table.groups[2].rows[0].slice(0, 2)).toEqual([
    expect.stringMatching(/, 9, 15\)$/),
    expect.stringMatching(/^tie: .*“2”.*“3”/),
  ]);
  expect(prose(paper)).toMatch(/g\s=\s1 and the bias b\s=\s0.*above 2.*diagonal is kept.*at once/);
});

test('a class’s own title, aim and labels replace the lab’s', () => {
  const worksheet = withHopfield(start);
  const pairs = worksheet.pairs.map((pair, p) => ({ ...pair, label: 'КОТ'[p] }));
  const paper = paperOf({
    ...worksheet,
    pairs,
    distortions: [],
    title: 'Letters',
    aim: 'To read.',
  });
  expect(paper.cover.subject).toEqual(['on the topic “Letters”']);
  expect(prose(paper)).toMatch(/^To read\..*“К”, “О”,? and “Т”/);
  expect(prose(paper)).not.toMatch(/digit/);
  expect(tables(paper, /distorted/)).toEqual([]);
});
