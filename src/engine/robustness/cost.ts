import type { Network } from '../networks/index.ts';
import { seededRandom } from '../random.ts';
import { flipped, range } from '../vector.ts';

interface Cost {
  /** Connections or, for a rule with no matrix, stored values. */
  readonly weights: number;
  /** Means for one recall. An operation is one multiplication and addition. */
  readonly steps: number;
  readonly operations: number;
}

const PROBES = 30;

/** The damage at which recalls are measured: a tenth of the pixels. */
export const costFlips = (pixels: number) => Math.ceil(pixels / 10);

/** A network as the textbook wires it: its weights, and the operations before and in each step. */
function wiring(network: Network): { weights: number; once: number; each: number } {
  const { pairs, image, code } = network.memory;
  const [m, n, k] = [pairs.length, image.length, code.length];
  if (network.kind === 'hamming') return { weights: m * n + m * m, once: m * n, each: m * m };
  if (network.kind === 'hopfield') {
    return network.link.linear
      ? { weights: n * (n - 1), once: 0, each: n * (n - 1) }
      : { weights: m * n, once: 0, each: 2 * m * n };
  }
  if (!network.links.image.linear) return { weights: m * (n + k), once: 0, each: m * (n + k) };
  // Hebb's one matrix serves both directions.
  return { weights: (network.rule === 'hebb' ? 1 : 2) * n * k, once: 0, each: n * k };
}

export function costOf(network: Network): Cost {
  const { rows, length } = network.memory.image;
  const random = seededRandom(1);
  const traces = range(PROBES).map((i) => {
    const source = rows[Math.floor((i * rows.length) / PROBES)];
    return network.recall({ image: flipped(source, random.sample(length, costFlips(length))) })
      .steps.length;
  });
  // The Hamming network's first step is its scores, which `once` counts.
  const steps = traces.reduce((a, b) => a + b) / PROBES - Number(network.kind === 'hamming');
  const { weights, once, each } = wiring(network);
  return { weights, steps, operations: Math.round(once + steps * each) };
}
