import { readConventions, type Conventions } from '../conventions.ts';
import { checkOption } from '../limits.ts';
import type { Link } from '../links/link.ts';
import { readMemory, readProbe, type Memory, type Stored } from '../memory.ts';
import { Neuron } from '../neuron.ts';
import type { Patterns } from '../packed/patterns.ts';
import { learnedBy, RULES, type RuleName } from '../rules/index.ts';
import type { Layer, Vector } from '../types.ts';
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

export function setUp(
  traits: NetworkTraits,
  stored: Stored,
  options: NetworkOptions,
): NetworkSetup {
  const { rule: name = 'hebb' } = options;
  checkOption('rule', name, traits.rules);
  const rule = RULES[name];
  const chosen = readConventions(options, traits.conventions);
  const conventions = rule.diagonal === 'chosen' ? chosen : { ...chosen, diagonal: false };
  const memory = readMemory(stored);
  const neuron = new Neuron(conventions);
  return {
    memory,
    rule: name,
    conventions,
    neuron,
    hasEnergy: traits.sides.length > 1 ? rule.reciprocal : rule.hasMatrix,
    learn: (source, target) =>
      rule.link(source, target, {
        conventions,
        pixels: memory.image.length,
        learned: () => learnedBy(name, source),
      }),
    start: (layer, values) =>
      neuron.start(values ? readProbe(memory, layer, values) : new Int8Array(memory[layer].length)),
  };
}
