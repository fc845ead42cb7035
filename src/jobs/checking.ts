import { checkWorking } from '../course/checking/check-working.ts';
import { recallOfSubject, type Question, type Subject } from '../course/checking/question.ts';
import { range } from '../engine/index.ts';
import { readNumberRows } from '../formats/text/number-rows.ts';

/** A calculation by hand stops long before this step. */
const MOST_STEPS = 200;

/** The steps that can be checked, without their numbers. */
export function steps(subject: Subject) {
  const { stepCount, stepAt } = recallOfSubject(subject);
  return range(Math.min(stepCount, MOST_STEPS))
    .map(stepAt)
    .map(({ name, number, layer, order }) => ({ name, number, layer, order }));
}

/** `number` is the step's own, by which a program's printout lists it. */
export function compare(job: { question: Question; number: number; text: string }) {
  const { question, number, text } = job;
  return checkWorking(question, readNumberRows(text, { part: question.part, pass: number - 1 }));
}
