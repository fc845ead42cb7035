import { isLinked } from '../../engine/index.ts';
import { framesOf, START, type Frame } from '../../networks/runs/frames.ts';
import type { ShownRun } from '../../networks/runs/run.ts';

/** A stop of the stage. The last one reveals the answer. */
export interface Moment {
  readonly frame: Frame;
  /** The first step of which no earlier stop has shown anything. */
  readonly since: number;
  /** How many of its sweep's units had been updated at the stop before. */
  readonly told: number;
  readonly answered?: boolean;
}

/** A long MAXNET race is shown a frame at a time for so many frames, and the rest in so many strides. */
const [SINGLY, STRIDES] = [4, 6];

function inStrides(frames: readonly Frame[]): Frame[] {
  const stride = Math.ceil((frames.length - SINGLY) / STRIDES);
  return frames.filter((_, at) => at < SINGLY || (frames.length - 1 - at) % stride === 0);
}

/** The start, the frames of the recall, and the answer. */
export function momentsOf(run: ShownRun): Moment[] {
  const frames = [START, ...(isLinked(run.network) ? framesOf(run) : inStrides(framesOf(run)))];
  const moments = frames.map((frame, at) => {
    const last = frames[at - 1] ?? START;
    return {
      frame,
      since: last.step + 1,
      told: last.step === frame.step ? (last.updated ?? 0) : 0,
    };
  });
  return [...moments, { ...moments[moments.length - 1], answered: true }];
}
