import type { Memory } from '../memory.ts';
import { OTHER_LAYER, type Bam } from '../networks/bam.ts';
import type { Hopfield } from '../networks/hopfield.ts';
import type { Layer, Vector } from '../types.ts';
import { differences, dot, range, sameVector } from '../vector.ts';
import type { Cause, Split } from './cause.ts';
import { exact, splitAt, votesAt, type Moment } from './split.ts';

/** So many units of a step are split. */
const SPLITS = 12;

const areOpposite = (a: Vector, b: Vector) => dot(a, b) === -a.length;

/** Another pair that has this pair's pattern in `layer`, and another one in the other layer. */
export function identicalCauses({ pairs }: Memory, layer: Layer, pair: number): Cause[] {
  const far = OTHER_LAYER[layer];
  const other = pairs.findIndex(
    (rival) =>
      sameVector(rival[layer], pairs[pair][layer]) && !sameVector(rival[far], pairs[pair][far]),
  );
  return other < 0 ? [] : [{ kind: 'identical', layer, pair, other }];
}

/** What in the stored patterns keeps a BAM's link from giving `pair` at these wrong units. */
function linkCauses(network: Bam, moment: Moment, pair: number, splits: Split[]): Cause[] {
  const { pairs } = network.memory;
  const { from: layer, source } = moment;
  const own = pairs[pair];
  const against = range(pairs.length).filter((p) =>
    splits.some(({ shares, wanted }) => shares[p] * wanted < 0),
  );
  const twin = against.find(
    (p) =>
      sameVector(pairs[p][layer], own[layer]) &&
      !sameVector(pairs[p][moment.layer], own[moment.layer]),
  );
  if (twin !== undefined) return [{ kind: 'identical', layer, pair, other: twin }];
  if (!network.links[layer].linear) return [];
  const other = against.find(
    (p) =>
      areOpposite(pairs[p][layer], own[layer]) &&
      !areOpposite(pairs[p][moment.layer], own[moment.layer]),
  );
  if (other !== undefined) return [{ kind: 'opposite', layer, pair, other }];
  if (network.rule !== 'projection' || !sameVector(source, own[layer])) return [];
  // A pattern's vote for itself is a diagonal entry of A·A⁺: 1 unless the other rows span it.
  const vote = votesAt(network, moment, 0)[pair];
  return exact(1 - vote) > 0 ? [{ kind: 'dependent', layer, pair, vote }] : [];
}

/** The units of a step, from the one that is pushed least towards `pair`. */
function byMargin(memory: Memory, { layer, net }: Moment, pair: number, units: number[]): number[] {
  const wanted = memory[layer].rows[pair];
  return units.toSorted((a, b) => exact(net[a] * wanted[a] - net[b] * wanted[b]));
}

/** The closest calls of a step. */
export function weakestSplits(network: Bam | Hopfield, moment: Moment, pair: number): Split[] {
  return byMargin(network.memory, moment, pair, range(moment.net.length))
    .slice(0, SPLITS)
    .map((unit) => splitAt(network, moment, unit, pair));
}

function unitCause(sweep: boolean, moment: Moment, split: Split, wrong: number[]): Cause {
  const { shares, wanted, signal, net, unit } = split;
  const zeros = wrong.filter((i) => exact(moment.net[i]) === 0).length;
  if (signal * wanted <= 0) return { kind: 'no-signal', sweep, split };
  if (net === 0) return { kind: 'cancel', sweep, split, kept: moment.state[unit], count: zeros };
  const pushes = shares.map((share) => -share * wanted);
  const rival = pushes.indexOf(Math.max(...pushes));
  return { kind: 'crosstalk', sweep, split, rival, count: wrong.length - zeros };
}

/**
 * Explains the step at which a recall loses `pair`: the first that reads the pair's own pattern
 * and still goes wrong, for then no input can help, or else the first that goes wrong at all.
 */
export function explainStray(network: Bam | Hopfield, moments: Moment[], pair: number) {
  const { memory } = network;
  const own = memory.pairs[pair];
  const strays = moments.filter(({ layer, state }) => !sameVector(state, own[layer]));
  const unstable = strays.find(({ from, source }) => sameVector(source, own[from]));
  const moment = unstable ?? strays.at(0);
  if (!moment) return null;
  const wrong = differences(moment.state, own[moment.layer]);
  // In a sequential sweep the later pixels have seen the first mistake, so that one is the cause.
  const inTurn = network.kind === 'hopfield' && network.update === 'sequential';
  const splits = (inTurn ? wrong : byMargin(memory, moment, pair, wrong))
    .slice(0, SPLITS)
    .map((unit) => splitAt(network, moment, unit, pair));
  return {
    moment,
    splits,
    memoryCauses: network.kind === 'bam' ? linkCauses(network, moment, pair, splits) : [],
    cause: unitCause(network.kind === 'hopfield', moment, splits[0], wrong),
  };
}
