import { groupBy } from '../engine/group-by.ts';
import type { FaultDetail } from '../engine/index.ts';
import { SUBMISSION_LIMITS } from '../workspace/class-limits.ts';
import type { Assignment } from '../workspace/classwork.ts';
import { markClass, versionWorked, type Flag, type HandedIn, type StudentMark } from './marking.ts';
import { furthestFirst } from './progress.ts';

/** A file that was handed in: its work, or why it has none. */
export interface HandedInFile {
  readonly name: string;
  /** The folder that it stood in; '' for a file on its own. */
  readonly folder: string;
  /** The folder is known to hold one student's files alone. */
  readonly ownFolder: boolean;
  readonly work?: HandedIn;
  readonly fault?: FaultDetail;
}

/** One student's files. The first is the one that is marked. */
export interface StudentRow {
  readonly files: readonly HandedInFile[];
  readonly mark?: StudentMark;
}

/** Who a file says that its author is; '' if it does not say. */
function authorOf({ work }: HandedInFile): string {
  const name = work?.name.toLowerCase().split(/\s+/).sort().join(' ') ?? '';
  return `${work?.classwork?.number ?? ''} ${name}`.trim();
}

/**
 * Files are one student's if they share a small folder that names no second author, or name the same
 * author in the same place. So a copy in another student's folder keeps a row of its own.
 */
const byStudent = (files: readonly HandedInFile[]) =>
  groupBy(files, ({ folder }) => folder).flatMap((together) => {
    const [{ folder, ownFolder }] = together;
    const authors = new Set(together.map(authorOf).filter(Boolean));
    const isSmall = together.length <= SUBMISSION_LIMITS.filesEach;
    if (ownFolder || (folder && isSmall && authors.size <= 1)) return [together];
    return groupBy(together, (file, at) => authorOf(file) || at);
  });

const isReport = ({ name, work }: HandedInFile) => Boolean(work) && !/\.json$/i.test(name);

/** A student's files, from the one that is best to mark: their furthest work on this assignment, in a report. */
function bestFirst(files: readonly HandedInFile[], versions: readonly Assignment[]) {
  if (files.length === 1) return files;
  const ranked = files.map((file) => {
    const classwork = file.work?.classwork;
    const counts = classwork?.number && versionWorked(versions, classwork) >= 0;
    return { file, classwork: counts ? classwork : null, rank: counts ? 0 : file.work ? 1 : 2 };
  });
  return ranked
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        (a.classwork && b.classwork && furthestFirst(a.classwork, b.classwork)) ||
        Number(isReport(b.file)) - Number(isReport(a.file)),
    )
    .map(({ file }) => file);
}

/** Two reports are worth a look if they differ in their answers, or if one could be a classmate's copy. */
function needsLook(files: readonly HandedInFile[]): boolean {
  const reports = files.filter(isReport);
  const answers = new Set(reports.map(({ work }) => JSON.stringify(work?.classwork?.answers)));
  return reports.length > 1 && (answers.size > 1 || !files[0].ownFolder);
}

/** A row for each student, by list number. The job is as for `markClass`. */
export function markFiles(
  job: { versions: readonly Assignment[]; students: number; files: readonly HandedInFile[] },
  report?: (share: number) => void,
): StudentRow[] {
  const groups = byStudent(job.files).map((files) => bestFirst(files, job.versions));
  const works = groups.flatMap(([first]) => first.work ?? []);
  const marks = markClass({ ...job, works }, report);
  const rows = groups.map((files): StudentRow => {
    const [{ work }] = files;
    if (!work) return { files };
    const mark = marks[works.indexOf(work)];
    const more: Flag[] = needsLook(files) ? [{ kind: 'several-reports' }] : [];
    return { files, mark: { ...mark, flags: [...mark.flags, ...more] } };
  });
  const placeOf = ({ mark }: StudentRow) => mark?.worked?.number ?? Number.MAX_SAFE_INTEGER;
  return rows.sort((a, b) => placeOf(a) - placeOf(b));
}
