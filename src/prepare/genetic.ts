import { range, seededRandom } from '../engine/index.ts';
import { centresOf } from './prototypes.ts';
import { sampleOf, splitRows } from './split.ts';
import { meanOf } from './statistics.ts';
import { refuseToPrepare, rowsAt, type Frame } from './table.ts';

export interface GeneticOptions {
  readonly population: number;
  readonly generations: number;
  /** What each feature takes off the fitness. */
  readonly cost: number;
  readonly seed: number;
}

export interface Evolution {
  /** The fittest mask so far, as the features it keeps, and its validation accuracy. */
  readonly kept: readonly number[];
  readonly accuracy: number;
  /** Each generation's fitness. */
  readonly history: readonly { readonly best: number; readonly mean: number }[];
}

const ELITE = 2;
const TOURNAMENT = 3;
/** These bound the work of one fitness, whatever the table's size. */
const MAX_VALIDATION_ROWS = 600;
const MAX_FIRST_FEATURES = 32;
const CENTRES = { perClass: 3, inAll: 64 };

/**
 * Gives the accuracy of a set of features on a third of the training rows. A row goes to the centre,
 * made from the other two thirds, that is nearest by Σ|Δ|: what the Hamming distance between
 * thermometer codes tends to.
 */
function validator(train: Frame, seed: number): (kept: readonly number[]) => number {
  const split = splitRows(train.labels, { split: 'stratified', testShare: 1 / 3, seed });
  if (split.test.length === 0) refuseToPrepare({ code: 'too-few-rows' });
  const held = rowsAt(train, sampleOf(split.test, MAX_VALIDATION_ROWS, seededRandom(seed)));
  const room = Math.ceil(CENTRES.inAll / new Set(train.labels).size);
  const centres = centresOf(rowsAt(train, split.train), Math.min(CENTRES.perClass, room));
  const n = held.labels.length;
  const [distances, least] = [new Float64Array(n), new Float64Array(n)];
  const answers = new Uint8Array(n);
  return (kept) => {
    least.fill(Infinity);
    for (const { label, mean } of centres) {
      distances.fill(0);
      for (const f of kept) {
        const column = held.columns[f];
        const centre = mean[f];
        for (let r = 0; r < n; r++) distances[r] += Math.abs(column[r] - centre);
      }
      for (let r = 0; r < n; r++) {
        if (distances[r] >= least[r]) continue;
        least[r] = distances[r];
        answers[r] = label;
      }
    }
    return answers.filter((answer, r) => answer === held.labels[r]).length / n;
  };
}

/**
 * Evolves masks over features that run from 0 to 1: tournaments, uniform crossover, one mutation a
 * child on average, and elitism. A run of fewer generations is the start of a longer one.
 */
export function evolve(
  train: Frame,
  { population, generations, cost, seed }: GeneticOptions,
  onGeneration?: (soFar: Evolution) => void,
): Evolution {
  const random = seededRandom(seed);
  const accuracyOf = validator(train, seed);
  const features = range(train.columns.length);
  const known = new Map<string, number>();

  function born(mask: boolean[]) {
    if (!mask.includes(true)) mask[random.below(mask.length)] = true;
    const kept = features.filter((f) => mask[f]);
    const key = kept.join();
    const accuracy = known.get(key) ?? accuracyOf(kept);
    known.set(key, accuracy);
    return { mask, kept, accuracy, fitness: accuracy - cost * kept.length };
  }

  const density = Math.min(0.5, MAX_FIRST_FEATURES / features.length);
  let living = range(population).map(() => born(features.map(() => random.float() < density)));
  // The population is sorted, so a tournament's winner is its lowest place.
  const parent = () => living[Math.min(...range(TOURNAMENT).map(() => random.below(population)))];
  function child() {
    const parents = [parent().mask, parent().mask];
    const mutates = () => random.below(features.length) === 0;
    return born(features.map((f) => parents[random.below(2)][f] !== mutates()));
  }

  let history: Evolution['history'] = [];
  for (;;) {
    living.sort((a, b) => b.fitness - a.fitness);
    const { kept, accuracy, fitness: best } = living[0];
    history = [...history, { best, mean: meanOf(living.map(({ fitness }) => fitness)) }];
    if (history.length >= generations) return { kept, accuracy, history };
    onGeneration?.({ kept, accuracy, history });
    living = [...living.slice(0, ELITE), ...range(population - ELITE).map(child)];
  }
}
