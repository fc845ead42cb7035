import {
  layerOfPass,
  OTHER_LAYER,
  type Bam,
  type FaultDetail,
  type Hopfield,
  type Layer,
  type Link,
  type Network,
  type NetworkKind,
  type NetworkSpec,
  type Recall,
  type Vector,
} from '../../../engine/index.ts';
import type { JobProgress } from '../../../ui/job-status.tsx';

/** A network's recall of the input. */
export interface Run<N extends Network = Network> {
  readonly network: N;
  readonly spec: NetworkSpec;
  readonly side: Layer;
  readonly probe: Vector;
  readonly result: Recall;
}

/** A panel's run, or the reason why it has none. */
export interface Slot<N extends Network = Network> {
  readonly kind: NetworkKind;
  readonly run?: Run<N>;
  readonly fault?: FaultDetail;
  readonly job?: JobProgress;
}

export type LinkedRun = Run<Bam | Hopfield>;

/** A BAM pass or a Hopfield sweep, with what went into it. */
export interface Stage {
  readonly link: Link;
  readonly from: Layer;
  readonly to: Layer;
  /** The source layer's state, and the target layer's, as the step began. */
  readonly source: Vector;
  readonly before: Vector;
  readonly net: Vector;
  readonly state: Vector;
}

export function stageOf({ network, side, probe, result }: LinkedRun, step: number): Stage {
  const { net, state } = result.steps[step];
  const after = (earlier: number) => (earlier < 0 ? probe : result.steps[earlier].state);
  const source = after(step - 1);
  if (network.kind === 'hopfield') {
    return { link: network.link, from: 'image', to: 'image', source, before: source, net, state };
  }
  const to = layerOfPass(side, step);
  const from = OTHER_LAYER[to];
  const before = step === 0 ? new Int8Array(net.length) : after(step - 2);
  return { link: network.links[from], from, to, source, before, net, state };
}

/** The state that one unit sums over. A Hopfield unit sees the updates before its own, and never itself. */
export function seenBy({ network }: LinkedRun, { source, state }: Stage, unit: number): Int8Array {
  const seen = Int8Array.from(source);
  if (network.kind === 'bam') return seen;
  if (network.update === 'sequential') for (let i = 0; i < unit; i++) seen[i] = state[i];
  seen[unit] = 0;
  return seen;
}
