import { describe, expect, test } from 'vitest';
import { exerciseOf } from '../../../src/course/checking/practice.ts';
import { changeConventions } from '../../../src/workspace/edits/settings.ts';
import { binary, byRows, dot, hebb, transposed, workOut } from '../../support/by-hand.ts';
import { checkLab as marking } from '../../support/checking.ts';
import { assigned, numbersIn, referenceVariant } from '../../support/lab.ts';

const { workspace, pairs, weights, recalls } = referenceVariant(11);
const worksheet = assigned(workspace);
const [S, T] = [pairs.map(({ image }) => image), pairs.map(({ code }) => code)];

const typed = (rows, gap = ' ') => rows.map((row) => row.join(gap)).join('\n');
const mark = (text, target = { part: 'weights' }) => marking({ worksheet, target, text });
const kinds = ({ mistakes }) => mistakes.map(({ kind }) => kind);

describe('a weight matrix', () => {
  test.each([
    ['plain', typed(weights)],
    ['on one line', weights.map((row) => row.join(' ')).join(', ')],
    ['in one column', weights.flat().join('\n')],
    ['from MATLAB', `W =\n\n   ${typed(weights, '    ')}\n`],
    ['a MATLAB literal', `W = [${weights.map((row) => row.join(', ')).join('; ')}];`],
    [
      'with numbered rows and columns',
      `\t1\t2\t3\t4\n${typed(
        weights.map((row, i) => [i + 1, ...row]),
        '\t',
      )}`,
    ],
    [
      'from pandas',
      `    0  1  2  3\n${typed(
        weights.map((row, i) => [i, ...row]),
        '  ',
      )}\n\n[15 rows x 4 columns]`,
    ],
    [
      'with a factor',
      `W = 0.5 * [${weights.map((row) => row.map((w) => 2 * w).join(' ')).join('; ')}]`,
    ],
    [
      'in the script’s whole output',
      `W =\n${typed(weights)}\n\nS: 7\nh = [1 2 3]\n1: net = [1 2 3 4] -> [1 1 1 1], E = -10`,
    ],
    ['from NumPy', `array(${JSON.stringify(weights)})`],
    ['from a spreadsheet', typed(weights, '\t').replaceAll('-', '−')],
  ])('is right when typed %s', (_, text) => {
    expect(mark(text)).toMatchObject({ total: 60, wrong: 0, mistakes: [], right: true });
  });

  test.each([
    [['transposed'], transposed(weights)],
    [['by-rows'], hebb(S.map(byRows), T)],
    [['zero-one'], hebb(S.map(binary), T.map(binary))],
    [['zero-one'], hebb(S.map(binary), T)],
    [['reversed-bits'], weights.map((row) => row.toReversed())],
    [['scale'], weights.map((row) => row.map((w) => (w / 3).toFixed(2)))],
    [
      ['transposed', 'by-rows', 'missing-pair'],
      transposed(hebb(S.slice(1).map(byRows), T.slice(1))),
    ],
  ])('names the mistake %j', (mistakes, rows) => {
    const result = mark(typed(rows));
    expect([kinds(result), result.unexplained]).toEqual([mistakes, 0]);
  });

  test('is read from the report’s own table', () => {
    const rows = [
      ['Pixel', ...weights.map((_, i) => i + 1)],
      ...transposed(weights).map((row, j) => [`Bit ${j + 1}`, ...row]),
    ];
    expect(mark(typed(rows, '\t'))).toMatchObject({ wrong: 0, mistakes: [{ kind: 'transposed' }] });
  });

  test('names the pair that is missing', () => {
    expect(mark(typed(hebb([S[0], S[2]], [T[0], T[2]]))).mistakes).toEqual([
      { kind: 'missing-pair', pair: 1 },
    ]);
  });

  test('marks a single wrong cell, and invents no mistake', () => {
    const result = mark(typed(weights.with(6, weights[6].with(2, 9))));
    expect(result).toMatchObject({
      wrong: 1,
      mistakes: [],
      examples: [{ row: 6, col: 2, typed: 9, expected: weights[6][2] }],
    });
  });

  test('sees a mistake through a typo', () => {
    const rows = hebb(S.map(byRows), T);
    const result = mark(typed(rows.with(0, rows[0].with(0, 9))));
    expect([kinds(result), result.unexplained]).toEqual([['by-rows'], 1]);
  });

  test.each([
    [
      typed(weights.slice(1)),
      { code: 'matrix-shape', line: 1, rows: 14, cols: 4, n: 15, k: 4, across: 'code' },
    ],
    [typed(weights.with(3, [1, 1, 1])), { code: 'uneven-row', line: 4, count: 3, expected: 4 }],
    ['W =', { code: 'no-numbers' }],
  ])('is refused with its cause', (text, detail) => {
    expect(() => mark(text)).toThrow(expect.objectContaining({ detail }));
  });
});

