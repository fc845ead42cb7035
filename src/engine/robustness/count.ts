import { popcount } from '../packed/bits.ts';
import type { Network } from '../networks/index.ts';
import { range } from '../vector.ts';
import { inputsFor, inputsOf, type Inputs } from './inputs.ts';
import type { Progress } from './basin-table.ts';
import { basinsOf } from './basins.ts';
import { answersOf, pack } from './packed.ts';
import { tableOf } from './tables.ts';

/** Each list is indexed by the number of flipped pixels. */
export interface Counts {
  /** The recalls that end with the code of the pair that was damaged. */
  readonly right: readonly number[];
  /** Those that end with its image too. */
  readonly whole: readonly number[];
  readonly total: readonly number[];
}

export interface Robustness extends Counts {
  /** Whether every possible input was counted, and not a sample. */
  readonly exact: boolean;
  readonly perPair: readonly Counts[];
}

/** The counts of pair p at d flips are at p·(n + 1) + d. */
interface Tally {
  readonly right: Int32Array;
  readonly whole: Int32Array;
}

/** Each input is visited once, and counts for the pairs that carry the code that it ends with. */
function countAll(network: Network, { right, whole }: Tally, progress?: Progress): void {
  const { pairs, image } = network.memory;
  const { attractorOf, attractors } = tableOf(network, progress);
  const answers = Int32Array.from(attractors, ({ answer }) => answer);
  const images = Int32Array.from(attractors, (attractor) => attractor.image);
  const stored = Int32Array.from(image.rows, pack);
  const own = answersOf(pairs);
  const nextCarrier = Int32Array.from(own, (answer, p) => own.indexOf(answer, p + 1));
  const stride = image.length + 1;
  for (let x = 0; x < attractorOf.length; x++) {
    const attractor = attractorOf[x];
    for (let p = answers[attractor]; p >= 0; p = nextCarrier[p]) {
      const at = p * stride + popcount(x ^ stored[p]);
      right[at]++;
      whole[at] += Number(images[attractor] === stored[p]);
    }
  }
}

function countSample(network: Network, tally: Tally, inputs: Inputs, progress?: Progress): void {
  const basins = basinsOf(network, inputs);
  const own = answersOf(network.memory.pairs);
  const stride = network.memory.image.length + 1;
  inputs.levels.forEach((flips, level) => {
    progress?.(level / inputs.levels.length);
    inputs.damaged(flips, (input, pair) => {
      const attractor = basins.attractorOf(input);
      if (basins.answer(attractor) !== own[pair]) return;
      tally.right[pair * stride + flips]++;
      if (basins.hasImageOf(attractor, pair)) tally.whole[pair * stride + flips]++;
    });
  });
}

/**
 * How many damaged copies of the stored images a network gets right: all of them up to 16 pixels,
 * and a seeded sample above that. A number of flips that `inputs` leaves out has a total of 0.
 */
export function robustness(
  network: Network,
  options: { readonly inputs?: Inputs; readonly progress?: Progress } = {},
): Robustness {
  const { pairs, image } = network.memory;
  const { inputs = inputsFor(network, inputsOf(pairs, true)), progress } = options;
  const stride = image.length + 1;
  const size = pairs.length * stride;
  const tally = { right: new Int32Array(size), whole: new Int32Array(size) };
  if (inputs.exact) countAll(network, tally, progress);
  else countSample(network, tally, inputs, progress);

  const tried = new Set(inputs.levels);
  const row = (counts: Int32Array, p: number) => [...counts.subarray(p * stride, (p + 1) * stride)];
  const perPair = pairs.map((_, p) => ({
    right: row(tally.right, p),
    whole: row(tally.whole, p),
    total: range(stride).map((d) => (tried.has(d) ? inputs.count(d, p) : 0)),
  }));
  const overall = (name: keyof Counts) =>
    range(stride).map((d) => perPair.reduce((sum, counts) => sum + counts[name][d], 0));
  return {
    exact: inputs.exact,
    right: overall('right'),
    whole: overall('whole'),
    total: overall('total'),
    perPair,
  };
}
