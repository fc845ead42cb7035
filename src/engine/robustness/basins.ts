import type { Network } from '../networks/index.ts';
import { firstCarrier } from '../outcome.ts';
import { sameVector } from '../vector.ts';
import { attractorKey, type Progress } from './basin-table.ts';
import type { Inputs } from './inputs.ts';
import { interner, pack } from './packed.ts';
import { tableOf } from './tables.ts';

/** Where inputs end. Those that end in the same state have the same attractor, known by a small number. */
export interface Basins {
  attractorOf(input: number): number;
  /** The first pair that carries an attractor's code, or −1. */
  answer(attractor: number): number;
  hasImageOf(attractor: number, pair: number): boolean;
}

function recalledBasins(network: Network, inputs: Inputs): Basins {
  const { pairs } = network.memory;
  const attractors: { answer: number; image: Int8Array | null }[] = [];
  const intern = interner<string, (typeof attractors)[number]>(attractors);
  const known = new Map<number, number>();
  return {
    attractorOf(input) {
      let attractor = known.get(input);
      if (attractor === undefined) {
        const recall = network.recall({ image: inputs.image(input) });
        const { image, code } = recall;
        const key = attractorKey(recall);
        known.set(
          input,
          (attractor = intern(key, () => ({ answer: firstCarrier(pairs, code), image }))),
        );
      }
      return attractor;
    },
    answer: (attractor) => attractors[attractor].answer,
    hasImageOf: (attractor, pair) =>
      sameVector(attractors[attractor].image ?? [], pairs[pair].image),
  };
}

/** Up to 16 pixels every input is worked out now, with `progress`; a sampled one when it is asked for. */
export function basinsOf(network: Network, inputs: Inputs, progress?: Progress): Basins {
  if (!inputs.exact) return recalledBasins(network, inputs);
  const { attractorOf, attractors } = tableOf(network, progress);
  const stored = network.memory.image.rows.map(pack);
  return {
    attractorOf: (input) => attractorOf[input],
    answer: (attractor) => attractors[attractor].answer,
    hasImageOf: (attractor, pair) => attractors[attractor].image === stored[pair],
  };
}
