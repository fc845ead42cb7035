import type { Network } from '../networks/index.ts';
import type { Layer, Pair, Recall, Vector } from '../types.ts';
import { range, sameVector } from '../vector.ts';

/** An input, with the stored pairs that count as its right answer: none, if it has no stored source. */
export interface Question {
  readonly side: Layer;
  readonly probe: Vector;
  readonly meant: readonly number[];
}

/** Does a stored pair come back? Other drawings under its label and code are as right as itself. */
export function storedQuestion(pairs: readonly Pair[], index: number, side: Layer): Question {
  const { label, code } = pairs[index];
  const twins = range(pairs.length).filter(
    (p) => p !== index && pairs[p].label === label && sameVector(pairs[p].code, code),
  );
  return { side, probe: pairs[index][side], meant: [index, ...twins] };
}

export function ask(network: Network, { side, probe }: Omit<Question, 'meant'>): Recall {
  if (side === 'image') return network.recall({ image: probe });
  // The other networks refuse a code, in words of their own.
  return (network as Extract<Network, { kind: 'bam' }>).recall({ code: probe });
}
