import type { Memory } from '../memory.ts';
import { OTHER_LAYER } from '../networks/bam.ts';
import { stageOf, type LinkedRun, type Stage } from '../stage.ts';
import type { Layer, Vector } from '../types.ts';
import { differences, dot, range, sameVector } from '../vector.ts';
import type { Cause, Split } from './cause.ts';
import { exact, splitAt } from './split.ts';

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
function linkCauses({ network }: LinkedRun, stage: Stage, pair: number, splits: Split[]): Cause[] {
  const { pairs } = network.memory;
  const { from: layer, source } = stage;
  const own = pairs[pair];
  const against = range(pairs.length).filter((p) =>
    splits.some(({ shares, wanted }) => shares[p] * wanted < 0),
  );
  const twin = against.find(
    (p) =>
      sameVector(pairs[p][layer], own[layer]) && !sameVector(pairs[p][stage.to], own[stage.to]),
  );
  if (twin !== undefined) return [{ kind: 'identical', layer, pair, other: twin }];
  if (!stage.link.linear) return [];
  // In a crowded memory an opposite pair is one small voice, and not the cause.
  const other = against.find(
    (p) =>
      splits.some(({ shares, crosstalk }) => 2 * Math.abs(shares[p]) >= Math.abs(crosstalk)) &&
      areOpposite(pairs[p][layer], own[layer]) &&
      !areOpposite(pairs[p][stage.to], own[stage.to]),
  );
  if (other !== undefined) return [{ kind: 'opposite', layer, pair, other }];
  if (network.rule !== 'projection' || !sameVector(source, own[layer])) return [];
  // A pattern's vote for itself is a diagonal entry of A·A⁺: 1 unless the other rows span it.
  const vote = splits[0].signal * splits[0].wanted;
  return exact(1 - vote) > 0 ? [{ kind: 'dependent', layer, pair, vote }] : [];
}

/** The units of a step, from the one that is pushed least towards `pair`. */
function byMargin({ link, net }: Stage, pair: number, units: number[]): number[] {
  const wanted = link.target.rows[pair];
  return units.toSorted((a, b) => exact(net[a] * wanted[a] - net[b] * wanted[b]));
}

/** The closest calls of the first step. */
export function weakestSplits(run: LinkedRun, pair: number): Split[] {
  const stage = stageOf(run, 0);
  return byMargin(stage, pair, range(stage.net.length))
    .slice(0, SPLITS)
    .map((unit) => splitAt(run, 0, unit, pair));
}

function unitCause(sweep: boolean, stage: Stage, split: Split, wrong: number[]): Cause {
  const { shares, wanted, signal, net, unit } = split;
  const zeros = wrong.filter((i) => exact(stage.net[i]) === 0).length;
  if (signal * wanted <= 0) return { kind: 'no-signal', sweep, split };
  if (net === 0) return { kind: 'cancel', sweep, split, kept: stage.state[unit], count: zeros };
  const pushes = shares.map((share) => -share * wanted);
  const rival = pushes.indexOf(Math.max(...pushes));
  return { kind: 'crosstalk', sweep, split, rival, count: wrong.length - zeros };
}

/**
 * Explains the step at which a recall loses `pair`: the first that reads the pair's own pattern
 * and still goes wrong, for then no input can help, or else the first that goes wrong at all.
 */
export function explainStray(run: LinkedRun, pair: number) {
  const { network, result } = run;
  const own = network.memory.pairs[pair];
  const strays = result.steps
    .map((_, step) => ({ step, stage: stageOf(run, step) }))
    .filter(({ stage }) => !sameVector(stage.state, own[stage.to]));
  if (strays.length === 0) return null;
  const { step, stage } =
    strays.find((stray) => sameVector(stray.stage.source, own[stray.stage.from])) ?? strays[0];
  const wrong = differences(stage.state, own[stage.to]);
  // In a sequential sweep the later pixels have seen the first mistake, so that one is the cause.
  const inTurn = network.kind === 'hopfield' && network.update === 'sequential';
  const splits = (inTurn ? wrong : byMargin(stage, pair, wrong))
    .slice(0, SPLITS)
    .map((unit) => splitAt(run, step, unit, pair));
  return {
    step,
    splits,
    memoryCauses: network.kind === 'bam' ? linkCauses(run, stage, pair, splits) : [],
    cause: unitCause(network.kind === 'hopfield', stage, splits[0], wrong),
  };
}
