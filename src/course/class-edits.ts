import { CLASS_LIMITS } from '../workspace/class-limits.ts';
import type { Answer, Classwork, Task } from '../workspace/classwork.ts';
import type { Edit } from '../workspace/workspace.ts';
import { worksheetFor } from './assignment.ts';
import { changeLab, changePersonal, showClasswork } from './edits.ts';
import { entriesOf, valueOfEntry, wrongEntries } from './exercise.ts';
import type { Worksheet } from './worksheet.ts';

const changeClasswork =
  (change: (classwork: Classwork) => Partial<Classwork> | null): Edit =>
  (workspace) => {
    const { classwork } = workspace.lab;
    const changed = classwork && change(classwork);
    return changed ? changeLab({ classwork: { ...classwork, ...changed } })(workspace) : workspace;
  };

export interface Student {
  readonly number: number;
  readonly name: string;
  readonly group: string;
}

/** Begins an assignment. Nothing that is another student's, or another lab's, stays on the report. */
export const enrol =
  ({ number, name, group }: Student): Edit =>
  (workspace) => {
    const { variant: _variant, ...kept } = workspace.personal.title;
    if (workspace.lab.classwork?.assignment.title.trim()) delete kept.topic;
    const title = { ...kept, student: name.trim(), group: group.trim() };
    const numbered = changeClasswork(() => ({ number, answers: {}, finished: false }))(workspace);
    return showClasswork(changePersonal({ title, conclusions: null })(numbered));
  };

const NO_ANSWER: Answer = { typed: [], checked: [], attempts: 0 };

export const answerOf = ({ answers }: Classwork, task: Task) => answers[task] ?? NO_ANSWER;

const isSolved = (worksheet: Worksheet, task: Task, { checked }: Answer) =>
  checked.length > 0 && !wrongEntries(worksheet, task, checked).includes(true);

/** How many of an exercise's tasks a student has got right. */
export function solvedCount(classwork: Classwork): number {
  const { assignment, number } = classwork;
  if (number === null) return 0;
  const worksheet = worksheetFor(assignment, number);
  return assignment.exercise.filter((task) => isSolved(worksheet, task, answerOf(classwork, task)))
    .length;
}

export const isUnchecked = ({ typed, checked }: Answer) =>
  typed.some((entry, at) => entry !== checked[at]);

/** The place of the first entry that is no number; −1 if there is none. */
export const firstGap = (worksheet: Worksheet, task: Task, { typed }: Answer) =>
  entriesOf(worksheet, task, typed).map(valueOfEntry).findIndex(Number.isNaN);

/** A change to the answers, for as long as they are not final. */
const changeAnswers = (
  change: (classwork: Classwork, sheet: Worksheet) => Partial<Classwork> | null,
) =>
  changeClasswork((classwork) =>
    classwork.number === null || classwork.finished
      ? null
      : change(classwork, worksheetFor(classwork.assignment, classwork.number)),
  );

/** Sets entries of a task by their places. */
export const enter = (task: Task, entries: ReadonlyMap<number, string>) =>
  changeAnswers((classwork, worksheet) => {
    const answer = answerOf(classwork, task);
    const typed = entriesOf(worksheet, task, answer.typed).map(
      (entry, at) => entries.get(at)?.slice(0, CLASS_LIMITS.entry) ?? entry,
    );
    return { answers: { ...classwork.answers, [task]: { ...answer, typed } } };
  });

/** Counts an attempt, if the entries are complete and new. The last task to be solved ends the exercise. */
export const attempt = (task: Task) =>
  changeAnswers((classwork, worksheet) => {
    const answer = answerOf(classwork, task);
    if (!isUnchecked(answer) || firstGap(worksheet, task, answer) >= 0) return null;
    const attempts = Math.min(answer.attempts + 1, CLASS_LIMITS.attempts);
    const answers = {
      ...classwork.answers,
      [task]: { ...answer, checked: answer.typed, attempts },
    };
    const finished = classwork.assignment.exercise.every((one) =>
      isSolved(worksheet, one, answers[one] ?? NO_ANSWER),
    );
    return { answers, finished };
  });

export const mayFinish = (classwork: Classwork) =>
  classwork.assignment.exercise.every((task) => answerOf(classwork, task).attempts > 0);

/** Makes the answers final, right or wrong. What was changed since the last attempt is one more. */
export const finish: Edit = (workspace) => {
  const { classwork } = workspace.lab;
  if (!classwork || !mayFinish(classwork)) return workspace;
  return changeClasswork(() => ({ finished: true }))(
    classwork.assignment.exercise.reduce((now, task) => attempt(task)(now), workspace),
  );
};
