import { multiply, weightsOf, type Link, type Weights } from '../../links/link.ts';
import { generalOf, RULE_NAMES, RULES } from '../../rules/index.ts';
import { OTHER_LAYER, type Layer, type Probe, type Query, type Recall } from '../../types.ts';
import { sameVector } from '../../vector.ts';
import type { LinkedNetwork, NetworkTraits, Transition } from '../network.ts';
import type { NetworkSetup } from '../set-up.ts';

const allRules = RULE_NAMES.filter((name) => !RULES[name].selfOnly);

export const BAM: NetworkTraits = {
  sides: ['image', 'code'],
  allRules,
  rules: generalOf(allRules),
  conventions: ['states', 'threshold', 'atThreshold', 'scale', 'base'],
};

export interface Bam extends LinkedNetwork {
  readonly kind: 'bam';
  /** The link that leaves each layer. `weights[i][j]` is of the image's, from pixel i to bit j. */
  readonly links: Readonly<Record<Layer, Link>>;
}

/** The layer that a pass computes; passes count from 0. */
export function layerOfPass(probed: Layer, pass: number): Layer {
  return pass % 2 === 0 ? OTHER_LAYER[probed] : probed;
}

interface BamCore extends Pick<Bam, 'links' | 'recall'> {
  readonly energy: NonNullable<Bam['energy']>;
}

/** Adds to a BAM what the panels and the analyses ask about it. */
export function withBamFacts(setup: NetworkSetup, { links, recall, energy }: BamCore): Bam {
  const { memory, rule, conventions, neuron, hasEnergy, start } = setup;
  const { general, hasMatrix, reciprocal } = RULES[rule];
  const [m, n, k] = [memory.pairs.length, memory.image.length, memory.code.length];
  let weights: Weights | null | undefined;

  function isStable(state: Probe): boolean {
    const layers = { image: start('image', state.image), code: start('code', state.code) };
    return BAM.sides.every((from) => {
      const net = multiply(neuron.signals(layers[from]), links[from]);
      const before = layers[OTHER_LAYER[from]];
      return sameVector(neuron.activateLayer(net, before).state, before);
    });
  }

  function transitionAt(query: Query, { steps }: Recall, step: number): Transition {
    const probe: Probe = { code: query.startCode, [query.side]: query.probe };
    const to = layerOfPass(query.side, step);
    const from = OTHER_LAYER[to];
    const source = steps[step - 1]?.state ?? start(from, probe[from]);
    const before = steps[step - 2]?.state ?? start(to, probe[to]);
    const seenBy = () => neuron.signals(source);
    return { ...steps[step], link: links[from], from, to, source, before, external: null, seenBy };
  }

  return {
    kind: 'bam',
    stepName: 'pass',
    sides: BAM.sides,
    rule,
    conventions,
    memory,
    neuron,
    links,
    link: links.image,
    symmetric: hasMatrix && neuron.symmetric,
    hasFastTable: general && neuron.symmetric && neuron.atThreshold === null,
    mayWander: !hasEnergy,
    energy: hasEnergy ? energy : null,
    wiring: hasMatrix
      ? { weights: (reciprocal ? 1 : 2) * n * k, once: 0, each: n * k }
      : { weights: m * (n + k), once: 0, each: m * (n + k) },
    get weights() {
      return (weights ??= weightsOf(links.image));
    },
    isStable,
    holds: (pair) => isStable(memory.pairs[pair]),
    recall,
    transitionAt,
  };
}
