import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { worksheetFor } from '../../../src/course/assignment.ts';
import { changeLab } from '../../../src/course/edits.ts';
import { markClass } from '../../../src/course/marking.ts';
import { paintGlyph } from '../../../src/course/setting/drafting.ts';
import { writeDocx } from '../../../src/formats/docx/write-docx.ts';
import { marksCsv } from '../../../src/formats/marks-csv.ts';
import { propertiesOf, readReport } from '../../../src/formats/work-in-report.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { read } from '../../../src/jobs/teaching.ts';
import { invitationTo } from '../../../src/workspace/invitation.ts';
import { answering, begun, LETTERS, numbersFor } from '../../support/class.ts';
import { reportOf, variantWorkspace } from '../../support/lab.ts';
import { randomWorkspace } from '../../support/workspaces.ts';

const saved = (workspace) => read(strToU8(writeFile(workspace)));
const student = (number, numbers = numbersFor(LETTERS, number), assignment = LETTERS) =>
  answering(numbers)(begun(number, assignment));
const marked = (workspaces, versions = [LETTERS]) =>
  markClass({ versions, students: 12, works: workspaces.map(saved) });
const verdicts = ({ tasks }) => tasks.map(({ verdict }) => verdict).join(' ');
const flagsOf = (marks) =>
  marks.map(({ flags }) => flags.map((flag) => Object.values(flag).join(' ')).join());

test('each task is right, wrong or not done, with its attempts and its mistake', () => {
  const byRows = numbersFor(LETTERS, 2, { byRows: true });
  const marks = marked([
    answering(numbersFor(LETTERS, 1))(student(1, { weights: byRows.weights })),
    student(2, byRows),
    student(3, { image: numbersFor(LETTERS, 3).image }),
  ]);
  expect(marks.map(verdicts)).toEqual([
    'right right right right',
    'wrong right wrong right',
    'blank right blank blank',
  ]);
  expect(marks[0].tasks.map(({ attempts }) => attempts)).toEqual([2, 1, 1, 1]);
  expect(marks[1].tasks[0].mistakes).toMatchObject([{ kind: 'by-rows' }]);
  expect(flagsOf(marks)).toEqual(['', '', '']);
});

test('the marks name 0 for −1 as what it is', () => {
  const work = saved(student(1, { image: numbersFor(LETTERS, 1, { off: 0 }).image }));
  const [mark] = markClass({ versions: [LETTERS], students: 1, works: [work] });
  expect(marksCsv([{ files: [{ name: '', folder: '', work }], mark }], 'en')).toContain(
    '0 in place of −1',
  );
});

test('a mark is never read from the file', () => {
  const wrong = student(2, numbersFor(LETTERS, 1));
  const { classwork } = wrong.lab;
  const weights = {
    ...classwork.answers.weights,
    checked: numbersFor(LETTERS, 2).weights.map(String),
  };
  const claims = changeLab({ classwork: { ...classwork, finished: true, answers: { weights } } });
  expect(verdicts(marked([claims(wrong)])[0])).toBe('wrong blank blank blank');
  // Right for the easier assignment that the file carries, which is not the lecturer's.
  const easier = { ...LETTERS, flips: 0 };
  expect(flagsOf(marked([student(2, numbersFor(easier, 2), easier)]))).toEqual([
    'other-assignment',
  ]);
});

test('copies are flagged, and their sources are not', () => {
  expect(flagsOf(marked([student(5), student(5), student(6)]))).toEqual([
    'number-twice',
    'number-twice',
    '',
  ]);
  // Of the same variant, of another, and of a classmate who has not handed in.
  const copies = [
    student(1),
    student(4, numbersFor(LETTERS, 1)),
    student(2, numbersFor(LETTERS, 1)),
    student(3, numbersFor(LETTERS, 9)),
  ];
  expect(flagsOf(marked(copies))).toEqual([
    '',
    'fits-another 1',
    'fits-another 1',
    'fits-another 9',
  ]);
});

test('a copy is not also blamed on a mistake that gives the same numbers by chance', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const assignment = { ...LETTERS, seed, variants: [LETTERS.variants[0]] };
    const copies = [2, 3, 4, 5].map((number) =>
      student(number, numbersFor(assignment, 1), assignment),
    );
    for (const { tasks } of marked(copies, [assignment])) expect(tasks.at(-1).mistakes).toEqual([]);
  }
});

test('a copy of wrong answers is flagged, but not a mistake that two students make', () => {
  const undistorted = (number) => ({
    distorted: numbersFor({ ...LETTERS, flips: 0 }, number).distorted,
  });
  const halved = { distorted: numbersFor(LETTERS, 2, { divisor: 3 }).distorted };
  const marks = marked([
    student(1, undistorted(1)),
    student(4, undistorted(4)),
    student(2, halved),
    student(5, halved),
  ]);
  expect(flagsOf(marks)).toEqual(['', '', '', 'fits-another 2']);
});

