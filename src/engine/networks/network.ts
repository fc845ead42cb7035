import type { ConventionName, Conventions } from '../conventions.ts';
import type { GivenWeights } from '../given-weights.ts';
import type { Link, Weights } from '../links/link.ts';
import type { Memory } from '../memory.ts';
import type { Neuron } from '../neuron.ts';
import type { RuleName } from '../rules/index.ts';
import type { Layer, Probe, Query, Recall, Step, Vector } from '../types.ts';

export interface NetworkOptions extends Partial<Conventions> {
  readonly rule?: RuleName;
  /** For a rule that does not learn. */
  readonly weights?: GivenWeights;
}

/** What a kind of network takes, known without building one. */
export interface NetworkTraits {
  /** The layers that it recalls from. */
  readonly sides: readonly Layer[];
  readonly allRules: readonly RuleName[];
  /** Those of them that are general, and so worth comparing. */
  readonly rules: readonly RuleName[];
  readonly conventions: readonly ConventionName[];
}

/** What every network has, and what callers may ask of it. */
export interface AnyNetwork {
  readonly memory: Memory;
  readonly conventions: Conventions;
  /** The layers that it recalls from. */
  readonly sides: readonly Layer[];
  /** `null` for a rule with no matrix. */
  readonly weights: Weights | null;
  /** Whether robustness has a fast table for it under its conventions. */
  readonly hasFastTable: boolean;
  /** Whether a recall can go on for very many steps without settling or repeating. */
  readonly mayWander: boolean;
  /** As the textbook connects it: distinct weights, and the operations before and in each step. */
  readonly wiring: { readonly weights: number; readonly once: number; readonly each: number };
  /** Whether a stored pair is a stable state. */
  holds(pair: number): boolean;
  recall(probe: Probe): Recall;
}

export interface LinkedStep extends Step {
  readonly state: Int8Array;
}

export interface LinkedRecall extends Recall {
  readonly steps: readonly LinkedStep[];
}

/** A BAM pass or a Hopfield sweep, with what went into it. */
export interface Transition extends Step {
  readonly link: Link;
  readonly from: Layer;
  readonly to: Layer;
  /** The source layer's state, and the target layer's, as the step began. */
  readonly source: Vector;
  readonly before: Vector;
  /** What is added to the net inputs from outside, if anything. */
  readonly external: Vector | null;
  /** The signals that one neuron sums over. */
  readonly seenBy: (unit: number) => Int8Array;
}

/** A network whose neurons sum their inputs through links, and compare the sum with a threshold. */
export interface LinkedNetwork extends AnyNetwork {
  readonly rule: RuleName;
  readonly neuron: Neuron;
  /** What one of its steps is called. */
  readonly stepName: 'pass' | 'sweep';
  /** The link that leaves the image. */
  readonly link: Link;
  /** Whether the negative of every stable state is stable. */
  readonly symmetric: boolean;
  /** Of a state, in a recall from `probe`; `null` where the rule has no energy. */
  readonly energy: ((state: Probe, probe?: Vector) => number) | null;
  /** Whether no update would change this state. */
  isStable(state: Probe): boolean;
  transitionAt(query: Query, recall: Recall, step: number): Transition;
  recall(probe: Probe): LinkedRecall;
}

/** A network's recall of one input. */
export interface Run<Network extends AnyNetwork> extends Query {
  readonly network: Network;
  readonly result: Recall;
}

export const transitionOf = (run: Run<LinkedNetwork>, step: number) =>
  run.network.transitionAt(run, run.result, step);

/** The layers after a step; step −1 is the start. A network with one layer has no code. */
export function layersAfter(run: Run<LinkedNetwork>, step: number): Probe {
  const { from, to, source, before, state } = transitionOf(run, Math.max(0, step));
  return { [from]: source, [to]: step < 0 ? before : state };
}

/** The energy of those layers; `null` for a rule that has none. */
export const energyAfter = (run: Run<LinkedNetwork>, step: number) =>
  run.network.energy?.(layersAfter(run, step), run.probe) ?? null;
