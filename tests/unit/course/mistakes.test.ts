import { describe, expect, test } from 'vitest';
import { checkWorking } from '../../../src/course/checking/check-working.ts';
import { wordMistakes } from '../../../src/course/checking/word-mistakes.ts';
import { changeConventions } from '../../../src/workspace/edits/settings.ts';
import { binary, byRows, workOut } from '../../support/by-hand.ts';
import { labQuestion } from '../../support/checking.ts';
import { assigned, VARIANT_NUMBERS, variantWorkspace } from '../../support/lab.ts';

const WORKSPACES = ['rounded', 'block'].flatMap((font) =>
  [0, ...VARIANT_NUMBERS].map((variant) => variantWorkspace(variant, font)),
);

/** What a student starts one recall of each kind from. */
function startsOf(workspace) {
  const { pairs, distortions } = assigned(workspace);
  const [S, T] = [pairs.map(({ image }) => image), pairs.map(({ code }) => code)];
  const [{ image, original }] = distortions;
  return [
    { S, T, side: 'image', x: image, original, kind: 'distorted', index: 0 },
    { S, T, side: 'code', x: T[1], kind: 'code', index: 1 },
  ];
}

function numbersOf(start, part, pass) {
  const { weights, passes } = workOut(start);
  return part === 'weights' ? weights : [passes[pass][part]];
}

const mark = (workspace, { kind, index }, part, pass, rows) =>
  checkWorking(
    labQuestion(assigned(workspace), { part, kind, index, pass }),
    rows.map((values, at) => ({ line: at + 1, values })),
  );

const negated = (vector) => vector.map((x) => -x);
const reversed = (vector) => vector.toReversed();
const inPatterns = (name, change) => (start) => ({ ...start, [name]: start[name].map(change) });
const inInput = (side, change) => (start) =>
  start.side === side ? { ...start, x: change(start.x) } : start;
const both = (a, b) => (start) => a(b(start));
const inPlaces = (kind, name, side, change) => [
  [kind, 'patterns', inPatterns(name, change)],
  [kind, 'input', inInput(side, change)],
  [kind, 'both', both(inPatterns(name, change), inInput(side, change))],
];

const allInBinary = both(inPatterns('S', binary), inPatterns('T', binary));

const MISTAKES = [
  ...inPlaces('by-rows', 'S', 'image', byRows),
  ...inPlaces('negated', 'S', 'image', negated),
  ...inPlaces('reversed-bits', 'T', 'code', reversed),
  ...inPlaces('zero-one', 'S', 'image', binary),
  ...inPlaces('zero-one', 'T', 'code', binary),
  ['zero-one', 'patterns', allInBinary],
  ['zero-one', 'both', (start) => ({ ...allInBinary(start), x: binary(start.x) })],
  ['undistorted', 'input', (start) => ({ ...start, x: start.original ?? start.x })],
  ['missing-pair', 'patterns', (start) => ({ ...start, S: start.S.slice(1), T: start.T.slice(1) })],
];

const TARGETS = [
  ['weights', 0],
  ['net', 0],
  ['net', 1],
];

test.each(MISTAKES)('%s (%s) is named in every variant', (kind, where, mistake) => {
  let tried = 0;
  for (const workspace of WORKSPACES) {
    for (const start of startsOf(workspace)) {
      for (const [part, pass] of TARGETS) {
        const typed = numbersOf(mistake(start), part, pass);
        const gives = (other) => String(numbersOf(other, part, pass)) === String(typed);
        const { right, mistakes, unexplained } = mark(workspace, start, part, pass, typed);
        expect([right, unexplained]).toEqual([gives(start), 0]);
        if (right) continue;
        tried++;
        // Where another mistake gives the very same numbers, either may be named.
        const alike = [
          ...MISTAKES.flatMap(([other, , make]) => (gives(make(start)) ? [other] : [])),
          ...(gives({ ...start, off: 0 }) ? ['states'] : []),
          ...(['high', 'low', 'zero'].some((tie) => gives({ ...start, tie })) ? ['tie-rule'] : []),
          ...(gives({ ...start, divisor: 3 }) ? ['scale'] : []),
          ...[1, 2].flatMap((p) =>
            gives({ ...start, S: start.S.toSpliced(p, 1), T: start.T.toSpliced(p, 1) })
              ? ['missing-pair']
              : [],
          ),
        ];
        expect(mistakes).toHaveLength(1);
        expect(alike).toContain(mistakes[0].kind);
        if (alike.length === 1 && mistakes[0].where)
          expect(mistakes[0]).toMatchObject({ kind, where });
      }
    }
  }
  expect(tried).toBeGreaterThan(10);
});

