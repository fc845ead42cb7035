import { LIMITS } from '../limits.ts';
import { readMemory, type Memory } from '../memory.ts';
import { buildNetwork, NETWORKS, ruleOf, type Model } from '../networks/index.ts';
import { randomPatterns } from '../random.ts';
import { RULES } from '../rules/index.ts';
import { range, sum } from '../vector.ts';
import { oneStepChanges } from './one-step.ts';

/** The random pairs that memories are filled with. */
export interface RandomPairs {
  readonly pixels: number;
  readonly bits: number;
  /** The chance that a pixel is ink. A bit of a code is always as likely on as off. */
  readonly ink: number;
}

/** How one network fared with memories of one size. */
export interface CapacityCounts {
  /** The pairs of all those memories together, and how many of them stayed stored. */
  tried: number;
  kept: number;
  /** Of their `tried`·n neurons, those that one update would change; 0 unless `hasOneStepError`. */
  changed: number;
}

export interface CapacityPoint {
  /** The pairs in each memory. */
  readonly size: number;
  /** One for each model. */
  readonly counts: readonly CapacityCounts[];
}

const POINTS = 14;
const PAIRS_A_POINT = 2000;
/** A network gets about this many operations for a point, and always at least one memory. */
const WORK_A_POINT = 40_000_000;
/** Drawing one random value, checking it and updating its neuron take about this many. */
const WORK_A_VALUE = 60;

/** Whether a model's network links a layer to itself, which the one-step error is defined for. */
export const hasOneStepError = (model: Model) =>
  ruleOf(model) !== null && NETWORKS[model.kind].sides.length === 1;

/** The numbers of pairs to try. They are closer together at the start, where Hebb's rule fails. */
export function capacitySizes(pixels: number): number[] {
  const most = Math.min(LIMITS.pairs, Math.max(POINTS, Math.ceil(1.25 * pixels)));
  return range(POINTS).map((i) => i + 1 + Math.round((most - POINTS) * (i / (POINTS - 1)) ** 2));
}

/** The `nth` seeded memory of m random pairs. */
export function nthMemory({ pixels, bits, ink }: RandomPairs, m: number, nth: number): Memory {
  const seed = 2 * (nth * LIMITS.pairs + m);
  const images = randomPatterns(m, pixels, { seed, ink });
  const codes = randomPatterns(m, bits, { seed: seed + 1 });
  return readMemory(images.map((image, p) => ({ label: '', image, code: codes[p] })));
}

/** How many memories of m pairs a model is tried on. A rule that is slow to learn gets fewer. */
function memoriesFor(model: Model, { pixels, bits }: RandomPairs, m: number): number {
  const rule = ruleOf(model);
  const learning = (rule && RULES[rule].learn?.work(m, pixels)) ?? 0;
  const neurons = NETWORKS[model.kind].sides.includes('code') ? pixels + bits : pixels;
  const work = learning + m * neurons * (WORK_A_VALUE + m / 4);
  return Math.ceil(Math.min(PAIRS_A_POINT / m, WORK_A_POINT / work));
}

/** Fills memories with `size` random pairs each. Every model takes them from the same sequence. */
export function capacityAt(
  size: number,
  random: RandomPairs,
  models: readonly Model[],
): CapacityPoint {
  const memories = models.map((model) => memoriesFor(model, random, size));
  const counts = models.map(() => ({ tried: 0, kept: 0, changed: 0 }));
  for (const nth of range(Math.max(...memories))) {
    const memory = nthMemory(random, size, nth);
    models.forEach((model, at) => {
      if (nth >= memories[at]) return;
      const network = buildNetwork(memory, model);
      const count = counts[at];
      count.tried += size;
      if ('updateAll' in network) {
        const changes = oneStepChanges(network);
        count.kept += changes.filter((changed) => changed === 0).length;
        count.changed += sum(changes);
      } else {
        count.kept += range(size).filter((pair) => network.holds(pair)).length;
      }
    });
  }
  return { size, counts };
}
