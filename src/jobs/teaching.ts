import { strFromU8 } from 'fflate';
import type { HandedIn } from '../course/marking.ts';
import { describeAnswerKey } from '../course/report/answer-key.ts';
import { describeTaskSheets } from '../course/report/task-sheets.ts';
import { generate, type Order } from '../course/setting/generator.ts';
import { flagsOf, workVariants } from '../course/setting/review.ts';
import { markFiles } from '../course/students.ts';
import { detailOf, Fault } from '../engine/index.ts';
import { versionOf } from '../formats/lecturer-copy.ts';
import { decodeText, type FileBytes } from '../formats/read-file.ts';
import {
  filesIn,
  isArchiveName,
  type ReadFile,
  type SubmissionFault,
} from '../formats/submissions.ts';
import { isZip, readReport, type ReportFault } from '../formats/work-in-report.ts';
import { VERSION } from '../formats/workspace/write.ts';
import type { Language } from '../i18n/language.ts';
import type { Assignment } from '../workspace/classwork.ts';
import type { Report } from './runner/job-table.ts';
import { read as readSaved } from './workspace.ts';

export const variants = (order: Order, report: Report) => generate(order, report);

export const review = (job: { assignment: Assignment; language: Language }, report: Report) =>
  workVariants(job.assignment, report).map((findings) => flagsOf(findings, job.language));

export const paper = (
  job: { kind: 'sheets' | 'key'; assignment: Assignment; students: number; language: Language },
  report: Report,
) =>
  job.kind === 'key'
    ? describeAnswerKey(job.assignment, job.students, job.language, report)
    : describeTaskSheets(job.assignment, job.students, job.language);

function workspaceIn(bytes: Uint8Array) {
  if (isZip(bytes)) return readReport(bytes);
  if (strFromU8(bytes.subarray(0, 4)) === '%PDF') {
    throw new Fault<SubmissionFault>({ code: 'report-is-pdf' });
  }
  try {
    return readSaved(bytes);
  } catch (error) {
    const foreign = ['not-a-workspace', 'workspace-not-unicode'].includes(detailOf(error).code);
    throw foreign ? new Fault<ReportFault>({ code: 'not-a-report' }) : error;
  }
}

/** The assignment in a class's file, and the version of the file's format. */
export async function classFile(file: FileBytes) {
  const { classwork } = workspaceIn(file.bytes).lab;
  // A report is a student's, whichever release made it.
  const version = isZip(file.bytes) ? VERSION : versionOf((await decodeText(file)).text);
  return { classwork, version };
}

/** What marking needs of a report or of a saved file. */
export function read(bytes: Uint8Array): HandedIn {
  const { personal, lab } = workspaceIn(bytes);
  const { student = '', group = '' } = personal.title;
  const conclusions = personal.conclusions?.text ?? null;
  return { name: student.trim(), group: group.trim(), conclusions, classwork: lab.classwork };
}

/** The work in a file, or in each file of a ZIP. A bad file has a fault, and stops no other. */
export const submissions = (file: FileBytes, report?: Report) =>
  filesIn(file).map(({ path, bytes }, at, all): ReadFile => {
    report?.(at / all.length);
    if (isArchiveName(path)) return { path, fault: { code: 'archive-unread' } };
    try {
      return { path, work: read(bytes()) };
    } catch (error) {
      return { path, fault: detailOf(error) };
    }
  });

export const marks = (job: Parameters<typeof markFiles>[0], report: Report) =>
  markFiles(job, report);