test('one wrong number is never blamed on two mistakes, nor one wrong sign on any but the tie rule', () => {
  for (const workspace of WORKSPACES.slice(0, 12)) {
    for (const start of startsOf(workspace)) {
      for (const part of ['net', 'state']) {
        const [values] = numbersOf(start, part, 0);
        values.forEach((value, at) => {
          const typed = [values.with(at, value === 0 ? 1 : -value)];
          const { wrong, mistakes, examples } = mark(workspace, start, part, 0, typed);
          expect([wrong, examples[0].col]).toEqual([1, at]);
          const named = mistakes.filter(({ kind }) => kind !== 'tie-rule');
          expect(named.length).toBeLessThanOrEqual(part === 'net' ? 1 : 0);
        });
      }
    }
  }
});

describe.each([
  [{ numbering: 'rows' }, MISTAKES[2][2]],
  [{ states: 'binary' }, (start) => ({ ...start, off: 0 })],
  [{ atThreshold: 'high' }, (start) => ({ ...start, tie: 'high' })],
  [{ atThreshold: 'low' }, (start) => ({ ...start, tie: 'low' })],
  [{ scale: 'pixels' }, (start) => ({ ...start, divisor: 15 })],
  [{ scale: 'pairs' }, (start) => ({ ...start, divisor: 3 })],
  [
    { numbering: 'rows', states: 'binary', scale: 'pairs', atThreshold: 'high' },
    (start) => ({ ...MISTAKES[2][2](start), off: 0, divisor: 3, tie: 'high' }),
  ],
])('the convention %j', (conventions, follow) => {
  const cases = WORKSPACES.slice(0, 12).flatMap((workspace) =>
    startsOf(workspace).flatMap((start) =>
      [...TARGETS, ['state', 0]].map(([part, pass]) => {
        const markOf = (own, under) => mark(under, start, part, pass, numbersOf(own, part, pass));
        return { workspace, start, markOf };
      }),
    ),
  );

  test('is right once it is set', () => {
    for (const { workspace, start, markOf } of cases) {
      expect(markOf(follow(start), changeConventions(conventions)(workspace)).right).toBe(true);
    }
  });

  test('is offered, and the usual one is offered back', () => {
    const offered = cases.flatMap(({ workspace, start, markOf }) =>
      [
        [follow(start), workspace],
        [start, changeConventions(conventions)(workspace)],
      ].flatMap(([own, under]) => {
        const { right, switchTo, unexplained } = markOf(own, under);
        if (right) return [];
        if (switchTo) expect(markOf(own, changeConventions(switchTo)(under)).right).toBe(true);
        return [switchTo !== null && unexplained === 0];
      }),
    );
    // A few signs, or three sums, now and then fit a simpler mistake.
    expect(offered.filter(Boolean).length / offered.length).toBeGreaterThan(0.9);
  });
});

test('a threshold is told from a state, and from net inputs that include it', () => {
  const [workspace] = WORKSPACES;
  const [start] = startsOf(workspace);
  const state = numbersOf({ ...start, threshold: -4 }, 'state', 1);
  expect(mark(workspace, start, 'state', 1, state).switchTo).toEqual({ threshold: -4 });
  const lowered = changeConventions({ threshold: -4 })(workspace);
  expect(mark(lowered, start, 'state', 1, state).right).toBe(true);
  const usual = numbersOf(start, 'state', 1);
  expect(mark(lowered, start, 'state', 1, usual).switchTo).toEqual({ threshold: 0 });
  expect(mark(lowered, start, 'net', 0, [[-9, 23, 7]]).mistakes).toEqual([
    { kind: 'offset', by: 4, fitted: true },
  ]);
});

test.each([
  ['net', [3, 3, 3], /by rows in the input\./],
  ['net', [-7, 9, 1], /states were written with 0 in place of −1/],
  ['net', [13, -19, -3], /swapped in the input or in the stored patterns/],
  ['net', [-1, 1, 1], /This is the state/],
  ['state', [0, 1, 1], /with 0 in place of −1/],
  ['state', [1, 1, -1], /reverse order/],
  ['state', [-13, 19, 3], /These are the net inputs/],
])('the example’s %s %j is explained, with no value given away', (part, values, words) => {
  const [workspace] = WORKSPACES;
  const { mistakes } = mark(workspace, startsOf(workspace)[0], part, 0, [values]);
  expect(wordMistakes('en', mistakes, workspace.pairs)).toEqual([expect.stringMatching(words)]);
  for (const language of ['en', 'uk', 'ru']) {
    expect(wordMistakes(language, mistakes, workspace.pairs).join()).not.toMatch(/[2-9]/);
  }
});
