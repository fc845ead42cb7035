import { transitionOf, type Layer } from '../../engine/index.ts';
import type { Edge } from '../diagram/geometry.ts';
import type { Frame } from '../runs/frames.ts';
import type { LinkedRun } from '../runs/run.ts';
import { netAddress, unitAddress } from '../sums/address.ts';
import { unitOf, type Sum } from '../sums/sum.ts';
import { farLayer } from './wiring.ts';

/** The step of a frame, or the first one, which the start looks forward to. */
export const transitionAt = (run: LinkedRun, { step }: Frame) =>
  transitionOf(run, Math.max(0, step));

/** The unit whose net input a frame is about: the one pointed at, or else the one just updated. */
export const focusOf = (frame: Frame, sum: Sum | null) => unitOf(sum, frame.step) ?? frame.unit;

/** The pixel and the far layer's unit that are lit. One of them alone lights its whole line of weights. */
export function litLines(
  run: LinkedRun,
  frame: Frame,
  sum: Sum | null,
): { row?: number; col?: number } {
  const at = sum?.address;
  if (at?.of === 'weight') return at;
  if (at?.of === 'unit') return at.layer === 'image' ? { row: at.unit } : { col: at.unit };
  const unit = at?.unit ?? frame.unit;
  const { to } = transitionAt(run, at ?? frame);
  return to === farLayer(run) ? { col: unit } : { row: unit };
}

export const isLit = (
  { row, col }: { row?: number; col?: number },
  { from, to }: Pick<Edge, 'from' | 'to'>,
) => (row !== undefined || col !== undefined) && (row ?? from) === from && (col ?? to) === to;

/** A neuron stands for its net input once the frame has computed that, and otherwise for what it sends. */
export function neuronAddress(
  run: LinkedRun,
  frame: Frame,
  layer: Layer,
): (unit: number) => string {
  const { kind } = run.network;
  const { to, order } = transitionAt(run, frame);
  const computed = (unit: number) =>
    frame.step >= 0 &&
    to === layer &&
    (!order || order.indexOf(unit) < (frame.updated ?? Infinity));
  return (unit) =>
    computed(unit) ? netAddress(kind, frame.step, unit) : unitAddress(kind, layer, unit);
}