test('work on another assignment is not marked, and work on another version is', () => {
  const works = [
    student(1),
    student(2),
    begun(3, { ...LETTERS, seed: 7 }),
    variantWorkspace(1),
    invitationTo(LETTERS),
  ];
  const retitled = { ...LETTERS, title: 'Renamed' };
  expect(flagsOf(marked(works, [retitled]))).toEqual([
    '',
    '',
    'other-assignment',
    'other-assignment',
    'not-begun',
  ]);
  const marks = marked(works.slice(0, 2), [paintGlyph('K', [0], -1)(LETTERS), LETTERS]);
  expect(flagsOf(marks)).toEqual(['other-version', '']);
  expect(verdicts(marks[0])).toBe('right right right right');
});

test('names stay text in the CSV, and an unreadable file has its row', () => {
  const work = saved(answering(numbersFor(LETTERS, 4))(begun(4, LETTERS, '=SUM(1,"2")')));
  const [mark] = markClass({ versions: [LETTERS], students: 4, works: [work] });
  const files = [
    { files: [{ name: 'a.docx', folder: '+A', work }], mark },
    { files: [{ name: '@b.docx', folder: '', fault: { code: 'report-damaged' } }] },
  ];
  const [first, second] = Papa.parse(marksCsv(files, 'en'), { header: true }).data;
  expect(first).toMatchObject({
    Name: `'=SUM(1,"2")`,
    Group: 'КН-21',
    'No.': '4',
    Variant: '1',
    Weights: 'Right',
    'Tasks right': '4',
    'Attempts: Weights': '1',
    Flags: '',
    Folder: "'+A",
  });
  expect(second).toMatchObject({
    File: "'@b.docx",
    Flags: 'The document is cut off or damaged.',
  });
});

describe('the data in a Word report', () => {
  const docx = async (work) =>
    new Uint8Array(await writeDocx({ ...reportOf(student(1)), blocks: [], work }, () => null));

  const withProperties = (properties, tag = '<vt:lpwstr>') => {
    const xml = properties.map(
      ({ name, value }) => `<property name="${name}">${tag}${value}</vt:lpwstr></property>`,
    );
    return zipSync({ 'docProps/custom.xml': strToU8(xml.join('')) }, { level: 0 });
  };

  test('is the whole workspace, even the largest', async () => {
    for (const work of [student(7), randomWorkspace()])
      expect(readReport(await docx(work))).toEqual(work);
  });

  test('leaves out what was typed in Check my working', () => {
    const working = { part: 'net', test: 0, pass: 0, weights: 'ask Ivan', net: '1 2', state: '' };
    const work = student(7);
    expect(readReport(withProperties(propertiesOf(changeLab({ working })(work))))).toEqual(work);
  });

  test('is read where an editor declares the namespace on the value', () => {
    const tag =
      '<vt:lpwstr xmlns:vt="http://schemas.openxmlformats.org/officeDocument/2006/docPropsVTypes">';
    expect(readReport(withProperties(propertiesOf(student(7)), tag))).toEqual(student(7));
  });

  test('never opens as other work when any one character is changed', () => {
    const work = variantWorkspace(3);
    const data = propertiesOf(work)
      .map(({ value }) => value)
      .join('');
    let refused = 0;
    for (let at = 0; at < data.length; at++) {
      const value = data.slice(0, at) + (data[at] === 'A' ? 'B' : 'A') + data.slice(at + 1);
      let opened;
      try {
        opened = readReport(withProperties([{ name: 'RecallLab1', value }]));
      } catch ({ detail }) {
        expect(detail).toEqual({ code: 'report-damaged' });
        refused++;
      }
      // The last bits of the compressed data, and of base64, carry nothing.
      if (opened) expect(opened).toEqual(work);
    }
    expect(refused).toBeGreaterThan(data.length - 4);
  });

  // Made by this app, then edited and saved by LibreOffice. Students hold such files: never write them again.
  test.each(['edited.docx', 'edited.odt'])(
    'outlasts LibreOffice, and keeps its distortions: %s',
    (name) => {
      const work = read(readFileSync(`tests/fixtures/reports/${name}`));
      const [mark] = markClass({
        versions: [work.classwork.assignment],
        students: 7,
        works: [work],
      });
      expect([work.name, work.group, mark.worked.number]).toEqual([
        'Ім’я "студентки" <&>',
        'КН-21',
        7,
      ]);
      expect(verdicts(mark)).toBe('right right right right');
      expect(worksheetFor(work.classwork.assignment, 7).pairs.map(({ label }) => label)).toEqual([
        'K',
        'O',
        'T',
      ]);
    },
  );

  test('a file that has none says why', async () => {
    const whole = await docx(student(1));
    const codeOf = (bytes) => {
      try {
        return read(bytes);
      } catch ({ detail }) {
        return detail.code;
      }
    };
    const files = [
      await docx(),
      zipSync({}),
      whole.slice(0, 3000),
      strToU8('%PDF-1.7'),
      Uint8Array.of(0xd0, 0xcf),
      new Uint8Array(),
    ];
    expect(files.map(codeOf)).toEqual([
      'no-work-in-report',
      'no-work-in-report',
      'report-damaged',
      'report-is-pdf',
      'not-a-report',
      'workspace-empty',
    ]);
  });
});
