import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { markFiles } from '../../../src/course/students.ts';
import { reportFileName } from '../../../src/formats/file-name.ts';
import { flagsInWords } from '../../../src/formats/marks-csv.ts';
import { foldersOf } from '../../../src/formats/submissions.ts';
import { propertiesOf } from '../../../src/formats/work-in-report.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { submissions } from '../../../src/jobs/teaching.ts';
import { invitationTo } from '../../../src/workspace/invitation.ts';
import { answering, begun, LETTERS, numbersFor } from '../../support/class.ts';
import { variantWorkspace } from '../../support/variants.ts';

const finished = (number) => answering(numbersFor(LETTERS, number))(begun(number));
const started = (number) => answering({ code: numbersFor(LETTERS, number).code })(begun(number));
const json = (workspace) => strToU8(writeFile(workspace));
function docx(workspace) {
  const xml = propertiesOf(workspace).map(
    ({ name, value }) => `<property name="${name}"><vt:lpwstr>${value}</vt:lpwstr></property>`,
  );
  return zipSync({ 'docProps/custom.xml': strToU8(xml.join('')) });
}
const PDF = strToU8('%PDF-1.7');

/** Each row as its folder, its files, the number of right tasks and its flags. */
function rowsOf(dropped) {
  const read = Object.entries(dropped).flatMap(([name, bytes]) => submissions({ name, bytes }));
  const folders = foldersOf(read.map(({ path }) => path));
  const files = read.map(({ path, ...file }, at) => ({
    name: path.split('/').at(-1),
    ...folders[at],
    ...file,
  }));
  return markFiles({ versions: [LETTERS], students: 30, files }).map((row) => [
    row.files[0].folder,
    row.files.map(({ name }) => name).join(),
    row.mark?.tasks.filter(({ verdict }) => verdict === 'right').length,
    flagsInWords('en', row).join(' '),
  ]);
}

const faultOf = (bytes) => {
  try {
    return submissions({ name: 'all.zip', bytes });
  } catch ({ detail }) {
    return detail;
  }
};

test('Moodle’s ZIP gives a row for each student, marked by their furthest file', () => {
  const zip = zipSync({
    'Олена К_1_assignsubmission_file_/': new Uint8Array(),
    'Олена К_1_assignsubmission_file_/a.json': json(started(3)),
    'Олена К_1_assignsubmission_file_/a.pdf': PDF,
    'Олена К_1_assignsubmission_file_/b.docx': docx(finished(3)),
    'Олена К_1_assignsubmission_file_/~$b.docx': PDF,
    'Олена К_1_assignsubmission_onlinetext_/onlinetext.html': strToU8('<p>Hello</p>'),
    '__MACOSX/Олена К_1_assignsubmission_file_/._b.docx': PDF,
    'Ivan B_2_assignsubmission_file/class.json': json(invitationTo(LETTERS)),
    'Ivan B_2_assignsubmission_file/work.json': json(started(2)),
    'Only PDF_3_assignsubmission_file/report.pdf': PDF,
    'Zipped_4_assignsubmission_file/lab.zip': zipSync({
      'lab/r.docx': docx(finished(4)),
      'bam.m': PDF,
    }),
    'Bad ZIP_5_assignsubmission_file/lab.zip': PDF,
    'No folder_6_assignsubmission_file_r.docx': docx(finished(6)),
  });
  expect(rowsOf({ 'Lab 5.zip': zip })).toEqual([
    ['Ivan B_2', 'work.json,class.json', 1, ''],
    ['Олена К_1', 'b.docx,a.json,a.pdf,onlinetext.html', 4, ''],
    ['Zipped_4', 'r.docx', 4, ''],
    ['No folder_6', 'No folder_6_assignsubmission_file_r.docx', 4, ''],
    ['Only PDF_3', 'report.pdf', undefined, 'A PDF cannot be marked. Ask for the Word file.'],
    ['Bad ZIP_5', 'lab.zip', undefined, expect.stringContaining('No report could be taken')],
  ]);
});

test('a copy in a classmate’s folder keeps its row, and both are flagged', () => {
  const zip = zipSync({
    'Lab/Anna/r.docx': docx(finished(1)),
    'Lab/Ivan/r.docx': docx(finished(1)),
  });
  expect(rowsOf({ 'all.zip': zip })).toEqual([
    ['Anna', 'r.docx', 4, 'The list number is used twice.'],
    ['Ivan', 'r.docx', 4, 'The list number is used twice.'],
  ]);
});

test.each([
  ['on their own', (files) => files],
  ['in one folder of a ZIP', (files) => ({ 'all.zip': zipSync({ Lab: files }) })],
])('files %s are told apart by their number and name', (_, packed) => {
  const files = {
    'a.json': json(finished(1)),
    'a.docx': docx(finished(1)),
    'b.docx': docx(finished(2)),
    'b again.docx': docx(finished(2)),
    'c.pdf': PDF,
    'd.pdf': PDF,
  };
  expect(rowsOf(packed(files)).map(([, names, , flags]) => [names, flags.slice(0, 17)])).toEqual([
    ['a.docx,a.json', ''],
    ['b.docx,b again.docx', 'There are several'],
    ['c.pdf', 'A PDF cannot be m'],
    ['d.pdf', 'A PDF cannot be m'],
  ]);
});

test('a file that cannot be unpacked stops no other', () => {
  const zip = zipSync({ 'A/r.json': json(finished(1)), 'B/r.json': json(finished(2)) });
  // The first file's data begins after a header of 30 bytes and its name. 7 starts no valid block.
  zip[30 + 'A/r.json'.length] = 7;
  expect(rowsOf({ 'all.zip': zip })).toEqual([
    ['B', 'r.json', 4, ''],
    ['A', 'r.json', undefined, expect.stringContaining('could not be unpacked')],
  ]);
});

test('a ZIP with too many files, or too much in them, is refused from its list of contents', () => {
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.pdf`, PDF]));
  expect(faultOf(zipSync(many, { level: 0 }))).toEqual({
    code: 'too-many-files',
    count: 1001,
    limit: 1000,
  });
  const large = Buffer.from(zipSync({ 'r.docx': PDF }, { level: 0 }));
  // The unpacked size stands 24 bytes into the file's entry in that list.
  large.writeUInt32LE(301 * 2 ** 20, large.indexOf('PK\x01\x02') + 24);
  expect(faultOf(large)).toEqual({ code: 'archive-too-large', name: 'all.zip', limit: 300 });
});

test('a report is named for its student’s number and name', () => {
  expect(reportFileName(begun(7, LETTERS, '../Мар’яна  Коваль?'), 1)).toBe(
    '07-Маряна-Коваль-bam-lab-variant-1',
  );
  expect(reportFileName(begun(120, LETTERS, ''), 3)).toBe('120-bam-lab-variant-3');
  expect(reportFileName(variantWorkspace(1), null)).toBe('bam-lab');
});
