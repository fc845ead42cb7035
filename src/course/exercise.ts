import { range } from '../engine/index.ts';
import { parseNumber, withPlainMinus } from '../i18n/parse-number.ts';
import type { Task } from '../workspace/classwork.ts';
import { checkWorking } from './checking/check-working.ts';
import type { LabMistake } from './checking/mistakes.ts';
import { answerTo, labInput, type Part, type Question } from './checking/question.ts';
import { sameNumber } from './checking/tolerance.ts';
import { testCount } from './results.ts';
import { divisorOf } from './working.ts';
import { bamOf, type Worksheet } from './worksheet.ts';

/** The numbers of one kind that a task asks for: W, or a row for each input. They stand row by row from `start`. */
export interface EntryTable {
  readonly task: Task;
  readonly part: Part;
  readonly rows: number;
  readonly cols: number;
  readonly start: number;
}

/** W, or the net inputs and then the answers of the first pass, where a calculation by hand stops. */
export function tablesOf(worksheet: Worksheet, task: Task): EntryTable[] {
  const [{ image, code }] = worksheet.pairs;
  if (task === 'weights') {
    return [{ task, part: 'weights', rows: image.length, cols: code.length, start: 0 }];
  }
  const [rows, cols] = [testCount(worksheet, task), (task === 'code' ? image : code).length];
  return [
    { task, part: 'net', rows, cols, start: 0 },
    { task, part: 'state', rows, cols, start: rows * cols },
  ];
}

/** The entries of a task, with blanks for any that are missing. */
export const entriesOf = (worksheet: Worksheet, task: Task, typed: readonly string[] = []) =>
  tablesOf(worksheet, task).flatMap(({ rows, cols, start }) =>
    range(rows * cols).map((at) => typed[start + at] ?? ''),
  );

/** An entry's number, or NaN. A sign alone is ±1. */
export const valueOfEntry = (entry: string) =>
  /^[-+]$/.test(withPlainMinus(entry)) ? parseNumber(`${entry}1`) : parseNumber(entry);

/** What is checked as one: W, or one input's row, with the places of its entries. */
function questionsOf(worksheet: Worksheet, { task, part, rows, cols, start }: EntryTable) {
  const { pairs, notation, model } = worksheet;
  const question: Question = { pairs, notation, model, part, step: 0 };
  const places = (row: number) => range(cols).map((col) => start + row * cols + col);
  if (task === 'weights') return [{ question, places: range(rows).map(places) }];
  return range(rows).map((index) => ({
    question: { ...question, input: labInput(worksheet, task, index) },
    places: [places(index)],
  }));
}

export const solutionOf = (worksheet: Worksheet, task: Task) =>
  tablesOf(worksheet, task)
    .flatMap((table) => questionsOf(worksheet, table))
    .flatMap(({ question }) => Array.from(answerTo(question).values));

/** Whether each entry is wrong. A blank one is. */
export function wrongEntries(worksheet: Worksheet, task: Task, typed: readonly string[]) {
  const divisor = divisorOf(bamOf(worksheet));
  return solutionOf(worksheet, task).map(
    (value, at) => !sameNumber(valueOfEntry(typed[at] ?? ''), value, divisor),
  );
}

/** The mistakes that would give a task's wrong entries, each once. */
export function mistakesIn(
  worksheet: Worksheet,
  task: Task,
  typed: readonly string[],
): LabMistake[] {
  const wrong = wrongEntries(worksheet, task, typed);
  const [first, states = []] = tablesOf(worksheet, task).map((table) =>
    questionsOf(worksheet, table),
  );
  const fails = ({ places }: (typeof first)[number]) => places.flat().some((at) => wrong[at]);
  // An answer that follows from wrong net inputs is no mistake of its own.
  const runs = first.map((run, at) => (fails(run) ? run : (states[at] ?? run))).filter(fails);
  const mistakes = runs.flatMap(({ question, places }) => {
    const rows = places.map((row, at) => ({
      line: at + 1,
      values: row.map((place) => valueOfEntry(typed[place] ?? '')),
    }));
    // The lab's network is a BAM under Hebb's rule, so no other network's mistake is tried.
    return checkWorking(question, rows).mistakes as LabMistake[];
  });
  return [...new Map(mistakes.map((mistake) => [mistake.kind, mistake])).values()];
}

export type PasteFault =
  { code: 'paste-misfit'; count: number; rows: number; cols: number } | { code: 'paste-too-long' };

/**
 * Where pasted rows of numbers go, as values by place. A whole table fills the table, whichever way
 * round it is; anything less starts at the cell `at`. `null` if it does not fit.
 */
export function placePasted(
  { rows, cols, start }: EntryTable,
  at: number,
  pasted: readonly (readonly number[])[],
): Map<number, number> | null {
  const flat = pasted.flat();
  const width = pasted.every(({ length }) => length === pasted[0].length) ? pasted[0]?.length : 0;
  const [row, col] = [Math.floor((at - start) / cols), (at - start) % cols];
  const place = (from: number, step: (i: number) => number) =>
    new Map(flat.map((value, i) => [from + step(i), value]));
  if (flat.length === rows * cols) {
    if (width === cols || pasted.length === 1 || width <= 1) return place(start, (i) => i);
    return width === rows ? place(start, (i) => (i % rows) * cols + Math.floor(i / rows)) : null;
  }
  const isList = pasted.length === 1 || width <= 1;
  if (isList && flat.length === cols) return place(at - col, (i) => i);
  if (isList && flat.length === rows) return place(start + col, (i) => i * cols);
  if (!width || row + pasted.length > rows || col + width > cols) return null;
  return place(at, (i) => Math.floor(i / width) * cols + (i % width));
}
