import {
  refuse,
  ruleOf,
  RULES,
  type Model,
  type Notation,
  type Query,
} from '../../engine/index.ts';
import { hebbDivisor } from '../../engine/rules/hebb.ts';
import type { Working } from '../../workspace/lab-work.ts';
import type { Signs, StoredPair } from '../../workspace/workspace.ts';
import { testOf, type CheckKind } from '../results.ts';
import { networkFor } from '../solution/solve.ts';
import {
  workedMaxnet,
  workedRecall,
  workedWeights,
  type WorkedMatrix,
  type WorkedRecall,
  type WorkedStep,
} from '../solution/worked.ts';
import { ROUNDING, toleranceFor } from './tolerance.ts';
import type { Worksheet } from '../worksheet.ts';

export type Part = Working['part'];

export interface CheckedInput extends Query {
  /** What a distorted input was made from. */
  readonly original?: Signs;
}

/** A network and what it starts from: an input or, for MAXNET alone, typed activations. */
export interface Subject {
  readonly pairs: readonly StoredPair[];
  readonly notation: Notation;
  readonly model: Model;
  readonly input?: CheckedInput;
  readonly activations?: readonly number[];
}

/** What a student has worked out: the network's weights, or one part of a step (from 0) of its recall. */
export interface Question extends Subject {
  readonly part: Part;
  readonly step: number;
}

/** Numbers by their place in the written answer, W row by row, and how near a typed one must come. */
export interface Calculation {
  readonly values: ArrayLike<number>;
  readonly tolerance: number;
}

/** The correct numbers, with the matrix or the step that they are from. */
export type CorrectAnswer = Calculation &
  ({ matrix: WorkedMatrix; step?: undefined } | { matrix?: undefined; step: WorkedStep });

/** One of the lab's recalls, as an input to check. */
export function labInput(worksheet: Worksheet, kind: CheckKind, index: number): CheckedInput {
  const { side, probe } = testOf(worksheet, kind, index);
  const original = kind === 'distorted' ? worksheet.distortions[index].original : undefined;
  return { side, probe, original };
}

export function recallOfSubject(subject: Subject): WorkedRecall {
  const { activations, input, model, notation } = subject;
  if (activations) return workedMaxnet(activations, model);
  const network = networkFor(subject, model);
  return workedRecall(network, input ?? refuse({ code: 'probe-needs-image' }), notation);
}

/** Any step of a recall. After its end, a cycle repeats, and so do the last step or a BAM's last two. */
function stepOf({ stepCount, stepAt, period }: WorkedRecall, at: number): WorkedStep {
  if (at < stepCount) return stepAt(at);
  const repeating = period ?? (stepAt(0).name === 'pass' ? 2 : 1);
  return stepAt(stepCount - repeating + ((at - stepCount) % repeating));
}

/** What Hebb's weights are divided by; `null` under a rule whose weights are not whole numbers over that. */
export function divisorIn({ model, pairs, notation }: Subject): number | null {
  const rule = ruleOf(model);
  if (!rule || !RULES[rule].conventions.includes('scale')) return null;
  return hebbDivisor(model.scale ?? 'none', notation.image.order.length, pairs.length);
}

/** Two decimals are enough, unless the numbers are too small for that. */
function toleranceOf(question: Question, values: readonly number[]): number {
  const divisor = divisorIn(question);
  if (divisor !== null) return toleranceFor(divisor);
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return largest > 0 ? Math.min(ROUNDING, largest / 20) : ROUNDING;
}

/** By hand, MAXNET's outputs are rounded at each iteration. This many roundings are allowed for. */
const ROUNDINGS = 3;

/** The numbers that the worked solution has for a question. */
export function answerTo(question: Question): CorrectAnswer {
  const { part, model, notation } = question;
  if (part === 'weights') {
    const matrix = workedWeights(networkFor(question, model), notation);
    if (!matrix) throw new Error('This rule has no weight matrix');
    const values = matrix.rows.flatMap((row) => Array.from(row));
    return { matrix, values, tolerance: toleranceOf(question, values) };
  }
  const step = stepOf(recallOfSubject(question), question.step);
  const values = Array.from(step[part]);
  const roundings = step.layer === 'pairs' ? Math.min(Math.max(1, step.number), ROUNDINGS) : 1;
  return { step, values, tolerance: roundings * toleranceOf(question, values) };
}
