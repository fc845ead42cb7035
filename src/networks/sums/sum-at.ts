import type { NetworkKind } from '../../engine/index.ts';
import { hammingSum } from '../hamming/hamming-sum.ts';
import { linkedSum } from '../linked/linked-sum.ts';
import type { Frame } from '../runs/frames.ts';
import type { ShownRun } from '../runs/run.ts';
import { readAddress, type Address } from './address.ts';
import type { Sum } from './sum.ts';

type FindSum = (run: ShownRun, address: Address, frame: Frame) => Sum | null;

const SUMS = {
  bam: linkedSum,
  hamming: hammingSum,
  hopfield: linkedSum,
} satisfies Record<NetworkKind, unknown>;

/** The sum at an address; `null` where it is not of this run. */
export function sumAt(run: ShownRun, text: string | null, frame: Frame): Sum | null {
  const { kind } = run.network;
  const address = readAddress(text, kind);
  return address && (SUMS[kind] as FindSum)(run, address, frame);
}
