import { exerciseWords } from '../i18n/en/exercise.ts';
import type { Language } from '../i18n/language.ts';
import type { Classwork } from '../workspace/classwork.ts';
import { solvedCount } from './class-edits.ts';

/** How far a student has come, as numbers of falling importance. */
function progressOf(classwork: Classwork): number[] {
  const answers = Object.values(classwork.answers);
  return [
    Number(classwork.finished),
    solvedCount(classwork),
    answers.reduce((sum, { attempts }) => sum + attempts, 0),
    answers.flatMap(({ typed }) => typed).filter(Boolean).length,
  ];
}

/** Sorts copies of a student's work: negative if `a` has come further than `b`. */
export function furthestFirst(a: Classwork, b: Classwork): number {
  const [ofA, ofB] = [progressOf(a), progressOf(b)];
  return ofB.map((value, at) => value - ofA[at]).find(Boolean) ?? 0;
}

/** "No. 7, 2 of 4 tasks right" */
export function wordProgress(language: Language, classwork: Classwork): string {
  const words = exerciseWords(language).progress;
  const { assignment, number, finished } = classwork;
  const total = assignment.exercise.length;
  return [
    number !== null && words.number(number),
    total > 0 && words.solved(solvedCount(classwork), total),
    finished && words.finished,
  ]
    .filter(Boolean)
    .join(', ');
}
