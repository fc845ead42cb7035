import type { Network, NetworkKind } from '../../../engine/index.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import { hammingNarrator } from './hamming.ts';
import { linkedNarrator } from './linked.ts';
import type { Narrator } from './narrator.ts';

const NARRATORS: { [Kind in NetworkKind]: Narrator<Extract<Network, { kind: Kind }>> } = {
  bam: linkedNarrator,
  hamming: hammingNarrator,
  hopfield: linkedNarrator,
};

export const narratorOf = ({ network }: ShownRun): Narrator<Network> => NARRATORS[network.kind];
