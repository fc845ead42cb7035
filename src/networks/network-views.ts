import type { Network, NetworkKind } from '../engine/index.ts';
import { bamView } from './bam/bam-view.tsx';
import { hammingView } from './hamming/hamming-view.tsx';
import { hopfieldView } from './hopfield/hopfield-view.tsx';
import type { NetworkView } from './panel/network-view.ts';

const NETWORK_VIEWS = {
  bam: bamView,
  hamming: hammingView,
  hopfield: hopfieldView,
} satisfies Record<NetworkKind, unknown>;

/** The view of a run's network, or of a kind. */
export const networkView = (of: { readonly network: Network } | NetworkKind) =>
  NETWORK_VIEWS[typeof of === 'string' ? of : of.network.kind] as unknown as NetworkView<Network>;
