import { describe, expect, test } from 'vitest';
import { wordMistakes } from '../../../src/course/checking/word-mistakes.ts';
import { NETWORK_KINDS, NETWORKS, notationFor, seededRandom } from '../../../src/engine/index.ts';
import { compare, steps } from '../../../src/jobs/checking.ts';
import { binary, dot, hebb, transposed } from '../../support/by-hand.ts';

const line = (cols) => ({ rows: 1, cols, depth: 1 });
const places = (vector) => vector.map((_, i) => i);

/** Stored vectors and an input, drawn at random. */
function problem(seed, n, m) {
  const random = seededRandom(seed);
  const vector = () => Array.from({ length: n }, () => (random.below(2) ? 1 : -1));
  return { S: Array.from({ length: m }, vector), x: vector() };
}

const subjectOf = ({ S, x, T = S.map(() => [1]) }, model) => ({
  pairs: S.map((image, p) => ({ label: String(p + 1), image, code: T[p] })),
  notation: notationFor(
    { image: line(x.length), code: line(T[0]?.length ?? model.weights[0].length) },
    { binary: model.states === 'binary' },
  ),
  model,
  input: { side: 'image', probe: x },
});

const check = (subject, part, step, rows) =>
  compare({
    question: { ...subject, part, step },
    number: step,
    text: rows.map((row) => row.join(' ')).join('\n'),
  });

const kinds = ({ mistakes }) => mistakes.map(({ kind }) => kind).join();

const noDiagonal = (W) => W.map((row, i) => row.with(i, 0));

/** Hopfield's sweeps, by hand. */
function sweeps(W, start, { atOnce = false, order = places(start), external = false } = {}) {
  let x = start;
  return [0, 1].map(() => {
    const [next, net] = [[...x], []];
    for (const i of order) {
      net[i] = dot(atOnce ? x : next, transposed(W)[i]) + (external ? start[i] : 0);
      next[i] = Math.sign(net[i]) || next[i];
    }
    x = next;
    return { net, state: next };
  });
}

/** The Hamming network's scores and two iterations, by hand. */
function contest(scores, epsilon, { withOwn = false, digits = 9 } = {}) {
  const round = (value) => +value.toFixed(digits);
  const step = (net) => ({ net, state: net.map((value) => Math.max(0, value)) });
  const next = ({ state }) => {
    const total = state.reduce((sum, y) => sum + y);
    return step(state.map((y) => round(y - epsilon * (withOwn ? total : total - y))));
  };
  return [step(scores), next(step(scores)), next(next(step(scores)))];
}

function contestInTurn(scores, epsilon) {
  const y = [...scores];
  const iterate = () => ({
    net: y.map((_, p) => {
      const net = y[p] - epsilon * y.filter((_, q) => q !== p).reduce((sum, one) => sum + one);
      y[p] = Math.max(0, net);
      return net;
    }),
  });
  return [{ net: scores }, iterate(), iterate()];
}

const SEEDS = Array.from({ length: 12 }, (_, at) => at + 1);

/**
 * Over many problems: numbers with a mistake are always explained, nearly always by that mistake
 * (another can give the very same numbers), and right once the offered convention is taken.
 */
function expectNamed(kind, cases) {
  const named = [];
  for (const [subject, part, step, rows] of cases) {
    if (part !== 'weights' && step >= steps(subject).length) continue;
    const result = check(subject, part, step, rows);
    if (result.wrong < 2) continue;
    expect(result.unexplained).toBe(0);
    named.push(kinds(result) === kind);
    if (result.switchTo) {
      const model = { ...subject.model, ...result.switchTo };
      const notation = { ...subject.notation, binary: model.states === 'binary' };
      const switched = { ...subject, model, notation };
      if (step < steps(switched).length) expect(check(switched, part, step, rows).right).toBe(true);
    }
    for (const language of ['en', 'uk', 'ru']) {
      expect(wordMistakes(language, result.mistakes, subject.pairs).join()).not.toMatch(
        /undefined|NaN/,
      );
    }
  }
  expect(named.length).toBeGreaterThan(4);
  expect(named.filter(Boolean).length / named.length).toBeGreaterThanOrEqual(0.8);
}

