import { range, RANGES, sameVector } from '../../engine/index.ts';
import type { WorkedStep } from '../solution/worked.ts';
import { conventionOf, type Mistake } from './mistakes.ts';
import type { Question } from './question.ts';
import { orderGiving } from './update-order.ts';
import { orderMistake, usualMistakes } from './usual-mistakes.ts';

/** A state of up to this many neurons fits almost any mistake by chance. */
export const SHORT_STATE = 8;

/** Mistakes are tried two at a time only in a network with fewer products than this. */
const SMALL_NETWORK = 20_000;

/** An order of updates is looked for among this many neurons at most. */
const ORDERED_NEURONS = 64;

/** Up to `most` mistakes and, in a small network, any number of conventions, since one textbook can differ in them all. */
function combinations(groups: readonly Mistake[][], most: number, conventions: number) {
  const allowed = (mistakes: Mistake[]) =>
    mistakes.length <= most || (mistakes.length <= conventions && mistakes.every(conventionOf));
  return groups.reduce<Mistake[][]>(
    (found, group) => [
      ...found,
      ...found.flatMap((mistakes) => group.map((one) => [...mistakes, one]).filter(allowed)),
    ],
    [[]],
  );
}

/** The thresholds worth a try: 0, and the plainest one that parts the neurons typed as on from the rest. */
function thresholds(state: readonly number[], { net }: WorkedStep, own: number): Mistake[] {
  const nets = (on: boolean) => state.flatMap((typed, at) => (typed > 0 === on ? net[at] : []));
  const [below, above] = [Math.max(...nets(false)), Math.min(...nets(true))];
  const whole = Math.min(Math.max(0, Math.floor(below) + 1), Math.ceil(above) - 1);
  const parting = whole > below ? whole : Number(((below + above) / 2).toPrecision(3));
  const told = state.length > SHORT_STATE && below < above && Number.isFinite(below + above);
  return [...new Set(told ? [0, parting] : [0])]
    .filter((threshold) => threshold !== own)
    .map((threshold) => ({ kind: 'threshold', threshold }));
}

/** Values of ε that an exercise may give, the rounder first. */
const EPSILONS = [
  ...new Set([
    ...range(20).map((at) => (at + 1) / 20),
    ...range(20).map((at) => 1 / (at + 1)),
    ...range(100).map((at) => (at + 1) / 100),
  ]),
];

/** Mistakes whose value is read from the typed numbers. Each is tried alone. */
function fitted(question: Question, step: WorkedStep, typed: readonly number[]): Mistake[] {
  const by = typed[0] - step.net[0];
  if (step.name === 'iteration') return EPSILONS.map((epsilon) => ({ kind: 'epsilon', epsilon }));
  if (step.name === 'scores') {
    const sum = step.sumAt?.(0);
    const bias = by + ((sum && 'extra' in sum && sum.extra) || 0);
    return Math.abs(bias) <= RANGES.bias[1] ? [{ kind: 'bias', bias: +bias.toFixed(4) }] : [];
  }
  if (question.part !== 'net' || step.layer === 'pairs') return [];
  const sweeps = step.name === 'sweep' && typed.length <= ORDERED_NEURONS;
  const order = sweeps ? orderGiving(typed, step, question) : null;
  return [
    // Two net inputs that are off by the same amount could be chance.
    ...(typed.length > 2 ? [{ kind: 'offset', by } as const] : []),
    ...(order && !sameVector(order, step.order ?? [])
      ? [orderMistake(order, question.notation.image)]
      : []),
  ];
}

/** The sets of mistakes that are worth a try. `typed` holds a step's numbers, each at its place. */
export function candidates(
  question: Question,
  step: WorkedStep | undefined,
  typed: readonly number[],
): Mistake[][] {
  const { pairs, notation, model, part } = question;
  const groups = usualMistakes(question);
  if (step && step.layer !== 'pairs') {
    groups.push(thresholds(part === 'state' ? typed : [], step, model.threshold ?? 0));
  }
  const [n, k] = [notation.image.order.length, notation.code.order.length];
  const isSmall = pairs.length * n * k < SMALL_NETWORK && (step || n <= ORDERED_NEURONS);
  const alone = step ? fitted(question, step, typed) : [];
  return [
    ...(isSmall ? combinations(groups, 2, Infinity) : combinations(groups, 1, 2)),
    ...alone.map((mistake): Mistake[] => [{ ...mistake, fitted: true }]),
  ];
}

/** Whether a mistake shows in the signs themselves, and not only through the sums behind them. */
const showsInSigns = ({ kind }: Mistake) =>
  ['tie-rule', 'states', 'notation', 'net-for-state', 'threshold', 'update', 'diagonal'].includes(
    kind,
  );

/**
 * How far-fetched a mistake is, where one wrong number counts 1. So any pair of mistakes loses to one
 * wrong number, and a mistake in the sums loses to one wrong sign. Infinite where it cannot be told.
 * `signs` are the typed numbers, if they are the states of neurons that are on or off.
 */
export function costOf(mistake: Mistake, signs: readonly number[] | null): number {
  if (mistake.kind === 'tie-rule') return 0.6;
  if (mistake.fitted || (mistake.kind === 'threshold' && mistake.threshold !== 0)) return 1.7;
  // Swapping black and white gives the distances too, and is the rarer mistake.
  if (mistake.kind === 'distances') return 0.8;
  const cost = conventionOf(mistake) ? 0.8 : 0.9;
  if (!signs) return cost;
  if ('states' in mistake && !signs.includes(mistake.states === 'binary' ? 0 : -1)) return Infinity;
  if (showsInSigns(mistake)) return cost;
  const turnsSigns = mistake.kind === 'reversed-bits' || mistake.kind === 'negated';
  return signs.length > SHORT_STATE || turnsSigns ? cost + 0.7 : Infinity;
}
