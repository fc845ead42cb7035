import { popcount } from '../bits.ts';
import { seededRandom } from '../random.ts';
import type { Pair } from '../types.ts';
import { flipped, range } from '../vector.ts';
import { EXACT_PIXELS, pack, unpack } from './packed.ts';

/**
 * The inputs that a memory is tried on, each known by a number: every possible image or, above
 * 16 pixels, damaged copies of the stored ones that the number seeds.
 */
export interface Inputs {
  readonly exact: boolean;
  /** The numbers of flips that are tried, ascending. */
  readonly levels: readonly number[];
  /** How many inputs each pair has at a number of flips. */
  perPair(flips: number): number;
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
    perPair: (flips) => binomial(n, flips),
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

function sampledInputs(pairs: readonly Pair[], n: number, everyLevel: boolean): Inputs {
  const m = pairs.length;
  const step = Math.ceil(n / 2 / SAMPLED_STEPS);
  const levels = range(n + 1).filter(
    (d) => everyLevel || (d <= n / 2 && (d % step === 0 || d === 1)),
  );
  const work = Math.min(WORK_A_LEVEL, WORK_IN_ALL / levels.length);
  const rounds = Math.ceil(Math.min(SAMPLES_A_LEVEL, work / (m * n)) / m);
  const perPair = (flips: number) => (flips % n === 0 ? 1 : rounds);
  const at = (flips: number) => range(m * perPair(flips)).map((i) => flips * SERIALS + i);
  const pairOf = (input: number) => (input % SERIALS) % m;
  return {
    exact: false,
    levels,
    perPair,
    damaged: (flips, visit) => at(flips).forEach((input) => visit(input, pairOf(input))),
    all: () => levels.flatMap(at),
    image(input) {
      const flips = seededRandom(input).sample(n, Math.floor(input / SERIALS));
      return new Int8Array(flipped(pairs[pairOf(input)].image, flips));
    },
  };
}

/** Unless `everyLevel` is asked for, a sample takes some 17 levels, up to half of the pixels. */
export function inputsOf(pairs: readonly Pair[], everyLevel = false): Inputs {
  const n = pairs[0].image.length;
  return n <= EXACT_PIXELS ? everyInput(pairs, n) : sampledInputs(pairs, n, everyLevel);
}
