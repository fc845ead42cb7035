import { layersAfter, range, transitionOf, type Probe, type Recall } from '../../engine/index.ts';
import type { Sum } from '../sums/sum.ts';
import type { LinkedRun, ShownRun } from './run.ts';

/** A moment of a trace, at which playback stops. */
export interface Frame {
  /** −1 is the start, before any step. */
  readonly step: number;
  /** In a sweep whose units are updated in turn: the one that has just been, and how many have been. */
  readonly unit?: number;
  readonly updated?: number;
}

export const START: Frame = { step: -1 };

/** A first sweep of up to this many units stops at each. Any other stops only where a unit changes. */
const EVERY_UNIT = 16;
const MOST_STOPS = 12;

function framesOfStep(run: ShownRun, step: number): Frame[] {
  const { order, state } = run.result.steps[step];
  if (!order) return [{ step }];
  const { before } = transitionOf(run as LinkedRun, step);
  const changes = range(order.length).filter((at) => state[order[at]] !== before[order[at]]);
  const stride = Math.ceil(changes.length / MOST_STOPS);
  const stops =
    step === 0 && order.length <= EVERY_UNIT
      ? range(order.length)
      : [...changes.filter((_, nth) => nth % stride === 0), order.length - 1];
  return [...new Set(stops)].map((at) => ({ step, unit: order[at], updated: at + 1 }));
}

const known = new WeakMap<Recall, Frame[]>();

export function framesOf(run: ShownRun): Frame[] {
  const frames =
    known.get(run.result) ?? run.result.steps.flatMap((_, step) => framesOfStep(run, step));
  known.set(run.result, frames);
  return frames;
}

/** The frame at a place of the playback. A shorter trace rests on its last. */
export const frameAt = (run: ShownRun, at: number) =>
  framesOf(run)[Math.min(at, framesOf(run).length - 1)];

/** The frame to show beside a sum: for a net input, the one at which it was computed. */
export function frameOfSum(run: ShownRun, frame: Frame, sum: Sum | null): Frame {
  if (sum?.address.of !== 'net') return frame;
  const { step, unit } = sum.address;
  const { order } = run.result.steps[step];
  if (order) return { step, unit, updated: order.indexOf(unit) + 1 };
  return step === frame.step ? frame : { step };
}

/** The layers at a frame or, with `arrived` false, just before its signals arrive. */
export function layersAt(run: LinkedRun, { step, updated }: Frame, arrived = true): Probe {
  if (updated === undefined) return layersAfter(run, arrived ? step : step - 1);
  const { before, state, order = [] } = transitionOf(run, step);
  const image = Int8Array.from(before);
  for (const unit of order.slice(0, arrived ? updated : updated - 1)) image[unit] = state[unit];
  return { image };
}
