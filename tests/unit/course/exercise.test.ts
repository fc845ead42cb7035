import { describe, expect, test } from 'vitest';
import { attempt, enrol, enter, finish } from '../../../src/course/class-edits.ts';
import {
  changePersonal,
  loadVariant,
  showClasswork,
  takeAsOwnMemory,
} from '../../../src/course/edits.ts';
import { builtInLab } from '../../../src/course/built-in-lab.ts';
import {
  placePasted,
  mistakesIn,
  valueOfEntry,
  wrongEntries,
} from '../../../src/course/exercise.ts';
import { packLink, unpackLink } from '../../../src/formats/workspace/link.ts';
import { hidesResults } from '../../../src/workspace/classwork.ts';
import { addPair, paintPair, renamePair } from '../../../src/workspace/edits/memory.ts';
import { removePair } from '../../../src/workspace/edits/pair-list.ts';
import { resize } from '../../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../../src/workspace/edits/settings.ts';
import { invitationTo } from '../../../src/workspace/invitation.ts';
import { answering, begun, LETTERS, numbersFor, typing } from '../../support/class.ts';
import { assigned, edited } from '../../support/lab.ts';

const hidden = ({ lab }) => hidesResults(lab.classwork);
const RIGHT = numbersFor(LETTERS, 4);

test('results stay hidden until the last task is right', () => {
  const { distorted, ...others } = RIGHT;
  const nearly = answering(others)(begun(4));
  expect([
    hidden(begun(4)),
    hidden(nearly),
    hidden(typing('distorted', distorted)(nearly)),
  ]).toEqual([true, true, true]);
  expect(hidden(answering({ distorted })(nearly))).toBe(false);
  expect(hidden(begun(4, { ...LETTERS, exercise: [] }))).toBe(false);
});

test('only complete, new entries are an attempt', () => {
  const attempts = (...edits) => edited(begun(4), ...edits).lab.classwork.answers.image.attempts;
  const wrong = typing('image', RIGHT.image.with(0, 99));
  const check = attempt('image');
  expect(attempts(typing('image', RIGHT.image.slice(1)), check)).toBe(0);
  expect(attempts(wrong, enter('image', new Map([[3, 'x']])), check)).toBe(0);
  expect(attempts(wrong, check, check)).toBe(1);
  expect(attempts(wrong, check, typing('image', RIGHT.image), check)).toBe(2);
});

test('a student who has tried every task can finish, and can then change nothing', () => {
  expect(hidden(finish(begun(4)))).toBe(true);
  const done = edited(begun(4), answering(numbersFor(LETTERS, 4, { byRows: true })), finish);
  expect(hidden(done)).toBe(false);
  expect(answering(RIGHT)(done)).toBe(done);
});

test('no edit of the memory shows its results, or changes the worksheet', () => {
  const changed = edited(
    begun(4),
    paintPair(0, 'image', [0], -1),
    renamePair(1, 'Q'),
    addPair,
    removePair(0),
    resize({ rows: 8, cols: 8, depth: 1 }),
    changeConventions({ numbering: 'rows', threshold: 2 }),
    takeAsOwnMemory,
  );
  expect(hidden(changed)).toBe(true);
  expect(assigned(changed)).toEqual(assigned(begun(4)));
});

test('another memory is shown, unless it is the exercise’s own as a preset', () => {
  const digits = begun(3, { ...builtInLab('rounded'), exercise: ['weights'] });
  const away = loadVariant(1)(digits);
  expect([hidden(away), assigned(away).variant]).toEqual([false, 1]);
  expect([hidden(loadVariant(3)(away)), hidden(showClasswork(away))]).toEqual([true, true]);
});

test('a link holds no name, number or answer, and nothing of one student’s exercise', async () => {
  const linked = async (workspace) => unpackLink(await packLink(workspace));
  expect(await linked(typing('weights', RIGHT.weights)(begun(4)))).toEqual(invitationTo(LETTERS));
  expect(await linked(answering(RIGHT)(begun(4)))).toEqual(invitationTo(LETTERS));
  const { lab, personal } = await linked(begun(4, { ...LETTERS, exercise: [] }));
  expect([lab.classwork.number, lab.classwork.answers, personal.title]).toEqual([null, {}, {}]);
});

