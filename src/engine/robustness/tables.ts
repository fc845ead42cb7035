import type { Hamming } from '../networks/hamming.ts';
import type { Network } from '../networks/index.ts';
import { bamTable } from './bam-table.ts';
import { hopfieldTable } from './hopfield-table.ts';
import { orbitsOf } from './orbits.ts';
import { answerOf, interner, pack, unpack } from './packed.ts';
import type { Landing, Table } from './table.ts';

function hammingTable(network: Hamming): Table {
  const { pairs, image: stored } = network.memory;
  const { low, high, members } = orbitsOf(stored);
  const probe = { image: new Int8Array(stored.length) };
  const landings: Landing[] = [];
  const intern = interner<string, Landing>(landings);
  const ofOrbit = members.map((x) => {
    unpack(x, probe.image);
    const { matches, image, code } = network.recall(probe);
    return intern(matches.join(), () => ({
      answer: answerOf(pairs, code),
      image: image ? pack(image) : -1,
    }));
  });
  const landingOf = new Uint16Array(2 ** stored.length);
  for (let x = 0; x < landingOf.length; x++) landingOf[x] = ofOrbit[low[x & 255] + high[x >>> 8]];
  return { landingOf, landings };
}

/** Where every possible input ends, for a network of up to 16 pixels. */
export function tableOf(network: Network): Table {
  if (network.kind === 'hamming') return hammingTable(network);
  return network.kind === 'bam' ? bamTable(network) : hopfieldTable(network);
}
