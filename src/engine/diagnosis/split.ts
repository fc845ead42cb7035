import { TOLERANCE } from '../activation.ts';
import { layerOfPass, OTHER_LAYER, type Bam } from '../networks/bam.ts';
import type { Hopfield } from '../networks/hopfield.ts';
import type { Layer, Recall, Vector } from '../types.ts';
import type { Split } from './cause.ts';
import type { Question } from './question.ts';

/** One pass or sweep of a recall, with what it read. */
export interface Moment {
  readonly step: number;
  readonly from: Layer;
  readonly layer: Layer;
  readonly source: Vector;
  readonly net: Vector;
  readonly state: Vector;
}

export function momentsOf(network: Bam | Hopfield, question: Question, recall: Recall): Moment[] {
  return recall.steps.map(({ net, state }, step) => {
    const layer = network.kind === 'bam' ? layerOfPass(question.side, step) : 'image';
    const from = network.kind === 'bam' ? OTHER_LAYER[layer] : 'image';
    const source = step === 0 ? question.probe : recall.steps[step - 1].state;
    return { step, from, layer, source, net, state };
  });
}

/** Rounding error is no share. */
export const exact = (value: number) => (Math.abs(value) < TOLERANCE ? 0 : value);

/** Every pair's vote, as one unit hears it. */
export function votesAt(network: Bam | Hopfield, moment: Moment, unit: number): Float64Array {
  const seen = Int8Array.from(moment.source);
  if (network.kind === 'bam') return network.links[moment.from].votes(seen);
  if (network.update === 'sequential') seen.set(Array.from(moment.state).slice(0, unit));
  seen[unit] = 0;
  return network.link.votes(seen);
}

/** net = Σₚ voteₚ·Bₚ, in which the term of `pair` is the signal and the rest is crosstalk. */
export function splitAt(
  network: Bam | Hopfield,
  moment: Moment,
  unit: number,
  pair: number,
): Split {
  const { step, layer } = moment;
  const { rows } = network.memory[layer];
  const shares = Array.from(votesAt(network, moment, unit), (vote, p) =>
    exact(vote * rows[p][unit]),
  );
  const net = exact(moment.net[unit]);
  const signal = shares[pair];
  const crosstalk = exact(net - signal);
  return { step, layer, unit, pair, wanted: rows[pair][unit], shares, signal, crosstalk, net };
}
