// Release 0.2.0 made these fixtures, and lecturers hold their like. Never write them again.
// Its lecturer handed out thirty variants, changed the flips to 3, handed out again, and then typed an aim.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { markClass } from '../../../src/course/marking.ts';
import { readLecturerCopy, writeLecturerCopy } from '../../../src/formats/lecturer-copy.ts';
import { readReport } from '../../../src/formats/work-in-report.ts';
import { unpackLink } from '../../../src/formats/workspace/link.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { classFile, read } from '../../../src/jobs/teaching.ts';
import { invitationTo } from '../../../src/workspace/invitation.ts';

const fixture = (name) => readFileSync(`tests/fixtures/class-version-2/${name}`);

const [record] = Object.values(JSON.parse(fixture('local-storage.json')));
const copy = readLecturerCopy(record);
const [first, second] = copy.handedOut.map(({ assignment }) => assignment);

test('a stored assignment opens with its draft and each version, and is stored again unchanged', () => {
  expect(copy.draft).toMatchObject({
    aim: 'Not handed out yet',
    flips: 3,
    comparisons: ['hamming'],
  });
  expect(copy.handedOut).toMatchObject([
    { assignment: { aim: '', flips: null, variants: { length: 30 } }, time: null },
    { assignment: { aim: '', flips: 3 }, time: null },
  ]);
  expect(readLecturerCopy(writeLecturerCopy(copy))).toEqual(copy);
});

test('the class’s link and file hold the first version, and the file is known to be an old one', async () => {
  const linked = await unpackLink(String(fixture('link.txt')).replace('#/report/', ''));
  expect(linked.lab.classwork.assignment).toEqual(first);
  const opened = (bytes) => classFile({ name: 'assignment.json', bytes });
  expect(await opened(fixture('assignment.recall-lab.json'))).toMatchObject({
    classwork: { assignment: first },
    version: 2,
  });
  expect((await opened(Buffer.from(writeFile(invitationTo(first))))).version).toBe(3);
});

test('reports and saved files are marked by the version that each student was given', () => {
  const works = ['right-7.docx', 'by-rows-8.docx', 'unfinished-30.recall-lab.json'].map((name) =>
    read(fixture(name)),
  );
  const marks = markClass({ versions: [first, second], students: 30, works });
  expect(
    marks.map(({ worked, tasks, flags }, at) => [
      works[at].name,
      worked.number,
      tasks.map(({ verdict }) => verdict).join(' '),
      flags.map(({ kind }) => kind),
    ]),
  ).toEqual([
    ['Олена Коваль', 7, 'right right right right', []],
    ['Іван Бондар', 8, 'wrong right wrong right', ['other-version']],
    ['Петро Мельник', 30, 'right blank blank blank', []],
  ]);
});

test('a report opens with its memory and title page', () => {
  const { pairs, personal } = readReport(fixture('right-7.docx'));
  expect(pairs.map(({ label }) => label)).toEqual(first.variants[6].store);
  expect(personal.title).toEqual({ student: 'Олена Коваль', group: 'КН-21' });
});

test('the BAM lab stays the report of an own memory on which it was begun, and of no other', () => {
  const file = JSON.parse(fixture('assignment.recall-lab.json'));
  const bamLab = (label, lab) => {
    const pairs = file.pairs.with(0, { ...file.pairs[0], label });
    const changed = { ...file, pairs, lab: { ...file.lab, classwork: null, ...lab } };
    return readWorkspace(JSON.stringify(changed)).workspace.lab.bamLab ?? false;
  };
  expect([bamLab('A', { seed: 5 }), bamLab('1', { seed: 5, declined: 0 })]).toEqual([true, true]);
  expect([bamLab('A', { seed: null }), bamLab('1', { seed: 5 })]).toEqual([false, false]);
});
