import { TOLERANCE } from '../activation.ts';
import { seenBy, stageOf, type LinkedRun } from '../stage.ts';
import type { Split } from './cause.ts';

/** Rounding error is no share. */
export const exact = (value: number) => (Math.abs(value) < TOLERANCE ? 0 : value);

/** net = Σₚ voteₚ·Bₚ, in which the term of `pair` is the signal and the rest is crosstalk. */
export function splitAt(run: LinkedRun, step: number, unit: number, pair: number): Split {
  const stage = stageOf(run, step);
  const { rows } = stage.link.target;
  const votes = stage.link.votes(seenBy(run, stage, unit));
  const shares = Array.from(votes, (vote, p) => exact(vote * rows[p][unit]));
  const net = exact(stage.net[unit]);
  const signal = shares[pair];
  const crosstalk = exact(net - signal);
  return {
    step,
    layer: stage.to,
    unit,
    pair,
    wanted: rows[pair][unit],
    shares,
    signal,
    crosstalk,
    net,
  };
}
