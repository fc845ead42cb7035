import { isLinked, type Layer, type NetworkKind } from '../../engine/index.ts';
import { hammingSum } from '../hamming/hamming-sum.ts';
import { linkedSum } from '../linked/linked-sum.ts';
import type { Frame } from '../runs/frames.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Address } from './address.ts';
import type { Sum } from './sum.ts';

/** An address, if it is in this network. */
function readAddress(text: string | null, kind: NetworkKind): Address | null {
  const [network, of, first, second, from] = text?.split(' ') ?? [];
  if (network !== kind && network !== 'all') return null;
  if (of === 'unit') return { of, layer: first as Layer, unit: Number(second) };
  return of === 'net'
    ? { of, step: Number(first), unit: Number(second) }
    : { of: 'weight', row: Number(first), col: Number(second), from: from as Layer };
}

/** The sum at an address; `null` where it is not of this run. */
export function sumAt(run: ShownRun, text: string | null, frame: Frame): Sum | null {
  const { network } = run;
  const address = readAddress(text, network.kind);
  if (!address) return null;
  return isLinked(network)
    ? linkedSum({ ...run, network }, address, frame)
    : hammingSum({ ...run, network }, address);
}
