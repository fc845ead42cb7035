import { range } from '../../engine/index.ts';
import { START } from '../../networks/runs/frames.ts';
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
}

/** Of more pairs than `MOST_PAIRS`, the first few are stored one at a time and the rest together. */
const [MOST_PAIRS, FIRST_FEW] = [10, 3];

/** Storing stops before the first pair, after each, and after any division. */
export function storingStops({ network, model }: ShownRun): StoringStop[] {
  const all = network.memory.pairs.length;
  const counts = all > MOST_PAIRS ? [...range(FIRST_FEW + 1), all] : range(all + 1);
  const stops = counts.map((count, at) => ({ count, added: count - (counts[at - 1] ?? 0) }));
  return isScaled(model) ? [...stops, { count: all, added: 0, divided: true }] : stops;
}

/** The start, the frames of the recall, and the answer. */
export function recallStops(run: ShownRun): RecallStop[] {
  const frames = [START, ...narratorOf(run).frames(run)];
  const stops = frames.map((frame, at) => ({ frame, previous: frames[at - 1] ?? START }));
  return [...stops, { ...stops[stops.length - 1], answered: true }];
}
