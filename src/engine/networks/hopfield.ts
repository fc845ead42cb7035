/**
 * The Hopfield network: one layer, in which every neuron is connected to every other. The stored
 * images are the rows of S.
 *
 *   Store    W = SᵀS, that is, wᵢⱼ = Σₚ sₚᵢ·sₚⱼ, with wᵢᵢ = 0
 *   Recall   x = f(x·W), one neuron after another, until a sweep over them all changes nothing
 *
 * f gives +1 for a positive net input and −1 for a negative one; at 0 a neuron keeps its state.
 * This is Hebb's rule. The others, in ../rules/, change only how the weights are found.
 */
import { refuse } from '../limits.ts';
import { runningNets } from '../links/running-nets.ts';
import type { Stored } from '../memory.ts';
import type { Probe } from '../types.ts';
import { dot, sameVector, sum } from '../vector.ts';
import { imageEnding } from '../verdict.ts';
import { watchForCycle } from './cycles.ts';
import { HOPFIELD, withHopfieldFacts, type Hopfield } from './facts/hopfield-facts.ts';
import type { LinkedRecall, LinkedStep, NetworkOptions } from './network.ts';
import { setUp } from './set-up.ts';
import { sweepOrders } from './sweep-orders.ts';

export function hopfield(stored: Stored, options: NetworkOptions = {}): Hopfield {
  const setup = setUp(HOPFIELD, stored, options);
  const { memory, neuron, conventions, learn, start } = setup;
  const S = memory.image;
  const n = S.length;

  const W = learn(S, S); // SᵀS
  // x·W without the diagonal. It is kept up to date, which is quicker than multiplying again.
  const nets = runningNets(W, conventions.diagonal);

  // Some books add the probe to every net input. Usually nothing is added.
  const nothing = new Int8Array(n);
  const externalOf = (probe: Int8Array) => (conventions.external ? neuron.signals(probe) : nothing);

  /** Updates the neurons in `order`, so that each sees the updates before it. */
  function sweepInTurn(before: Int8Array, external: Int8Array, order: readonly number[]) {
    const x = new Int8Array(before);
    const net = Array<number>(n);
    for (const i of order) {
      const input = nets.into(i) + external[i]; // Σⱼ xⱼ·wⱼᵢ
      net[i] = input;
      x[i] = neuron.activate(input, x[i]);
      if (x[i] !== before[i]) nets.update(i, neuron.signal(x[i]));
    }
    return { net, state: x, order };
  }

  const inputs = new Float64Array(n);

  /** Updates all the neurons from the same state, which can swing between two states for ever. */
  function sweepAtOnce(before: Int8Array, external: Int8Array) {
    nets.startFrom(neuron.signals(before));
    for (let i = 0; i < n; i++) inputs[i] = nets.into(i) + external[i];
    return neuron.activateLayer(inputs, before);
  }

  const startSweeps = sweepOrders(conventions, n);

  function recall({ image }: Probe): LinkedRecall {
    if (!image) refuse({ code: 'probe-needs-image' });
    let x = start('image', image);
    const external = externalOf(x);
    // Usually pixel order. It is `null` where all the neurons are updated at once.
    const nextOrder = startSweeps();
    const steps: LinkedStep[] = [];
    const cycleAfter = watchForCycle(setup, x);
    if (nextOrder) nets.startFrom(neuron.signals(x));

    for (;;) {
      const step = nextOrder ? sweepInTurn(x, external, nextOrder()) : sweepAtOnce(x, external);
      steps.push(step);
      if (sameVector(step.state, x)) return { steps, ...imageEnding(memory, step.state) };
      x = step.state;
      const cycle = cycleAfter(steps.length, x);
      if (cycle) return { steps, ...cycle };
    }
  }

  /** E = −½·x·W·xᵀ + θ·Σx − external·x. No update in turn raises it, and θ is usually 0. */
  function energy({ image }: Probe, probe = image): number {
    const x = neuron.signals(start('image', image));
    nets.startFrom(x);
    const xW = Array.from(x, (_, i) => nets.into(i));
    const external = externalOf(start('image', probe));
    // Adding 0 turns −0 into 0.
    return neuron.threshold * sum(x) - dot(xW, x) / 2 - dot(external, x) + 0;
  }

  const updateAll = (x: Int8Array) => sweepAtOnce(x, externalOf(x));

  return withHopfieldFacts(setup, { link: W, recall, energy, updateAll });
}
