import { conventionOf, type Part, type Mistake } from './mistakes.ts';

/** A typed number, beside the right net input of its unit. */
export interface Evidence {
  readonly typed: number;
  readonly net: number;
}

/** A state of up to this many units fits almost any mistake by chance. */
export const SHORT_STATE = 8;

/** Up to two mistakes, and any number of conventions, since one textbook can differ in them all. */
export function combinations(groups: readonly Mistake[][], most: number): Mistake[][] {
  const allowed = (mistakes: Mistake[]) => mistakes.length <= most || mistakes.every(conventionOf);
  return groups.reduce<Mistake[][]>(
    (found, group) => [
      ...found,
      ...found.flatMap((mistakes) =>
        group.map((mistake) => [...mistakes, mistake]).filter(allowed),
      ),
    ],
    [[]],
  );
}

/** The thresholds worth a try: 0, and the plainest one that parts the units typed as on from the rest. */
export function thresholdMistakes(state: readonly Evidence[], own: number): Mistake[] {
  const nets = (on: boolean) => state.filter(({ typed }) => typed > 0 === on).map(({ net }) => net);
  const [below, above] = [Math.max(...nets(false)), Math.min(...nets(true))];
  const whole = Math.min(Math.max(0, Math.floor(below) + 1), Math.ceil(above) - 1);
  const parting = whole > below ? whole : Number(((below + above) / 2).toPrecision(3));
  const told = state.length > SHORT_STATE && below < above && Number.isFinite(below + above);
  return [...new Set(told ? [0, parting] : [0])]
    .filter((threshold) => threshold !== own)
    .map((threshold) => ({ kind: 'threshold', threshold }));
}

/** Two net inputs that are off by the same amount could be chance. */
export const offsetMistakes = (nets: readonly Evidence[]): Mistake[] =>
  nets.length > 2 ? [{ kind: 'offset', by: nets[0].typed - nets[0].net }] : [];

/** Whether a mistake shows in the signs themselves, and not only through the sums behind them. */
const showsInSigns = (mistake: Mistake) =>
  ['tie-rule', 'states', 'notation', 'net-for-state', 'threshold'].includes(mistake.kind);

/**
 * How far-fetched a mistake is, where one wrong number counts 1. So any pair of mistakes loses to one
 * wrong number, and a mistake in the sums loses to one wrong sign. Infinite where it cannot be told.
 */
export function costOf(mistake: Mistake, part: Part, typed: readonly number[]): number {
  if (mistake.kind === 'tie-rule') return 0.6;
  if (mistake.kind === 'offset' || (mistake.kind === 'threshold' && mistake.threshold !== 0))
    return 1.7;
  const cost = conventionOf(mistake) ? 0.8 : 0.9;
  if (part !== 'state') return cost;
  if ('states' in mistake && !typed.includes(mistake.states === 'binary' ? 0 : -1)) return Infinity;
  if (showsInSigns(mistake)) return cost;
  const turnsSigns = mistake.kind === 'reversed-bits' || mistake.kind === 'negated';
  return typed.length > SHORT_STATE || turnsSigns ? cost + 0.7 : Infinity;
}
