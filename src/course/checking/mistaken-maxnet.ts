import { defaultEpsilon, sum } from '../../engine/index.ts';
import type { MaxnetMistake } from './mistakes.ts';
import { answerTo, type Calculation, type Question } from './question.ts';

/** An iteration's net inputs, from the outputs y of the one before it. */
type Iteration = (y: readonly number[], epsilon: number) => number[];

const output = (net: number) => Math.max(0, net);

const ITERATIONS: Record<MaxnetMistake, Iteration> = {
  'self-inhibition': (y, epsilon) => {
    const total = sum(y);
    return y.map((own) => own - epsilon * total);
  },
  'others-added': (y, epsilon) => {
    const total = sum(y);
    return y.map((own) => own + epsilon * (total - own));
  },
  'maxnet-in-turn': (y, epsilon) => {
    let total = sum(y);
    return y.map((own) => {
      const net = own - epsilon * (total - own);
      total += output(net) - own;
      return net;
    });
  },
};

export const MAXNET_MISTAKES = Object.keys(ITERATIONS) as MaxnetMistake[];

/** The numbers of a student who makes the same mistake in every iteration. */
export function mistakenMaxnet(question: Question, mistake: MaxnetMistake): Calculation {
  let y = Array.from(answerTo({ ...question, part: 'state', step: 0 }).values);
  let net = y;
  const epsilon = question.model.epsilon ?? defaultEpsilon(y.length);
  for (let step = 0; step < question.step; step++) {
    net = ITERATIONS[mistake](y, epsilon);
    y = net.map(output);
  }
  return { values: question.part === 'net' ? net : y, tolerance: answerTo(question).tolerance };
}
