import { popcount } from '../packed/bits.ts';
import type { Network } from '../networks/index.ts';
import { seededRandom } from '../random.ts';
import type { Pair } from '../types.ts';
import { range, sum } from '../vector.ts';
import { EXACT_PIXELS, pack, unpack } from './packed.ts';

/**
 * The inputs that a memory is tried on, each known by a number: every possible image or, above
 * 16 pixels, damaged copies of the stored ones that the number seeds.
 */
export interface Inputs {
  readonly exact: boolean;
  /** The numbers of flips that are tried, ascending. */
  readonly levels: readonly number[];
  /** How many inputs a pair has at a number of flips. */
  count(flips: number, pair: number): number;
  damaged(flips: number, visit: (input: number, pair: number) => void): void;
  /** Every input once. */
  all(): number[];
  image(input: number): Int8Array;
}

function binomial(n: number, k: number): number {
  return range(k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1);
}

function everyInput(pairs: readonly Pair[], n: number): Inputs {
  const stored = pairs.map(({ image }) => pack(image));
  return {
    exact: true,
    levels: range(n + 1),
    count: (flips) => binomial(n, flips),
    damaged(flips, visit) {
      for (let mask = 0; mask < 2 ** n; mask++) {
        if (popcount(mask) === flips) stored.forEach((image, pair) => visit(image ^ mask, pair));
      }
    },
    all: () => range(2 ** n),
    image: (input) => unpack(input, new Int8Array(n)),
  };
}

/** A sampled input's number is flips·SERIALS + its serial, and the pairs take the serials in turn. */
const SERIALS = 4096;
const SAMPLES_A_LEVEL = 1000;
/** Large memories get fewer samples: about this many stored pixels are compared at each level. */
const WORK_A_LEVEL = 4_000_000;
const WORK_IN_ALL = 400_000_000;
const SAMPLED_STEPS = 16;

/** Where recalls wander, a level gets about this many operations, but no fewer inputs than this. */
const WANDERING = { work: 400_000_000, inputs: 16, pilots: 8 };

function sampledInputs(pairs: readonly Pair[], levels: readonly number[], most = Infinity): Inputs {
  const [m, n] = [pairs.length, pairs[0].image.length];
  const work = Math.min(WORK_A_LEVEL, WORK_IN_ALL / levels.length);
  const rounds = Math.ceil(Math.min(SAMPLES_A_LEVEL, work / (m * n)) / m);
  const sizeAt = (flips: number) => (flips % n === 0 ? m : Math.min(most, m * rounds));
  // A sample of fewer inputs than pairs goes on, at each level, from where the one before stopped.
  const firstAt = (flips: number) => (sizeAt(flips) < m ? (levels.indexOf(flips) * most) % m : 0);
  const at = (flips: number) =>
    range(sizeAt(flips)).map((i) => flips * SERIALS + firstAt(flips) + i);
  const pairOf = (input: number) => (input % SERIALS) % m;
  const images = pairs.map(({ image }) => Int8Array.from(image));
  return {
    exact: false,
    levels,
    count: (flips, pair) => Math.ceil((sizeAt(flips) - ((pair + m - firstAt(flips)) % m)) / m) + 0,
    damaged: (flips, visit) => at(flips).forEach((input) => visit(input, pairOf(input))),
    all: () => levels.flatMap(at),
    image(input) {
      const image = images[pairOf(input)].slice();
      for (const i of seededRandom(input).sample(n, Math.floor(input / SERIALS))) image[i] *= -1;
      return image;
    },
  };
}

/** Unless `everyLevel` is asked for, a sample takes some 17 levels, up to half of the pixels. */
export function inputsOf(pairs: readonly Pair[], everyLevel = false): Inputs {
  const n = pairs[0].image.length;
  if (n <= EXACT_PIXELS) return everyInput(pairs, n);
  const step = Math.ceil(n / 2 / SAMPLED_STEPS);
  const tried = (d: number) => everyLevel || (d <= n / 2 && (d % step === 0 || d === 1));
  return sampledInputs(pairs, range(n + 1).filter(tried));
}

/** These inputs, or a part of the sample for a network whose recalls take thousands of steps. */
export function inputsFor(network: Network, inputs: Inputs): Inputs {
  const { pairs, image, code } = network.memory;
  if (inputs.exact || !network.mayWander) return inputs;
  const flips = Math.floor(image.length / 4);
  const steps = range(WANDERING.pilots).map(
    (i) => network.recall({ image: inputs.image(flips * SERIALS + i) }).steps.length,
  );
  const work = (sum(steps) / steps.length) * pairs.length * (image.length + code.length);
  const affordable = (WANDERING.work * (SAMPLED_STEPS + 1)) / inputs.levels.length / work;
  return sampledInputs(pairs, inputs.levels, Math.max(WANDERING.inputs, Math.floor(affordable)));
}
