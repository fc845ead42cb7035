import type { Conventions } from './conventions.ts';
import type { Vector } from './types.ts';

/** A net input nearer to the threshold than this counts as equal to it. */
export const TOLERANCE = 1e-9;

/** +1 above zero, −1 below it, and 0 within the tolerance. */
export function signOf(value: number): number {
  // Comparisons as numbers: a branch on a net's sign is mispredicted half of the time.
  return Number(value >= TOLERANCE) - Number(value <= -TOLERANCE);
}

/** How a neuron of the BAM or the Hopfield network responds. Its state is always −1, 0 or +1. */
export class Neuron {
  readonly threshold: number;
  /** Whether a neuron that is off sends 0, and is shown as 0. */
  readonly binary: boolean;
  /** The state that it takes at net = θ; `null` if it keeps its own (Kosko's convention). */
  readonly atThreshold: number | null;

  constructor(conventions: Pick<Conventions, 'states' | 'threshold' | 'atThreshold'>) {
    this.threshold = conventions.threshold;
    this.binary = conventions.states === 'binary';
    const zero = this.binary ? -1 : 0;
    this.atThreshold = { keep: null, high: 1, low: -1, zero }[conventions.atThreshold];
  }

  /** Whether opposite inputs always give opposite states. */
  get symmetric(): boolean {
    return !this.binary && this.threshold === 0 && !this.atThreshold;
  }

  /** +1 if net > θ, and −1 if net < θ. */
  activate(net: number, state: number): number {
    const sign = signOf(net - this.threshold);
    return sign === 0 ? (this.atThreshold ?? state) : sign;
  }

  /** A whole layer's response to its net inputs, with a copy of them to keep. */
  activateLayer(nets: Float64Array, before: Int8Array): { net: Float64Array; state: Int8Array } {
    const state = new Int8Array(nets.length);
    const { threshold, atThreshold } = this;
    for (let i = 0; i < state.length; i++) {
      state[i] = signOf(nets[i] - threshold) || (atThreshold ?? before[i]);
    }
    return { net: nets.slice(), state };
  }

  /** What a neuron in this state sends. */
  signal(state: number): number {
    return this.binary && state < 0 ? 0 : state;
  }

  signals(states: Vector): Int8Array {
    const signals = states instanceof Int8Array ? states : Int8Array.from(states);
    return this.binary ? signals.map((state) => this.signal(state)) : signals;
  }

  /** A layer as recall begins. A binary neuron is never undecided: it starts off. */
  start(states: Int8Array): Int8Array {
    return this.binary ? states.map((state) => state || -1) : states;
  }
}
