import type { Hamming } from '../networks/hamming.ts';
import type { Network } from '../networks/index.ts';
import { firstCarrier } from '../outcome.ts';
import type { Ending, Pair } from '../types.ts';
import { bamTable } from './bam-table.ts';
import { hopfieldTable } from './hopfield-table.ts';
import { orbitsOf } from './orbits.ts';
import { interner, pack, unpack } from './packed.ts';
import { attractorKey, type Attractor, type BasinTable, type Progress } from './basin-table.ts';

const attractorAt = (pairs: readonly Pair[], { image, code }: Ending): Attractor => ({
  answer: firstCarrier(pairs, code),
  image: image && !image.includes(0) ? pack(image) : -1,
});

function hammingTable(network: Hamming): BasinTable {
  const { pairs, image: stored } = network.memory;
  const { low, high, members } = orbitsOf(stored);
  const probe = { image: new Int8Array(stored.length) };
  const attractors: Attractor[] = [];
  const intern = interner<string, Attractor>(attractors);
  const ofOrbit = members.map((x) => {
    unpack(x, probe.image);
    const recall = network.recall(probe);
    return intern(recall.matches.join(), () => attractorAt(pairs, recall));
  });
  const attractorOf = new Uint16Array(2 ** stored.length);
  for (let x = 0; x < attractorOf.length; x++)
    attractorOf[x] = ofOrbit[low[x & 255] + high[x >>> 8]];
  return { attractorOf, attractors };
}

const FAST_TABLES = { bam: bamTable, hamming: hammingTable, hopfield: hopfieldTable };

/** Where every possible input ends, for a network of up to 16 pixels. With no fast table, each is recalled. */
export function tableOf(network: Network, progress?: Progress): BasinTable {
  if (network.hasFastTable) return FAST_TABLES[network.kind](network as never);
  const { pairs, image: stored } = network.memory;
  const probe = { image: new Int8Array(stored.length) };
  const attractors: Attractor[] = [];
  const intern = interner<string, Attractor>(attractors);
  const attractorOf = new Uint16Array(2 ** stored.length).map((_, x, { length }) => {
    if (x % 64 === 0) progress?.(x / length);
    unpack(x, probe.image);
    const recall = network.recall(probe);
    return intern(attractorKey(recall), () => attractorAt(pairs, recall));
  });
  return { attractorOf, attractors };
}
