import {
  defaultEpsilon,
  energyAfter,
  isLinked,
  maxnet,
  survivors,
  type Model,
  range,
  recallOf,
  transitionOf,
  written,
  type Ending,
  type Hamming,
  type Layer,
  type LinkedNetwork,
  type Network,
  type Notation,
  type Query,
  type Step,
  type Vector,
} from '../../engine/index.ts';
import { weightsOf } from '../../engine/links/link.ts';

// A network's weights and steps as a student writes them down: in the order of the numbers on
// screen, with states as ±1 or as 0 and 1. The solution, its scripts, Check my working and Export read these.

/** A layer of neurons. The Hamming network's second one has a neuron for each pair. */
export type WorkedLayer = Layer | 'pairs';

export interface WorkedMatrix {
  /** The layer that has a row for each neuron, and the one that has a column for each. */
  readonly down: WorkedLayer;
  readonly across: WorkedLayer;
  readonly rows: readonly Vector[];
}

export type WorkedSum =
  /** Σ inputs·weights + extra. Under a rule with no matrix, the pairs' votes are the inputs. */
  | { readonly inputs: Vector; readonly weights: Vector; readonly extra: number | null }
  /** own − ε·Σ others */
  | { readonly own: number; readonly epsilon: number; readonly others: Vector };

export interface WorkedStep {
  readonly name: 'pass' | 'sweep' | 'scores' | 'activations' | 'iteration';
  /** From 1. The scores, and typed activations, are step 0. */
  readonly number: number;
  /** The layer that the step computes, with its net inputs and its state before and after. */
  readonly layer: WorkedLayer;
  readonly net: Vector;
  readonly before: Vector | null;
  readonly state: Vector;
  /** The neurons' places, from 0, in the order of their updates; `null` if all are updated at once. */
  readonly order: readonly number[] | null;
  /** After the step; `null` where the network has no energy. */
  readonly energy: number | null;
  /** How the net input at a place comes about; `null` for typed activations. */
  readonly sumAt: ((place: number) => WorkedSum) | null;
}

export interface WorkedRecall {
  readonly ending: Ending;
  /** How many of the last steps repeat for ever, in a cycle. */
  readonly period?: number;
  readonly startEnergy: number | null;
  /** There can be thousands of steps, so each is worked out when it is asked for. */
  readonly stepCount: number;
  readonly stepAt: (at: number) => WorkedStep;
}

export const allSteps = ({ stepCount, stepAt }: WorkedRecall) => range(stepCount).map(stepAt);

/** A layer's state as the screen has it. */
export const writtenState = (state: Vector, layer: Layer, notation: Notation) =>
  written(state, notation[layer]).map((value) => (notation.binary ? Math.max(0, value) : value));

/** W, with a row for each pixel, so that net = x·W; `null` under a rule with no matrix. */
export function workedWeights(network: Network, notation: Notation): WorkedMatrix | null {
  const { weights, sides } = network;
  if (!weights) return null;
  if (!isLinked(network)) {
    const rows = notation.image.order.map((i) => weights.map((ofPair) => ofPair[i]));
    return { down: 'image', across: 'pairs', rows };
  }
  const across = sides[sides.length - 1];
  const rows = notation.image.order.map((i) => written(weights[i], notation[across]));
  return { down: 'image', across, rows };
}

/** The weights from the code back to the image, where they are not W transposed. */
export function workedWeightsBack(network: Network, notation: Notation): WorkedMatrix | null {
  const weights = 'links' in network && !network.energy && weightsOf(network.links.code);
  if (!weights) return null;
  const rows = notation.code.order.map((j) => written(weights[j], notation.image));
  return { down: 'code', across: 'image', rows };
}

function linkedRecall(network: LinkedNetwork & Network, query: Query, notation: Notation) {
  const result = recallOf(network, query);
  const run = { ...query, network, result };

  function stepAt(at: number): WorkedStep {
    const { link, from, to, net, before, state, order, external, seenBy } = transitionOf(run, at);
    const layer = notation[to];

    function sumAt(place: number): WorkedSum {
      const neuron = layer.order[place];
      const extra = external ? external[neuron] : null;
      if (!link.matrix) {
        const inputs = link.voting?.votes(seenBy(neuron)).slice() ?? [];
        return { inputs, weights: link.target.rows.map((row) => row[neuron]), extra };
      }
      const weights = written(link.matrix.column(neuron), notation[from]);
      const inputs = written(seenBy(neuron), notation[from]);
      // The engine leaves a neuron out of its own sum. On paper it is there, with a weight of 0.
      if (from === to && !network.conventions.diagonal) {
        [inputs[place], weights[place]] = [network.neuron.signal(before[neuron]), 0];
      }
      return { inputs, weights, extra };
    }

    return {
      name: network.stepName,
      number: at + 1,
      layer: to,
      net: written(net, layer),
      before: writtenState(before, to, notation),
      state: writtenState(state, to, notation),
      order: order?.map((neuron) => layer.numbers[neuron] - 1) ?? null,
      energy: energyAfter(run, at),
      sumAt,
    };
  }

  const { steps, period, ...ending } = result;
  return {
    ending,
    period,
    get startEnergy() {
      return energyAfter(run, -1);
    },
    stepCount: steps.length,
    stepAt,
  };
}

/** MAXNET's steps, after a first one that gives it its activations. */
function maxnetRecall(
  steps: readonly Step[],
  epsilon: number,
  ending: Ending,
  first: Pick<WorkedStep, 'name' | 'sumAt'>,
): WorkedRecall {
  function stepAt(at: number): WorkedStep {
    const step = { ...steps[at], number: at, layer: 'pairs', order: null, energy: null } as const;
    if (at === 0) return { ...step, ...first, before: null };
    const before = steps[at - 1].state;
    const sumAt = (place: number) => ({
      own: before[place],
      epsilon,
      others: Array.from(before).toSpliced(place, 1),
    });
    return { ...step, name: 'iteration', before, sumAt };
  }
  return { ending, startEnergy: null, stepCount: steps.length, stepAt };
}

function hammingRecall(network: Hamming, { probe }: Query, notation: Notation) {
  const { steps, verdict, matches, image, code } = network.recall({ image: probe });
  const sumAt = (pair: number) => ({
    inputs: written(probe, notation.image),
    weights: written(network.weights[pair], notation.image),
    extra: network.bias,
  });
  const ending = { verdict, matches, image, code };
  return maxnetRecall(steps, network.epsilon, ending, { name: 'scores', sumAt });
}

/** MAXNET alone, under a Hamming model's conventions. The ending's `matches` are its surviving neurons. */
export function workedMaxnet(activations: readonly number[], model: Model): WorkedRecall {
  const steps = maxnet(activations, model);
  const matches = survivors(steps[steps.length - 1].state);
  const verdict = matches.length === 0 ? 'undecided' : matches.length === 1 ? 'stored' : 'tie';
  const epsilon = model.epsilon ?? defaultEpsilon(activations.length);
  const ending = { verdict, matches, image: null, code: null } as const;
  return maxnetRecall(steps, epsilon, ending, { name: 'activations', sumAt: null });
}

/** A network's recall of one input, which must be for one of its `sides`. */
export const workedRecall = (network: Network, query: Query, notation: Notation): WorkedRecall =>
  isLinked(network)
    ? linkedRecall(network, query, notation)
    : hammingRecall(network, query, notation);