test('a class’s link is letters and digits, whatever its seed, so that no messenger finds markup in it', async () => {
  for (let seed = 0; seed < 50; seed++) {
    const invitation = invitationTo({ ...LETTERS, seed });
    const link = await packLink(invitation);
    expect(link).toMatch(/^3\.[A-Za-z0-9]+\.end$/);
    expect(await unpackLink(link)).toEqual(invitation);
  }
});

test('beginning takes the assignment’s conventions, and nothing of the last student’s', () => {
  const conventions = { ...LETTERS.conventions, numbering: 'rows' };
  const { settings, personal } = edited(
    invitationTo({ ...LETTERS, conventions }),
    changePersonal({
      title: { student: 'Last', group: 'Old', topic: 'Digits', city: 'Lviv' },
      conclusions: { text: 'Mine.', language: 'en', basis: '' },
    }),
    enrol({ number: 2, name: '', group: '' }),
  );
  expect(settings.conventions).toEqual(conventions);
  expect([personal.title, personal.conclusions]).toEqual([
    { student: '', group: '', city: 'Lviv' },
    null,
  ]);
});

test.each([
  [{ numbering: 'rows' }, { byRows: true }],
  [
    { states: 'binary', threshold: 1, atThreshold: 'high' },
    { off: 0, threshold: 1, tie: 'high' },
  ],
  [{ scale: 'pixels' }, { divisor: 35 }],
])('entries are marked under the assignment’s conventions: %j', (own, rules) => {
  const assignment = { ...LETTERS, conventions: { ...LETTERS.conventions, ...own } };
  expect(hidden(answering(numbersFor(assignment, 2, rules))(begun(2, assignment)))).toBe(false);
  expect(hidden(answering(numbersFor(assignment, 2))(begun(2, assignment)))).toBe(true);
});

test('a wrong entry is found, and a mistake is named once', () => {
  const worksheet = assigned(begun(4));
  const one = RIGHT.code.with(40, 99).map(String);
  expect(wrongEntries(worksheet, 'code', one).flatMap((is, at) => (is ? at : []))).toEqual([40]);
  expect(mistakesIn(worksheet, 'code', one)).toEqual([]);
  const byRows = numbersFor(LETTERS, 4, { byRows: true }).code.map(String);
  expect(mistakesIn(worksheet, 'code', byRows)).toMatchObject([{ kind: 'by-rows' }]);
});

test('entries are read as people type them', () => {
  expect(['−3', '+1', '-', '+', '0,5', '-1/4', '', '1 2'].map(valueOfEntry)).toEqual([
    -3,
    1,
    -1,
    1,
    0.5,
    -0.25,
    NaN,
    NaN,
  ]);
});

describe('pasting into a table of 2 × 3', () => {
  function pasted(rows, at = 4) {
    const placed = placePasted({ rows: 2, cols: 3, start: 6 }, 6 + at, rows);
    return placed && [6, 7, 8, 9, 10, 11].map((place) => placed.get(place) ?? '.').join('');
  }
  test.each([
    [
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
      '123456',
    ],
    [
      [
        [1, 4],
        [2, 5],
        [3, 6],
      ],
      '123456',
    ],
    [[[1, 2, 3, 4, 5, 6]], '123456'],
    [[[1], [2], [3]], '...123'],
    [[[1, 2]], '.1..2.'],
    [[[1, 2, 3, 4]], null],
    [
      [
        [1, 2],
        [3, 4],
      ],
      null,
    ],
  ])('%j', (rows, expected) => expect(pasted(rows)).toBe(expected));

  test('a block starts at the cell', () =>
    expect(
      pasted(
        [
          [1, 2],
          [3, 4],
        ],
        1,
      ),
    ).toBe('.12.34'));
});
