import { weightsOf, type Weights } from '../../links/link.ts';
import { generalOf, RULE_NAMES, RULES } from '../../rules/index.ts';
import type { Probe, Query, Recall } from '../../types.ts';
import { sameVector } from '../../vector.ts';
import type { LinkedNetwork, LinkedStep, NetworkTraits, Transition } from '../network.ts';
import type { NetworkSetup } from '../set-up.ts';
import { BAM } from './bam-facts.ts';

export const HOPFIELD: NetworkTraits = {
  sides: ['image'],
  allRules: RULE_NAMES,
  rules: generalOf(RULE_NAMES),
  conventions: [...BAM.conventions, 'update', 'seed', 'order', 'diagonal', 'external'],
};

export interface Hopfield extends LinkedNetwork {
  readonly kind: 'hopfield';
  /** One update of every neuron, all from the same state. */
  readonly updateAll: (state: Int8Array) => LinkedStep;
}

interface HopfieldCore extends Pick<Hopfield, 'link' | 'recall' | 'updateAll'> {
  readonly energy: NonNullable<Hopfield['energy']>;
}

/** Adds to a Hopfield network what the panels and the analyses ask about it. */
export function withHopfieldFacts(setup: NetworkSetup, core: HopfieldCore): Hopfield {
  const { memory, rule, conventions, neuron, hasEnergy, start } = setup;
  const { link, recall, energy, updateAll } = core;
  const { update, diagonal, external } = conventions;
  const { learns, general, hasMatrix } = RULES[rule];
  const [m, n] = [memory.pairs.length, memory.image.length];
  let weights: Weights | null | undefined;

  function wiring(): Hopfield['wiring'] {
    if (!hasMatrix) return { weights: m * n, once: 0, each: 2 * m * n };
    // A learned matrix is symmetric, and a typed one need not be.
    if (!learns) return { weights: n * n, once: 0, each: n * n };
    return { weights: (n * (n - 1)) / 2, once: 0, each: n * (n - 1) };
  }

  function isStable({ image }: Probe): boolean {
    const state = start('image', image);
    return sameVector(updateAll(state).state, state);
  }

  function transitionAt({ probe }: Query, { steps }: Recall, step: number): Transition {
    const { state, order = [] } = steps[step];
    const source = steps[step - 1]?.state ?? start('image', probe);
    return {
      ...steps[step],
      link,
      from: 'image',
      to: 'image',
      source,
      before: source,
      external: external ? neuron.signals(start('image', probe)) : null,
      seenBy(unit) {
        const seen = Int8Array.from(source, (own) => neuron.signal(own));
        for (const i of order) {
          if (i === unit) break;
          seen[i] = neuron.signal(state[i]);
        }
        return diagonal ? seen : seen.fill(0, unit, unit + 1);
      },
    };
  }

  return {
    kind: 'hopfield',
    stepName: 'sweep',
    sides: HOPFIELD.sides,
    rule,
    conventions,
    memory,
    neuron,
    link,
    symmetric: hasMatrix && neuron.symmetric && !external,
    hasFastTable:
      general &&
      neuron.symmetric &&
      neuron.atThreshold === null &&
      !external &&
      (update === 'synchronous' || (update === 'sequential' && !conventions.order)),
    mayWander: !hasEnergy,
    energy: hasEnergy ? energy : null,
    wiring: wiring(),
    get weights() {
      const withoutSelf = (row: Float64Array, i: number) => row.slice().fill(0, i, i + 1);
      return (weights ??= diagonal ? weightsOf(link) : (weightsOf(link)?.map(withoutSelf) ?? null));
    },
    isStable,
    holds: (pair) => isStable(memory.pairs[pair]),
    updateAll,
    recall,
    transitionAt,
  };
}