describe('a pass', () => {
  const at = (part, kind, index, pass) => ({ part, kind, index, pass });
  const { net } = recalls.code[0].steps[0];

  test('is right as a row, a column or a picture', () => {
    const picture = [0, 1, 2, 3, 4].map((row) => [net[row], net[row + 5], net[row + 10]]);
    for (const rows of [[net], transposed([net]), picture]) {
      expect(mark(typed(rows), at('net', 'code', 0, 0))).toMatchObject({ total: 15, wrong: 0 });
    }
  });

  const [first] = recalls.image[0].steps;
  const line = `1: net = [${first.net.join(' ')}] -> [${first.state.join(' ')}], E = -35`;
  const each = (write, gap = '\n') => first.net.map(write).join(gap);
  const both = each(
    (value, j) => `y_in${j + 1} = 1·3 + … = ${value} → y${j + 1} = ${first.state[j]}`,
  );

  test.each([
    ['net', line],
    ['state', line],
    ['state', line.replace(' ->', '\n   ->')],
    ['net', `S: 7\nh = [15 7 8]\n${line}\n2: net = [1 1] -> [1 1], E = -3`],
    ['net', each((value, j) => `y_in${j + 1} = ${value}`)],
    ['net', each((value, j) => `net(${j + 1}) = ${value}`, '; ')],
    ['net', both],
    ['state', both],
    ['net', `${each((value, j) => `${j}   ${value}`)}\ndtype: int64`],
    ['net', `${each((value, j) => `y${j + 1}   ${value}`)}\nName: net, dtype: int64`],
    ['net', `    0   1   2   3\n0  ${each(String, '  ')}`],
    ['net', `     0\n${each((value, j) => `${j}   ${value}`)}`],
    ['state', first.state.map((value) => (value > 0 ? '+' : '−')).join(' ')],
    ['state', `y = (${first.state.map((value) => (value > 0 ? '+' : '-')).join('')})`],
  ])('has its %s read from %j', (part, text) => {
    expect(mark(text, at(part, 'image', 0, 0))).toMatchObject({ right: true, total: 4 });
  });

  test('after the last is the same as two before it', () => {
    const { steps } = recalls.image[0];
    const text = typed([steps.at(-2).net]);
    expect(mark(text, at('net', 'image', 0, steps.length + 2)).right).toBe(true);
  });

  test('names the original used in place of the distorted image', () => {
    expect(
      kinds(mark(typed([recalls.image[1].steps[0].net]), at('net', 'distorted', 0, 0))),
    ).toEqual(['undistorted']);
  });

  test.each(['(net) -> (state)', 'net = (net); y = (state)'])('is found in “%s”', (form) => {
    const [step] = recalls.image[0].steps;
    const text = form.replace(/\((net|state)\)/g, (_, part) => `(${step[part].join(', ')})`);
    for (const part of ['net', 'state']) {
      expect(mark(text, { part, kind: 'image', index: 0, pass: 0 }).right).toBe(true);
    }
  });

  test('of the wrong length says so', () => {
    const detail = { code: 'vector-length', count: 15, expected: 4 };
    expect(() => mark(typed([net]), at('net', 'code', 0, 1))).toThrow(
      expect.objectContaining({ detail }),
    );
  });

  test.each([
    ['zero', Math.sign],
    ['high', (x) => (x >= 0 ? 1 : -1)],
    ['low', (x) => (x > 0 ? 1 : -1)],
  ])(
    'that differs only at net = 0 is named as the %s convention, never as a mistake',
    (convention, f) => {
      const named = new Set();
      for (let variant = 1; variant <= 11; variant++) {
        const reference = referenceVariant(variant);
        const matrices = [reference.weights, transposed(reference.weights)];
        for (const [kind, list] of Object.entries(reference.recalls)) {
          list.forEach(({ probe, steps }, index) => {
            let state = probe.image ?? probe.code;
            steps.forEach((step, pass) => {
              const own = {
                net: matrices[(pass + (probe.image ? 1 : 0)) % 2].map((row) => dot(row, state)),
              };
              state = own.state = own.net.map(f);
              for (const part of ['net', 'state'].filter(
                (one) => own[one].join() !== step[one].join(),
              )) {
                const job = {
                  worksheet: assigned(reference.workspace),
                  target: at(part, kind, index, pass),
                  text: typed([own[part]]),
                };
                const result = marking(job);
                expect([kinds(result), result.unexplained]).toEqual([['tie-rule'], 0]);
                named.add(result.switchTo.atThreshold);
              }
            });
          });
        }
      }
      // Two conventions can give the same numbers, so another may be named too.
      expect(named).toContain(convention);
    },
  );
});

