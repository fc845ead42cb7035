import type { Patterns } from '../packed/patterns.ts';
import { addScaled } from '../vector.ts';
import type { Link, Weights } from './link.ts';

/** A link that is a matrix and nothing more. `weights` is asked for on first use. */
export function matrixLink(source: Patterns, target: Patterns, weights: () => Weights): Link {
  const net = new Float64Array(target.length);
  return {
    source,
    target,
    net(x) {
      // x·W is the sum of W's rows, each times its neuron's signal.
      net.fill(0);
      weights().forEach((row, i) => addScaled(net, x[i], row));
      return net;
    },
    matrix: {
      at: (i, j) => weights()[i][j],
      row: (i) => weights()[i],
      column: (j) => Float64Array.from(weights(), (row) => row[j]),
      terms: null,
    },
    voting: null,
  };
}
