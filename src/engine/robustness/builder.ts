import { bam } from '../networks/bam.ts';
import { hopfield } from '../networks/hopfield.ts';
import { buildNetwork, type Network, type NetworkSpec } from '../networks/index.ts';
import type { Keys } from '../rules/rule.ts';
import type { Pair } from '../types.ts';

/** Gives a function that builds networks on one memory, which share the slow pseudo-inverse. */
export function builderFor(pairs: readonly Pair[]): (spec: NetworkSpec) => Network {
  let keys: Keys | undefined;
  return (spec) => {
    const { kind, rule } = spec;
    if (rule !== 'projection') return buildNetwork(pairs, spec);
    keys ??= hopfield(pairs, { rule }).link.keys;
    return kind === 'bam'
      ? bam(pairs, { rule, keys: { image: keys } })
      : hopfield(pairs, { rule, update: spec.update, keys });
  };
}
