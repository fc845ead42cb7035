import { findCures, type PlainPair, type Subject } from '../engine/cures/index.ts';
import { diagnose, type Question } from '../engine/diagnosis/index.ts';
import { robustness, type Model, type Pair } from '../engine/index.ts';
import {
  capacityAt,
  capacitySizes,
  type CapacityPoint,
  type RandomPairs,
} from '../engine/robustness/capacity.ts';
import { ceiling } from '../engine/robustness/ceiling.ts';
import { costOf } from '../engine/robustness/cost.ts';
import type { Counts } from '../engine/robustness/count.ts';
import { disagreements as compare } from '../engine/robustness/disagreements.ts';
import { inputsFor, inputsOf } from '../engine/robustness/inputs.ts';
import { survey as surveyOf } from '../engine/robustness/survey.ts';
import { memoryOf, networkOf } from '../workspace/models.ts';
import type { Report } from './runner/job-table.ts';

interface OneNetwork {
  readonly pairs: readonly Pair[];
  readonly model: Model;
}

interface ManyNetworks {
  readonly pairs: readonly Pair[];
  readonly models: readonly Model[];
}

export function diagnosis({ pairs, model, question }: OneNetwork & { question: Question }) {
  return diagnose(networkOf(pairs, model), question);
}

export function cures(
  job: { pairs: readonly PlainPair[]; model: Model; subject?: Subject; keepImages: boolean },
  progress: Report,
) {
  return findCures(job.pairs, job.model, { ...job, progress });
}

/** Counts by level of damage, in the order of `Inputs.levels`. */
export interface Curve {
  readonly overall: Counts;
  readonly perPair: readonly Counts[];
}

export interface Curves {
  readonly ceiling: { readonly right: readonly number[]; readonly total: readonly number[] };
  /** One for each network that has been counted so far. */
  readonly curves: readonly Curve[];
}

export function curves({ pairs, models }: ManyNetworks, report: Report<Curves>): Curves {
  const all = inputsOf(pairs);
  const tried = (counts: readonly number[]) => all.levels.map((flips) => counts[flips]);
  const byLevel = ({ right, whole, total }: Counts) => ({
    right: tried(right),
    whole: tried(whole),
    total: tried(total),
  });
  const total = all.levels.map((flips) => pairs.length * all.count(flips, 0));
  const best = { right: tried(ceiling(memoryOf(pairs), all)), total };
  const result = { ceiling: best, curves: [] as Curve[] };
  models.forEach((model, at) => {
    const progress = (share: number) => report((at + share) / models.length, result);
    if (all.exact) report(at / models.length);
    const network = networkOf(pairs, model);
    const counts = robustness(network, { inputs: inputsFor(network, all), progress });
    result.curves.push({ overall: byLevel(counts), perPair: counts.perPair.map(byLevel) });
  });
  return result;
}

export function survey({ pairs, model }: OneNetwork, report: Report) {
  const network = networkOf(pairs, model);
  return surveyOf(network, inputsFor(network, inputsOf(pairs)), report);
}

export function distances(pairs: readonly Pair[]): Int16Array[] {
  const { image } = memoryOf(pairs);
  return image.rows.map((row) =>
    Int16Array.from(image.overlaps(row), (overlap) => (image.length - overlap) / 2),
  );
}

/** Where two networks disagree. */
export function disagreements(
  { pairs, model, other }: OneNetwork & { other: Model },
  report: Report,
) {
  const network = networkOf(pairs, model);
  return compare([network, networkOf(pairs, other)], inputsFor(network, inputsOf(pairs)), report);
}

export function capacity(
  { random, models }: { random: RandomPairs; models: readonly Model[] },
  report: Report<CapacityPoint[]>,
) {
  const sizes = capacitySizes(random.pixels);
  const points: CapacityPoint[] = [];
  for (const size of sizes) {
    points.push(capacityAt(size, random, models));
    report(points.length / sizes.length, points);
  }
  return points;
}

export function costs({ pairs, models }: ManyNetworks, report: Report) {
  return models.map((model, at) => {
    report(at / models.length);
    return costOf(networkOf(pairs, model));
  });
}
