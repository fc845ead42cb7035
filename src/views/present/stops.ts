import { range } from '../../engine/index.ts';
import { START, type Frame } from '../../networks/runs/frames.ts';
import type { ShownRun } from '../../networks/runs/run.ts';
import { isScaled } from '../../networks/slides/after-storing.ts';
import type { RecallStop } from './captions/narrator.ts';
import { narratorOf } from './captions/narrators.ts';

/** A stop while the pairs are stored. */
export interface StoringStop {
  /** How many pairs are stored, and how many of them since the stop before. */
  readonly count: number;
  readonly added: number;
  /** The finished sums are divided, as a convention asks. */
  readonly divided?: boolean;
  /** The weights were typed, so this is the only stop. */
  readonly given?: boolean;
}

/** Of more pairs than `MOST_PAIRS`, the first few are stored one at a time and the rest together. */
const [MOST_PAIRS, FIRST_FEW] = [10, 3];

/** Storing stops before the first pair, after each, and after any division. */
export function storingStops(run: ShownRun): StoringStop[] {
  const { network, model } = run;
  const all = network.memory.pairs.length;
  if (narratorOf(run).wayOfStoring(run) === 'given') return [{ count: all, added: 0, given: true }];
  const counts = all > MOST_PAIRS ? [...range(FIRST_FEW + 1), all] : range(all + 1);
  const stops = counts.map((count, at) => ({ count, added: count - (counts[at - 1] ?? 0) }));
  return isScaled(model) ? [...stops, { count: all, added: 0, divided: true }] : stops;
}

/** A stop at each frame, and one more for the answer. */
export function stopsAt(frames: readonly Frame[]): RecallStop[] {
  const stops = frames.map((frame, at) => ({ frame, previous: frames[at - 1] ?? START }));
  return [...stops, { ...stops[stops.length - 1], answered: true }];
}

export const recallStops = (run: ShownRun) => stopsAt([START, ...narratorOf(run).frames(run)]);
