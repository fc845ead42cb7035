import { readConventions, type Conventions } from '../conventions.ts';
import { matrixFault, type GivenWeights } from '../given-weights.ts';
import { checkOption, refuse } from '../limits.ts';
import type { Link, Weights } from '../links/link.ts';
import { emptyMemory, readMemory, readProbe, type Memory, type Stored } from '../memory.ts';
import { Neuron } from '../neuron.ts';
import type { Patterns } from '../packed/patterns.ts';
import { learnedBy, RULES, type RuleName } from '../rules/index.ts';
import type { Layer, Vector } from '../types.ts';
import { transpose } from '../vector.ts';
import type { NetworkOptions, NetworkTraits } from './network.ts';

/** What a BAM or a Hopfield network is built from, once its pairs and options have been checked. */
export interface NetworkSetup {
  readonly memory: Memory;
  readonly rule: RuleName;
  /** As they apply: a rule may overrule `diagonal`. */
  readonly conventions: Conventions;
  readonly neuron: Neuron;
  /** Whether the weights give an energy, which no update in turn raises. */
  readonly hasEnergy: boolean;
  /** The weights from the neurons of one layer to those of another, by the chosen rule. */
  readonly learn: (source: Patterns, target: Patterns) => Link;
  /** A layer's state as recall begins: a checked copy of `values`, or else all 0. */
  readonly start: (layer: Layer, values: Vector | undefined) => Int8Array;
}

/** The layer that a network's W leads to. */
export const targetOf = ({ sides }: NetworkTraits) => sides[sides.length - 1];

/** A typed W with its memory, which may be empty: the sizes then come from W. */
function readGiven(stored: Stored, weights: GivenWeights, to: Layer) {
  const known = ('pairs' in stored ? stored.pairs : stored).length > 0 ? readMemory(stored) : null;
  const sizes = known ? { image: known.image.length, code: known.code.length } : undefined;
  const fault = matrixFault(weights, to, sizes);
  if (fault) refuse(fault);
  const memory = known ?? emptyMemory(weights.length, to === 'code' ? weights[0].length : 0);
  const forwards = weights.map((row) => Float64Array.from(row));
  return { memory, forwards, backwards: transpose(forwards) };
}

/** Without these two, an update of one Hopfield neuron can raise −½·x·W·xᵀ. */
const isSymmetricWithNoNegativeDiagonal = (W: Weights) =>
  W.every((row, i) => row[i] >= 0 && row.every((weight, j) => weight === W[j][i]));

export function setUp(
  traits: NetworkTraits,
  stored: Stored,
  options: NetworkOptions,
): NetworkSetup {
  const { rule: name = 'hebb' } = options;
  checkOption('rule', name, traits.allRules);
  const rule = RULES[name];
  const oneLayer = targetOf(traits) === 'image';
  const chosen = readConventions(options, traits.conventions);
  const overruled = oneLayer && rule.diagonal !== 'chosen';
  const conventions = overruled ? { ...chosen, diagonal: rule.diagonal === 'kept' } : chosen;
  const neuron = new Neuron(conventions);
  const given = rule.learns ? null : readGiven(stored, options.weights ?? [], targetOf(traits));
  const memory = given?.memory ?? readMemory(stored);

  function learnedFrom(source: Patterns): Weights {
    if (!given) return learnedBy(name, source);
    return source === memory.image ? given.forwards : given.backwards;
  }

  function hasEnergy(): boolean {
    if (!oneLayer) return rule.reciprocal;
    return given ? isSymmetricWithNoNegativeDiagonal(given.forwards) : rule.hasMatrix;
  }

  return {
    memory,
    rule: name,
    conventions,
    neuron,
    hasEnergy: hasEnergy(),
    learn: (source, target) =>
      rule.link(source, target, {
        conventions,
        pixels: memory.image.length,
        learned: () => learnedFrom(source),
      }),
    start: (layer, values) =>
      neuron.start(values ? readProbe(memory, layer, values) : new Int8Array(memory[layer].length)),
  };
}
