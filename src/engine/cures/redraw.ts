import { buildNetwork, NETWORKS, recallOf, ruleOf, type Model } from '../networks/index.ts';
import { judge } from '../outcome.ts';
import { RULES } from '../rules/index.ts';
import type { Pair } from '../types.ts';
import { differences, distance, flipped, range } from '../vector.ts';
import { isComplete, type Cure } from './cure.ts';
import { smallestSet } from './search.ts';
import type { PlainPair, Subject, Trial } from './trial.ts';

const MAX_PIXELS = 8;

/** A redrawn image must still be itself: it changes no more than the lab's distortions do, 2 pixels of 15. */
const mostFlips = (pixels: number) => Math.max(1, Math.round((2 * pixels) / 15));

/** The work allowed for the sets of one size. At 3 pairs of 5 × 3 it covers every set of two pixels. */
const WORK = 3_000_000;

export interface Tester {
  readonly trial: (pairs: readonly Pair[], model: Model) => Trial;
  /** Whether a trial is worth offering, though some pairs are still lost. */
  readonly helps: (trial: Trial) => boolean;
}

/** Whether a network's weights come from its pairs. */
export const learns = (model: Model) => RULES[ruleOf(model) ?? 'hebb'].learns;

/** Roughly the multiplications in one recall, with an allowance for what any recall costs. */
function recallWork(pairs: readonly Pair[], { kind }: Model): number {
  const { sides, rules } = NETWORKS[kind];
  // A layer that is linked to itself is updated unit by unit.
  const steps = rules.length > 0 && sides.length === 1 ? 4 : 1;
  const units = pairs[0].image.length + pairs[0].code.length;
  return 400 + (pairs.length * units * steps) / 2 + 4 * units;
}

/** The fewest stored pixels to flip, on top of the changes that `base` has made. */
export function redrawn(base: Cure, { trial, helps }: Tester): Cure | null {
  const { pairs, model, after } = base;
  // Given weights stay as they are, whatever is stored.
  if (!learns(model)) return null;
  const n = pairs[0].image.length;
  const slowdown = RULES[ruleOf(model) ?? 'hebb'].learn ? 4 : 1;
  const width = Math.floor(WORK / (pairs.length * recallWork(pairs, model) * slowdown));
  if (width < n / 4) return null;
  // Where not every pixel can be tried, those of the lost pairs come first.
  const order = new Set([...after.failures.map(({ pair }) => pair), ...range(pairs.length)]);
  const pixelOf = (move: number) => ({ pair: Math.floor(move / n), unit: move % n });
  const apply = (moves: readonly number[]): PlainPair[] =>
    moves
      .map(pixelOf)
      .reduce(
        (result, { pair, unit }) =>
          result.with(pair, { ...result[pair], image: flipped(result[pair].image, [unit]) }),
        [...pairs],
      );
  const found = smallestSet({
    moves: [...order].flatMap((pair) => range(n).map((unit) => pair * n + unit)),
    maxMoves: Math.min(MAX_PIXELS, Math.ceil((pairs.length * n) / 6)),
    width,
    allows: (moves) =>
      moves.every(
        (move, at) =>
          at < mostFlips(n) || pixelOf(moves[at - mostFlips(n)]).pair !== pixelOf(move).pair,
      ),
    attempt: (moves) => trial(apply(moves), model),
    cost: ({ strain }) => strain,
    solves: isComplete,
    helps,
  });
  if (!found) return null;
  const { moves, fewest, result } = found;
  return {
    remedies: [...base.remedies, { kind: 'redraw', pixels: moves.map(pixelOf), fewest }],
    pairs: apply(moves),
    model,
    after: result,
  };
}

/** The fewest of the input's damaged or unknown units to put back. Putting all back is no cure. */
export function repaired(base: Cure, subject: Subject): Cure | null {
  const { pairs, model } = base;
  const { side, probe, meant, source } = subject;
  const gapTo = (p: number) => distance(pairs[p][side], probe);
  const clean = pairs[source ?? meant.toSorted((a, b) => gapTo(a) - gapTo(b))[0]][side];
  const damaged = differences(probe, clean);
  const network = buildNetwork(pairs, model);
  const maxMoves = Math.min(damaged.length - 1, 4 * MAX_PIXELS);
  const found = smallestSet({
    moves: damaged,
    maxMoves,
    width: Math.ceil((8 * WORK) / recallWork(pairs, model) / Math.max(8, maxMoves)),
    attempt(units) {
      const input = Array.from(probe, (value, i) => (units.includes(i) ? clean[i] : value));
      const { verdict, matches, image, code } = recallOf(network, { ...subject, probe: input });
      const ending = { verdict, matches, image, code };
      return { input, ending, hit: judge(ending, pairs, subject) === 'hit' };
    },
    cost: ({ ending }) => (ending[side] ? distance(ending[side], clean) : clean.length),
    solves: ({ hit }) => hit,
  });
  if (!found) return null;
  const { input, ...outcome } = found.result;
  return {
    remedies: [{ kind: 'repair', layer: side, units: found.moves, fewest: found.fewest }],
    pairs,
    model,
    probe: input,
    after: { ...base.after, subject: outcome },
  };
}
