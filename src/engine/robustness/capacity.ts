import { activate } from '../activation.ts';
import { LIMITS } from '../limits.ts';
import type { Network, NetworkSpec } from '../networks/index.ts';
import { seededRandom } from '../random.ts';
import { range } from '../vector.ts';
import { builderFor } from './builder.ts';

/** Of `tried` random pairs in memories of `size` pairs, how many each network kept. */
export interface CapacityPoint {
  readonly size: number;
  readonly tried: number;
  readonly kept: readonly number[];
}

const POINTS = 14;
const PAIRS_A_POINT = 400;
/** A pseudo-inverse takes about m²·(n + k) operations, and a point gets about this many. */
const WORK_A_POINT = 4_000_000;

/** Whether a pair is a stable state or, for the Hamming network, wins alone on its own image. */
function staysStored(network: Network, pair: number): boolean {
  const image = network.memory.image.rows[pair];
  const code = network.memory.code.rows[pair];
  if (network.kind === 'hamming') return network.recall({ image }).verdict === 'stored';
  if (network.kind === 'hopfield') {
    const overlaps = network.link.overlaps(image);
    return image.every((x, i) => activate(network.netOf(i, x, overlaps), x) === x);
  }
  const holds = (net: Float64Array, state: Int8Array) =>
    state.every((x, i) => activate(net[i], x) === x);
  return holds(network.links.image.net(image), code) && holds(network.links.code.net(code), image);
}

/** Fills memories with more and more seeded random pairs, the same ones for every network. */
export function* capacity(
  pixels: number,
  bits: number,
  specs: readonly NetworkSpec[],
): Generator<{ point: CapacityPoint; share: number }> {
  const most = Math.min(LIMITS.pairs, Math.max(POINTS, Math.ceil(1.25 * pixels)));
  // Closer together at the start, where Hebb's rule gives way.
  const sizes = range(POINTS).map(
    (i) => i + 1 + Math.round((most - POINTS) * (i / (POINTS - 1)) ** 2),
  );
  for (const [at, size] of sizes.entries()) {
    const random = seededRandom(size);
    const affordable = WORK_A_POINT / (size ** 2 * (pixels + bits));
    const memories = Math.ceil(Math.min(PAIRS_A_POINT / size, affordable));
    const kept = specs.map(() => 0);
    for (let memory = 0; memory < memories; memory++) {
      const build = builderFor(
        range(size).map(() => ({
          label: '',
          image: random.bipolar(pixels),
          code: random.bipolar(bits),
        })),
      );
      specs.map(build).forEach((network, s) => {
        kept[s] += range(size).filter((pair) => staysStored(network, pair)).length;
      });
    }
    yield { point: { size, tried: memories * size, kept }, share: (at + 1) / POINTS };
  }
}
