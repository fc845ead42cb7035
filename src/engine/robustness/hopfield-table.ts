import { runningNets } from '../links/running-nets.ts';
import type { Hopfield } from '../networks/facts/hopfield-facts.ts';
import { firstCarrier } from '../outcome.ts';
import { imageEnding } from '../verdict.ts';
import { orbitsOf } from './orbits.ts';
import { pack, unpack } from './packed.ts';
import { NOWHERE, type Attractor, type BasinTable } from './basin-table.ts';

/** For every state, the pixels that an update would flip. */
function restlessPixels(network: Hopfield): Uint16Array {
  const { count, reference, groups, low, high, members } = orbitsOf(network.memory.image);
  const image = new Int8Array(network.memory.image.length);
  const nets = runningNets(network.link, network.conventions.diagonal);

  /** Whether these pixels, which are of one group and alike in the current image, flip. */
  function flip(pixels: number): boolean {
    if (pixels === 0) return false;
    const i = 31 - Math.clz32(pixels);
    return network.neuron.activate(nets.into(i), image[i]) !== image[i];
  }

  const [ifChanged, ifSame] = [new Uint16Array(count), new Uint16Array(count)];
  members.forEach((x, orbit) => {
    nets.startFrom(unpack(x, image));
    for (const group of groups) {
      if (flip(group & (x ^ reference))) ifChanged[orbit] |= group;
      if (flip(group & ~(x ^ reference))) ifSame[orbit] |= group;
    }
  });
  const restless = new Uint16Array(2 ** image.length);
  for (let x = 0; x < restless.length; x++) {
    const orbit = low[x & 255] + high[x >>> 8];
    restless[x] = ((x ^ reference) & ifChanged[orbit]) | (~(x ^ reference) & ifSame[orbit]);
  }
  return restless;
}

export function hopfieldTable(network: Hopfield): BasinTable {
  const { memory } = network;
  const restless = restlessPixels(network);
  const synchronous = network.conventions.update === 'synchronous';
  const stored = new Set(memory.image.rows.map(pack));

  /** The state after a sweep, or one part-way through it whose own sweep ends the same. */
  function sweep(x: number): number {
    if (synchronous) return x ^ restless[x];
    for (let due = restless[x]; due !== 0;) {
      const first = due & -due;
      x ^= first;
      due = restless[x] & -(2 * first);
      if (due === restless[x]) break;
    }
    return x;
  }

  function fixedAt(x: number): Attractor {
    if (!stored.has(x)) return { answer: -1, image: x };
    const { code } = imageEnding(memory, unpack(x, new Int8Array(memory.image.length)));
    return { answer: firstCarrier(memory.pairs, code), image: x };
  }

  // A walk ends at a state that an earlier walk has settled, or where it meets itself.
  const attractors: Attractor[] = [];
  const attractorOf = new Uint16Array(restless.length);
  const walkOf = new Int32Array(restless.length);
  const path = new Uint16Array(restless.length);
  for (let start = 0; start < restless.length; start++) {
    let [x, length] = [start, 0];
    for (; walkOf[x] === 0; x = sweep(x)) {
      walkOf[x] = start + 1;
      path[length++] = x;
    }
    let attractor = attractorOf[x];
    if (walkOf[x] === start + 1)
      attractor = attractors.push(sweep(x) === x ? fixedAt(x) : NOWHERE) - 1;
    while (length > 0) attractorOf[path[--length]] = attractor;
  }
  return { attractorOf, attractors };
}
