import type { Memory } from '../memory.ts';
import {
  transitionOf,
  type LinkedNetwork,
  type Run,
  type Transition,
} from '../networks/network.ts';
import { RULES } from '../rules/index.ts';
import { OTHER_LAYER, type Layer, type Vector } from '../types.ts';
import { differences, dot, range, sameVector } from '../vector.ts';
import type { Cause, Split } from './cause.ts';
import { exact, followsVotes, splitAt } from './split.ts';

type LinkedRun = Run<LinkedNetwork>;

/** So many units of a step are split. */
const SPLITS = 12;

const areOpposite = (a: Vector, b: Vector) => dot(a, b) === -a.length;

/** Another pair that has this pair's pattern in `layer`, and another one in the other layer. */
export function identicalCauses({ pairs }: Memory, layer: Layer, pair: number): Cause[] {
  const far = OTHER_LAYER[layer];
  const other = pairs.findIndex(
    (competitor) =>
      sameVector(competitor[layer], pairs[pair][layer]) &&
      !sameVector(competitor[far], pairs[pair][far]),
  );
  return other < 0 ? [] : [{ kind: 'identical', layer, pair, other }];
}

/** What in the stored patterns keeps a BAM's link from giving `pair` at these wrong units. */
function linkCauses(
  { network }: LinkedRun,
  transition: Transition,
  pair: number,
  splits: Split[],
): Cause[] {
  const { pairs } = network.memory;
  const { from: layer, source } = transition;
  const own = pairs[pair];
  const against = range(pairs.length).filter((p) =>
    splits.some(({ shares, wanted }) => shares[p] * wanted < 0),
  );
  const twin = against.find(
    (p) =>
      sameVector(pairs[p][layer], own[layer]) &&
      !sameVector(pairs[p][transition.to], own[transition.to]),
  );
  if (twin !== undefined) return [{ kind: 'identical', layer, pair, other: twin }];
  if (!network.symmetric) return [];
  // In a crowded memory an opposite pair is one small voice, and not the cause.
  const other = against.find(
    (p) =>
      splits.some(({ shares, crosstalk }) => 2 * Math.abs(shares[p]) >= Math.abs(crosstalk)) &&
      areOpposite(pairs[p][layer], own[layer]) &&
      !areOpposite(pairs[p][transition.to], own[transition.to]),
  );
  if (other !== undefined) return [{ kind: 'opposite', layer, pair, other }];
  if (!RULES[network.rule].learn || !sameVector(source, own[layer])) return [];
  // A pattern's vote for itself is a diagonal entry of A·A⁺: 1 unless the other rows span it.
  const vote = splits[0].signal * splits[0].wanted;
  return exact(1 - vote) > 0 ? [{ kind: 'dependent', layer, pair, vote }] : [];
}

/** The units of a step, from the one that is pushed least towards `pair`. */
function byMargin(
  run: LinkedRun,
  { link, net }: Transition,
  pair: number,
  units: number[],
): number[] {
  const margin = (i: number) => (net[i] - run.network.neuron.threshold) * link.target.rows[pair][i];
  return units.toSorted((a, b) => exact(margin(a) - margin(b)));
}

/** The closest calls of the first step. */
export function weakestSplits(run: LinkedRun, pair: number): Split[] {
  const transition = transitionOf(run, 0);
  return byMargin(run, transition, pair, range(transition.net.length))
    .slice(0, SPLITS)
    .map((unit) => splitAt(run, 0, unit, pair));
}

function unitCause(
  network: LinkedNetwork,
  transition: Transition,
  split: Split,
  wrong: number[],
): Cause {
  const sweep = network.stepName === 'sweep';
  if (!followsVotes(network))
    return { kind: transition.link.voting ? 'short' : 'unsplit', sweep, split };
  const { shares, wanted, signal, net, unit } = split;
  const zeros = wrong.filter((i) => exact(transition.net[i]) === 0).length;
  if (signal * wanted <= 0) return { kind: 'no-signal', sweep, split };
  if (net === 0)
    return { kind: 'cancel', sweep, split, kept: transition.state[unit], count: zeros };
  const pushes = shares.map((share) => -share * wanted);
  const competitor = pushes.indexOf(Math.max(...pushes));
  return { kind: 'crosstalk', sweep, split, competitor, count: wrong.length - zeros };
}

/**
 * Explains the step at which a recall loses `pair`: the first that reads the pair's own pattern
 * and still goes wrong, for then no input can help, or else the first that goes wrong at all.
 */
export function explainStray(run: LinkedRun, pair: number) {
  const { network, result } = run;
  const own = network.memory.pairs[pair];
  const strays = result.steps
    .map((_, step) => ({ step, transition: transitionOf(run, step) }))
    .filter(({ transition }) => !sameVector(transition.state, own[transition.to]));
  if (strays.length === 0) return null;
  const { step, transition } =
    strays.find((stray) => sameVector(stray.transition.source, own[stray.transition.from])) ??
    strays[0];
  const wrong = differences(transition.state, own[transition.to]);
  // In a sequential sweep the later pixels have seen the first mistake, so that one is the cause.
  const inTurn = transition.order?.filter((unit) => wrong.includes(unit));
  const splits = (inTurn ?? byMargin(run, transition, pair, wrong))
    .slice(0, SPLITS)
    .map((unit) => splitAt(run, step, unit, pair));
  return {
    step,
    splits,
    memoryCauses:
      transition.from !== transition.to ? linkCauses(run, transition, pair, splits) : [],
    cause: unitCause(network, transition, splits[0], wrong),
  };
}