test('practice answers follow from the numbers that each question gives', () => {
  const vector = (line) => numbersIn(line.slice(line.lastIndexOf('(')));
  const flipAnswers = new Set();
  for (let number = 0; number < 100; number++) {
    const { question, given, answer } = exerciseOf(worksheet, 7, number, 'en');
    const [a, b, c] = given.map(vector);
    const [first, second] = numbersIn(question);
    const x = a[first - 1];
    const expected = [
      () => weights[first - 1][second - 1],
      () => dot(a, transposed(weights)[first - 1]),
      () => b.some((net, j) => Math.sign(net) !== Math.sign(net - 2 * x * c[j])),
      () => a.filter((value, i) => value === b[i]).length,
      () => -b.reduce((sum, net) => sum + Math.abs(net), 0),
    ][number % 5]();
    expect(answer).toBe(expected);
    if (number % 5 === 2) flipAnswers.add(answer);
  }
  expect(flipAnswers.size).toBe(2);
});

test('practice follows the conventions', () => {
  const conventions = { numbering: 'rows', states: 'binary', scale: 'pairs', threshold: 1 };
  const own = assigned(changeConventions({ ...conventions, gain: 1, bias: 2 })(workspace));
  const rules = { S: S.map(byRows), T, side: 'image', off: 0, divisor: 3, threshold: 1 };
  const vector = (line) => numbersIn(line.slice(line.lastIndexOf('(')));
  for (let number = 0; number < 50; number++) {
    const { question, given, answer } = exerciseOf(own, 7, number, 'en');
    const [first, second] = numbersIn(question);
    const x = vector(given[0]);
    const pass = (input) => workOut({ ...rules, x: input }).passes[0];
    const expected = [
      () => hebb(rules.S, T)[first - 1][second - 1] / 3,
      () => pass(x).net[first - 1],
      () => String(pass(x).state) !== String(pass(x.with(first - 1, 1 - x[first - 1])).state),
      () => dot(x, vector(given[1])) + 2,
      () => [...x, ...pass(x).state].filter(Boolean).length - dot(pass(x).net, pass(x).state),
    ][number % 5]();
    expect(Number(answer)).toBeCloseTo(Number(expected), 9);
  }
});
