import { range } from '../engine/index.ts';
import type { Assignment, Classwork, Task } from '../workspace/classwork.ts';
import { setsSameTasks, worksheetFor } from './assignment.ts';
import type { LabMistake } from './checking/mistakes.ts';
import { answerOf } from './class-edits.ts';
import { mistakesIn, tablesOf, valueOfEntry, wrongEntries } from './exercise.ts';

/** What a student's file says. Of this, only the list number and the entries go into a mark. */
export interface HandedIn {
  readonly name: string;
  readonly group: string;
  readonly conclusions: string | null;
  readonly classwork: Classwork | null;
}

export interface TaskMark {
  readonly task: Task;
  readonly verdict: 'right' | 'wrong' | 'blank';
  /** As the file reports them. */
  readonly attempts: number;
  readonly mistakes: readonly LabMistake[];
}

export type Flag =
  | {
      kind: 'other-assignment' | 'not-begun' | 'other-version' | 'number-twice' | 'several-reports';
    }
  | { kind: 'fits-another'; number: number };

export interface StudentMark {
  /** The place of the version that the student worked, and their number; `null` where there is nothing to mark. */
  readonly worked: { version: number; number: number; variant: number } | null;
  readonly tasks: readonly TaskMark[];
  readonly flags: readonly Flag[];
}

/** The place of the first version that sets a student the tasks that they worked; −1 if none does. */
export const versionWorked = (versions: readonly Assignment[], { assignment, number }: Classwork) =>
  versions.findIndex((version) => setsSameTasks(version, assignment, number ?? 1));

function markOne(versions: readonly Assignment[], { classwork }: HandedIn): StudentMark {
  const unmarked = (flag: Flag) => ({ worked: null, tasks: [], flags: [flag] });
  if (!classwork) return unmarked({ kind: 'other-assignment' });
  const { number } = classwork;
  const version = versionWorked(versions, classwork);
  if (version < 0) return unmarked({ kind: 'other-assignment' });
  if (number === null) return unmarked({ kind: 'not-begun' });
  const worksheet = worksheetFor(versions[version], number);
  const tasks = versions[version].exercise.map((task): TaskMark => {
    const { typed, attempts } = answerOf(classwork, task);
    if (typed.every((entry) => entry.trim() === '')) {
      return { task, verdict: 'blank', attempts, mistakes: [] };
    }
    const verdict = wrongEntries(worksheet, task, typed).includes(true) ? 'wrong' : 'right';
    return { task, verdict, attempts, mistakes: mistakesIn(worksheet, task, typed) };
  });
  const flags: Flag[] = version > 0 ? [{ kind: 'other-version' }] : [];
  return { worked: { version, number, variant: worksheet.variant ?? 0 }, tasks, flags };
}

/** The net inputs that a student gives for their distorted images. */
function netsIn(assignment: Assignment, number: number, { classwork }: HandedIn): string[] {
  const [{ rows, cols }] = tablesOf(worksheetFor(assignment, number), 'distorted');
  return range(rows * cols).map((at) => classwork?.answers.distorted?.typed[at] ?? '');
}

function areNetsOf(assignment: Assignment, number: number, nets: readonly string[]): boolean {
  const wrong = wrongEntries(worksheetFor(assignment, number), 'distorted', nets);
  return wrong.length === 2 * nets.length && !wrong.slice(0, nets.length).includes(true);
}

/**
 * Marks a class's work against the lecturer's assignment: `versions` are the one that is shown,
 * and then the others that were handed out. `students` is the size of the class.
 */
export function markClass(
  job: { versions: readonly Assignment[]; students: number; works: readonly HandedIn[] },
  report: (share: number) => void = () => {},
): StudentMark[] {
  const { versions, works } = job;
  const marks = works.map((work, at) => {
    report(at / works.length);
    return markOne(versions, work);
  });
  const numbers = marks.flatMap(({ worked }) => worked?.number ?? []);
  const inClass = new Set([...numbers, ...range(job.students).map((at) => at + 1)]);
  const nets = marks.map(
    ({ worked }, at) => worked && netsIn(versions[worked.version], worked.number, works[at]),
  );
  const spelt = nets.map((entries) => String(entries?.map(valueOfEntry)));

  /** Whose distortions give these wrong net inputs: rightly, or by a mistake that shows only there. */
  function ownerOf({ worked, tasks }: StudentMark, at: number): number | undefined {
    const [own, mark] = [nets[at], tasks.find(({ task }) => task === 'distorted')];
    if (!worked || !own || mark?.verdict !== 'wrong') return undefined;
    const fits = (number: number) => areNetsOf(versions[worked.version], number, own);
    if (fits(worked.number)) return undefined;
    const hasMistake = (one: StudentMark) =>
      one.tasks.some((t) => t.task === 'distorted' && t.mistakes.length > 0);
    const source = (one: StudentMark, other: number) =>
      spelt[other] === spelt[at] && one.worked?.number !== worked.number && hasMistake(one);
    const copied = mark.mistakes.length === 0 ? marks.find(source) : undefined;
    return [...inClass].find(fits) ?? copied?.worked?.number;
  }

  return marks.map((mark, at) => {
    const twice = numbers.filter((number) => number === mark.worked?.number).length > 1;
    const owner = ownerOf(mark, at);
    const flags: Flag[] = [...mark.flags];
    if (twice) flags.push({ kind: 'number-twice' });
    if (owner === undefined) return { ...mark, flags };
    // A mistake that gives another student's numbers does so by chance.
    const tasks = mark.tasks.map((one) =>
      one.task === 'distorted' ? { ...one, mistakes: [] } : one,
    );
    return { ...mark, tasks, flags: [...flags, { kind: 'fits-another', number: owner }] };
  });
}
