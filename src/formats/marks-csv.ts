import type { Flag } from '../course/marking.ts';
import type { StudentRow } from '../course/students.ts';
import type { FaultDetail } from '../engine/index.ts';
import { exerciseWords } from '../i18n/en/exercise.ts';
import { fileWords } from '../i18n/en/files.ts';
import { teachingWords } from '../i18n/en/teaching.ts';
import { workspaceWords } from '../i18n/en/workspace.ts';
import { wordFault } from '../i18n/faults.ts';
import type { Language } from '../i18n/language.ts';
import { TASKS } from '../workspace/class-limits.ts';
import { toCsv } from './csv.ts';

export function wordUnreadable(language: Language, fault: FaultDetail): string {
  const tables = [teachingWords, workspaceWords, fileWords].map((words) => words(language).faults);
  return wordFault(language, fault, ...tables);
}

/** A row's flags, or why none of its files could be read. */
export function flagsInWords(language: Language, { files, mark }: StudentRow): string[] {
  const { flags } = teachingWords(language).marks;
  if (mark) return mark.flags.map((flag: Flag) => flags[flag.kind](flag as never));
  return [...new Set(files.flatMap(({ fault }) => (fault ? wordUnreadable(language, fault) : [])))];
}

export function mistakesInWords(language: Language, { mark }: StudentRow): string[] {
  const { mistakes: names, forOff } = teachingWords(language).marks;
  const mistakes = (mark?.tasks ?? []).flatMap((task) => task.mistakes);
  return [
    ...new Set(
      mistakes.map((mistake) =>
        'states' in mistake ? forOff[mistake.states] : names[mistake.kind],
      ),
    ),
  ];
}

/** The tasks that any of these students was marked on. */
export const tasksIn = (rows: readonly StudentRow[]) =>
  TASKS.filter((task) => rows.some(({ mark }) => mark?.tasks.some((one) => one.task === task)));

export const fileNamesOf = ({ files }: StudentRow) => files.map(({ name }) => name).join(', ');

export function marksCsv(students: readonly StudentRow[], language: Language): string {
  const { columns, verdicts, attemptsAt } = teachingWords(language).marks;
  const tasks = tasksIn(students);
  const names = tasks.map((task) => exerciseWords(language).tasks[task]);
  const { name, group, number, variant, right, mistake, flags, file } = columns;
  const rows = students.map((one) => {
    const [{ work, folder }] = one.files;
    const marks = tasks.map((task) => one.mark?.tasks.find((mark) => mark.task === task));
    return [
      work?.name ?? '',
      work?.group ?? '',
      one.mark?.worked?.number ?? '',
      one.mark?.worked?.variant ?? '',
      ...marks.map((mark) => (mark ? verdicts[mark.verdict] : '')),
      marks.some(Boolean) ? marks.filter((mark) => mark?.verdict === 'right').length : '',
      ...marks.map((mark) => mark?.attempts ?? ''),
      mistakesInWords(language, one).join('; '),
      flagsInWords(language, one).join(' '),
      fileNamesOf(one),
      folder,
    ];
  });
  const head = [
    name,
    group,
    number,
    variant,
    ...names,
    right,
    ...names.map(attemptsAt),
    mistake,
    flags,
    file,
    columns.folder,
  ];
  return toCsv([head, ...rows], language);
}
