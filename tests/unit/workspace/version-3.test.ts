// Users hold files, links and records like these fixtures. Never write them again: add new ones.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLecturerCopy } from '../../../src/formats/lecturer-copy.ts';
import { readReport } from '../../../src/formats/work-in-report.ts';
import { unpackLink } from '../../../src/formats/workspace/link.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { NO_PERSONAL } from '../../../src/workspace/lab-work.ts';
import { ASSIGNMENT } from '../../support/version-2.ts';
import { LECTURER_COPY, VERSION_3 } from '../../support/version-3.ts';

const bytes = (name) => readFileSync(`tests/fixtures/version-3/${name}`);
const text = (name) => String(bytes(name));
const linked = (name) => unpackLink(text(name).replace(/^#\/\w+\//, ''));

test.each(['file.recall-lab.json', 'autosave.json'])('%s opens whole', (name) => {
  expect(readWorkspace(text(name)).workspace).toEqual(VERSION_3);
});

test('a link opens with all but what is personal and the encoder', async () => {
  expect(await linked('link.txt')).toEqual({
    ...VERSION_3,
    lab: { ...VERSION_3.lab, classwork: null, working: undefined },
    personal: NO_PERSONAL,
    encoder: null,
  });
});

test('a Word report opens with all but the private notes and the encoder', () => {
  expect(readReport(bytes('report.docx'))).toEqual({
    ...VERSION_3,
    lab: { ...VERSION_3.lab, working: undefined },
    encoder: null,
  });
});

test('a class’s link holds its assignment', async () => {
  expect((await linked('class-link.txt')).lab.classwork.assignment).toEqual(ASSIGNMENT);
});

test('a lecturer’s file, which is also their record in the browser, opens with every version', () => {
  expect(readLecturerCopy(text('letters.lecturer.json'))).toEqual(LECTURER_COPY);
});
