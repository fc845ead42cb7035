/**
 * Kosko's bidirectional associative memory. The stored images are the rows of S, and their codes
 * the rows of T.
 *
 *   Store    W = SᵀT, that is, wᵢⱼ = Σₚ sₚᵢ·tₚⱼ
 *   Recall   y = f(x·W), then x = f(y·Wᵀ), and so on until a pass changes nothing
 *
 * f gives +1 for a positive net input and −1 for a negative one; at 0 a neuron keeps its state.
 * This is Hebb's rule. The others, in ../rules/, change only how the weights are found.
 */
import { refuse } from '../limits.ts';
import { multiply, type Link } from '../links/link.ts';
import type { Stored } from '../memory.ts';
import type { Probe } from '../types.ts';
import { dot, sameVector, sum } from '../vector.ts';
import { pairEnding } from '../verdict.ts';
import { watchForCycle } from './cycles.ts';
import { BAM, withBamFacts, type Bam } from './facts/bam-facts.ts';
import type { LinkedRecall, LinkedStep, NetworkOptions } from './network.ts';
import { setUp } from './set-up.ts';

export function bam(stored: Stored, options: NetworkOptions = {}): Bam {
  const setup = setUp(BAM, stored, options);
  const { memory, neuron, learn, start } = setup;
  const { image: S, code: T } = memory;

  const W = learn(S, T); // SᵀT
  const Wt = learn(T, S); // TᵀS, which is Wᵀ

  /** One layer sends its state through the weights, and the other, which was `before`, responds. */
  function pass(sender: Int8Array, weights: Link, before: Int8Array): LinkedStep {
    const net = multiply(neuron.signals(sender), weights);
    return neuron.activateLayer(net, before);
  }

  function recall(probe: Probe): LinkedRecall {
    if (!probe.image && !probe.code) refuse({ code: 'probe-needs-image-or-code' });
    // A layer that the probe does not give starts at 0.
    let x = start('image', probe.image);
    let y = start('code', probe.code);
    const steps: LinkedStep[] = [];
    const cycleAfter = watchForCycle(setup);

    for (let forwards = Boolean(probe.image); ; forwards = !forwards) {
      const before = forwards ? y : x;
      const step = forwards ? pass(x, W, y) : pass(y, Wt, x);
      steps.push(step);
      if (forwards) y = step.state;
      else x = step.state;

      // The first pass cannot be the last: the probe's own layer has not been checked yet.
      const settled = steps.length > 1 && sameVector(step.state, before);
      if (settled) return { steps, ...pairEnding(memory, x, y) };
      const cycle = cycleAfter(steps.length, x, y);
      if (cycle) return { steps, ...cycle };
    }
  }

  /** E = −x·W·yᵀ + θ·(Σx + Σy). No pass raises it, and the threshold θ is usually 0. */
  function energy({ image, code }: Probe): number {
    const x = neuron.signals(start('image', image));
    const y = neuron.signals(start('code', code));
    // Adding 0 turns −0 into 0.
    return neuron.threshold * (sum(x) + sum(y)) - dot(multiply(x, W), y) + 0;
  }

  return withBamFacts(setup, { links: { image: W, code: Wt }, recall, energy });
}