describe('a Hopfield network', () => {
  const problems = SEEDS.map((seed) => problem(seed, 10, 3));
  const W = ({ S }) => noDiagonal(hebb(S, S));
  const subject = (one, model) => subjectOf(one, { kind: 'hopfield', rule: 'hebb', ...model });
  const ORDER = [3, 9, 0, 7, 1, 5, 8, 2, 6, 4];

  test('has its weights and every sweep checked', () => {
    for (const one of problems) {
      expect(check(subject(one), 'weights', 0, W(one))).toMatchObject({
        right: true,
        total: 100,
        mistakes: [],
      });
      for (const [step, sweep] of sweeps(W(one), one.x, { order: ORDER }).entries()) {
        const ordered = subject(one, { order: ORDER });
        for (const part of ['net', 'state']) {
          expect(check(ordered, part, step, [sweep[part]]).right).toBe(true);
        }
        expect(check(ordered, 'net', step, [ORDER.map((i) => sweep.net[i])]).right).toBe(true);
      }
    }
  });

  test.each([
    ['diagonal', ({ S }) => hebb(S, S)],
    ['missing-pair', ({ S }) => W({ S: S.slice(1) })],
    ['zero-one', ({ S }) => W({ S: S.map(binary) })],
    ['scale', (one) => W(one).map((row) => row.map((w) => w / 10))],
  ])('names %s in the weights', (kind, weights) =>
    expectNamed(
      kind,
      problems.map((one) => [subject(one), 'weights', 0, weights(one)]),
    ),
  );

  test.each([
    ['diagonal', {}, ({ S, x }) => sweeps(hebb(S, S), x)],
    ['diagonal', { diagonal: true }, (one) => sweeps(W(one), one.x)],
    ['update', {}, (one) => sweeps(W(one), one.x, { atOnce: true })],
    ['update', { update: 'synchronous' }, (one) => sweeps(W(one), one.x)],
    ['diagonal,update', {}, ({ S, x }) => sweeps(hebb(S, S), x, { atOnce: true })],
    ['order', {}, (one) => sweeps(W(one), one.x, { order: places(one.x).toReversed() })],
    ['order', {}, (one) => sweeps(W(one), one.x, { order: ORDER })],
    ['order', { order: ORDER }, (one) => sweeps(W(one), one.x)],
    ['external', {}, (one) => sweeps(W(one), one.x, { external: true })],
  ])('names %s in a sweep, under %j', (kind, model, work) =>
    expectNamed(
      kind,
      problems.map((one) => [subject(one, model), 'net', 0, [work(one)[0].net]]),
    ),
  );

  test('tells updates made at once from a state of two neurons', () => {
    const pair = subject({ S: [[1, -1]], x: [1, 1] });
    expect(check(pair, 'state', 0, [[-1, -1]]).switchTo).toEqual({ update: 'synchronous' });
  });

  test('blames one wrong net input on no mistake', () => {
    for (const one of problems) {
      const [{ net }] = sweeps(W(one), one.x);
      expect(check(subject(one), 'net', 0, [net.with(4, net[4] + 1)])).toMatchObject({
        wrong: 1,
        mistakes: [],
      });
    }
  });

  test('under Hebb’s rule on 0 and 1, names weights from −1 and +1', () => {
    const own = (one) => subject(one, { rule: 'hebb01', states: 'binary' });
    for (const one of problems) {
      expect(check(own(one), 'weights', 0, W({ S: one.S.map(binary) })).right).toBe(true);
    }
    expectNamed(
      'plus-minus',
      problems.map((one) => [own(one), 'weights', 0, W(one)]),
    );
  });

  test('under the projection rule, accepts two decimals', () => {
    // One pattern's projection is sᵀs/n.
    const one = { S: [[1, -1, 1]], x: [1, 1, 1] };
    const rounded = W(one).map((row) => row.map((w) => (w / 3).toFixed(2)));
    expect(check(subject(one, { rule: 'projection' }), 'weights', 0, rounded).right).toBe(true);
  });
});

test('any numbers get an answer, for every network and rule, at the least size and with the most pixels', () => {
  const models = NETWORK_KINDS.flatMap((kind) => {
    const rules = NETWORKS[kind].allRules.filter((rule) => rule !== 'given');
    return rules.length > 0 ? rules.map((rule) => ({ kind, rule })) : [{ kind }];
  });
  for (const model of models) {
    for (const [n, m] of [[1, 1], [2, 2], ...(model.rule ? [] : [[1024, 3]])]) {
      const subject = subjectOf(problem(1, n, m), model);
      for (const [step, { layer }] of steps(subject).slice(0, 2).entries()) {
        const length = { image: n, code: 1, pairs: m }[layer];
        for (const part of ['net', 'state']) {
          const typed = Array.from({ length }, (_, at) => 7777.5 + 3 * at);
          expect(check(subject, part, step, [typed])).toMatchObject({ wrong: length });
        }
      }
    }
  }
});

