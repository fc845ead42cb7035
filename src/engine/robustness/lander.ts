import type { Network } from '../networks/index.ts';
import type { Recall } from '../types.ts';
import { keyOf, sameVector } from '../vector.ts';
import type { Inputs } from './inputs.ts';
import { answerOf, interner, pack } from './packed.ts';
import { tableOf } from './tables.ts';

/** Where inputs end. Those that end in the same state have the same landing, a small number. */
export interface Lander {
  landingOf(input: number): number;
  /** The first pair that carries a landing's code, or −1. */
  answer(landing: number): number;
  hasImageOf(landing: number, pair: number): boolean;
}

function finalKey({ steps, period, image, code }: Recall): string {
  if (!period) return `${keyOf(image ?? [])} ${keyOf(code ?? [])}`;
  const states = steps.slice(-period).map(({ state }) => keyOf(state));
  return states.sort((a, b) => Number(a > b) - Number(a < b)).join();
}

function sampleLander(network: Network, inputs: Inputs): Lander {
  const { pairs } = network.memory;
  const landings: { answer: number; image: Int8Array | null }[] = [];
  const intern = interner<string, (typeof landings)[number]>(landings);
  const known = new Map<number, number>();
  return {
    landingOf(input) {
      let landing = known.get(input);
      if (landing === undefined) {
        const recall = network.recall({ image: inputs.image(input) });
        const { image, code } = recall;
        // Hamming's steps are worked out on first use, and no key needs them.
        const key = network.kind === 'hamming' ? recall.matches.join() : finalKey(recall);
        known.set(input, (landing = intern(key, () => ({ answer: answerOf(pairs, code), image }))));
      }
      return landing;
    },
    answer: (landing) => landings[landing].answer,
    hasImageOf: (landing, pair) => sameVector(landings[landing].image ?? [], pairs[pair].image),
  };
}

export function landerOf(network: Network, inputs: Inputs): Lander {
  if (!inputs.exact) return sampleLander(network, inputs);
  const { landingOf, landings } = tableOf(network);
  const stored = network.memory.image.rows.map(pack);
  return {
    landingOf: (input) => landingOf[input],
    answer: (landing) => landings[landing].answer,
    hasImageOf: (landing, pair) => landings[landing].image === stored[pair],
  };
}
