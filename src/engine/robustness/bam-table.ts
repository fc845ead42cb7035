import { signOf } from '../neuron.ts';
import type { Bam } from '../networks/facts/bam-facts.ts';
import { firstCarrier } from '../outcome.ts';
import { keyOf } from '../vector.ts';
import { orbitsOf, type Orbits } from './orbits.ts';
import { interner, unpack } from './packed.ts';
import { NOWHERE, type Attractor, type BasinTable } from './basin-table.ts';

/** A state of the code layer, and what a pass from it does: x becomes (x & kept) | minus. */
interface Code {
  readonly state: Int8Array;
  readonly decided: boolean;
  readonly kept: number;
  readonly minus: number;
  readonly answer: number;
}

/** Every pass from an image, and from each code that occurs, worked out once. */
function passesOf({ links, memory }: Bam, { members }: Orbits) {
  const codes: Code[] = [];
  const intern = interner<string, Code>(codes);
  const image = new Int8Array(memory.image.length);
  const next = new Int8Array(memory.code.length);

  function describe(): Code {
    const state = next.slice();
    const net = links.code.net(state);
    let [kept, minus] = [0, 0];
    for (let i = 0; i < net.length; i++) {
      const sign = signOf(net[i]);
      kept |= Number(sign === 0) << i;
      minus |= Number(sign < 0) << i;
    }
    const decided = !state.includes(0);
    return { state, decided, kept, minus, answer: firstCarrier(memory.pairs, state) };
  }

  /** The code that a pass from `net`'s signs makes of the code `before`. */
  function codeAfter(net: ArrayLike<number>, before?: Int8Array): number {
    for (let j = 0; j < next.length; j++) next[j] = signOf(net[j]) || (before ? before[j] : 0);
    return intern(keyOf(next), describe);
  }

  const firstCodes = members.map((x) => codeAfter(links.image.net(unpack(x, image))));
  return { codes, firstCodes, codeAfter };
}

export function bamTable(network: Bam): BasinTable {
  const orbits = orbitsOf(network.memory.image);
  const { low, high } = orbits;
  const { codes, firstCodes, codeAfter } = passesOf(network, orbits);
  const size = 2 ** network.memory.image.length;
  const attractors: Attractor[] = [];
  const intern = interner<number, Attractor>(attractors);

  /** Goes on from image x and code y, just after a pass to the image. */
  function settle(x: number, y: number): number {
    for (const path: number[] = []; ;) {
      const here = y * size + x;
      const since = path.indexOf(here);
      if (since === path.length - 1 && since >= 0) {
        return intern(here, () => ({ answer: codes[y].answer, image: x }));
      }
      if (since >= 0) return intern(Math.min(...path.slice(since)), () => NOWHERE);
      path.push(here);
      const signs = firstCodes[low[x & 255] + high[x >>> 8]];
      y = codes[signs].decided ? signs : codeAfter(codes[signs].state, codes[y].state);
      x = (x & codes[y].kept) | codes[y].minus;
    }
  }

  // Two passes bring most inputs to the same few states, so each image remembers its last walk.
  const attractorOf = new Uint16Array(size);
  const walked = new Uint16Array(size);
  const kept = Int32Array.from(codes, (code) => code.kept);
  const minus = Int32Array.from(codes, (code) => code.minus);
  const walkedWith = new Int32Array(size);
  for (let x = 0; x < size; x++) {
    const y = firstCodes[low[x & 255] + high[x >>> 8]];
    const image = (x & kept[y]) | minus[y];
    if (walkedWith[image] !== y + 1) {
      walkedWith[image] = y + 1;
      walked[image] = settle(image, y);
    }
    attractorOf[x] = walked[image];
  }
  return { attractorOf, attractors };
}