describe('a given matrix, with nothing stored', () => {
  const problems = SEEDS.map((seed) => {
    const random = seededRandom(seed);
    const { x } = problem(seed, 5, 0);
    return { S: [], x, W: x.map(() => x.map(() => random.below(19) - 9)) };
  });
  const subject = (one, kind = 'hopfield') =>
    subjectOf(one, { kind, rule: 'given', weights: one.W });

  test('has a Hopfield sweep and a BAM pass checked', () => {
    for (const one of problems) {
      expect(check(subject(one), 'net', 0, [sweeps(one.W, one.x)[0].net]).right).toBe(true);
      const net = transposed(one.W).map((column) => dot(one.x, column));
      expect(check(subject(one, 'bam'), 'net', 0, [net]).right).toBe(true);
    }
  });

  test.each([
    ['given-transposed', transposed],
    ['given-diagonal', noDiagonal],
  ])('names %s', (kind, change) =>
    expectNamed(
      kind,
      problems.map((one) => [subject(one), 'net', 0, [sweeps(change(one.W), one.x)[0].net]]),
    ),
  );
});

describe('a Hamming network', () => {
  const problems = SEEDS.map((seed) => problem(seed, 12, 4));
  const subject = (one) => subjectOf(one, { kind: 'hamming' });
  const scores = ({ S, x }, gain = 0.5, bias = 6) => S.map((s) => gain * dot(s, x) + bias);

  test('has its weights, either way round, its scores and MAXNET checked', () => {
    for (const one of problems) {
      const halves = one.S.map((s) => s.map((value) => value / 2));
      expect(check(subject(one), 'weights', 0, transposed(halves))).toMatchObject({
        right: true,
        mistakes: [],
      });
      expect(kinds(check(subject(one), 'weights', 0, halves))).toBe('transposed');
      expect(kinds(check(subject(one), 'weights', 0, transposed(one.S)))).toBe('gain');
      for (const [step, { net, state }] of contest(scores(one), 0.2)
        .slice(0, steps(subject(one)).length)
        .entries()) {
        expect(check(subject(one), 'net', step, [net, state]).right).toBe(true);
        expect(check(subject(one), 'state', step, [state]).right).toBe(true);
      }
    }
  });

  test.each([
    ['bias', 0, (one) => contest(scores(one, 0.5, 0), 0.2)],
    ['bias', 0, (one) => contest(scores(one, 0.5, 2), 0.2)],
    ['bias', 1, (one) => contest(scores(one, 0.5, 12), 0.2)],
    ['gain', 0, (one) => contest(scores(one, 1, 12), 0.2)],
    ['gain,bias', 0, (one) => contest(scores(one, 1, 0), 0.2)],
    ['distances', 0, (one) => contest(scores(one, -0.5, 6), 0.2)],
    ['zero-one', 0, ({ S, x }) => contest(scores({ S, x: binary(x) }), 0.2)],
    ['zero-one', 0, ({ S, x }) => contest(scores({ S: S.map(binary), x }), 0.2)],
    ['epsilon', 1, (one) => contest(scores(one), 0.25)],
    ['epsilon', 2, (one) => contest(scores(one), 0.13)],
    ['self-inhibition', 1, (one) => contest(scores(one), 0.2, { withOwn: true })],
    ['self-inhibition', 2, (one) => contest(scores(one), 0.2, { withOwn: true })],
    ['others-added', 1, (one) => contest(scores(one), -0.2)],
    ['others-added', 2, (one) => contest(scores(one), -0.2)],
    ['maxnet-in-turn', 1, (one) => contestInTurn(scores(one), 0.2)],
    ['maxnet-in-turn', 2, (one) => contestInTurn(scores(one), 0.2)],
  ])('names %s in step %i', (kind, step, work) =>
    expectNamed(
      kind,
      problems.map((one) => [subject(one), 'net', step, [work(one)[step].net]]),
    ),
  );

  test('as MAXNET alone, allows for rounding by hand, and names another ε', () => {
    const activations = [0.35, 0.62, 0.71, 0.77, 0.4];
    const alone = { ...subject(problems[0]), pairs: [], input: undefined, activations };
    const rounded = contest(activations, 1 / 6, { digits: 2 })[2].state;
    expect(check(alone, 'state', 2, [rounded]).right).toBe(true);
    expect(check(alone, 'state', 1, [contest(activations, 0.1)[1].state]).switchTo).toEqual({
      epsilon: 0.1,
    });
  });
});
