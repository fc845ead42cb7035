import { hopfield } from '../networks/hopfield.ts';
import { buildNetwork, type Network, type NetworkSpec } from '../networks/index.ts';
import type { Keys } from '../rules/rule.ts';
import type { Pair } from '../types.ts';

/** Gives a function that builds networks on one memory, which share the slow pseudo-inverse. */
export function builderFor(pairs: readonly Pair[]): (spec: NetworkSpec) => Network {
  let image: Keys | undefined;
  return (spec) => {
    if (spec.rule !== 'projection') return buildNetwork(pairs, spec);
    image ??= hopfield(pairs, spec).link.keys;
    return buildNetwork(pairs, { ...spec, keys: { image } });
  };
}
