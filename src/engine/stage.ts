import type { Link } from './link.ts';
import { layerOfPass, OTHER_LAYER, type Bam } from './networks/bam.ts';
import type { Hopfield } from './networks/hopfield.ts';
import type { Layer, Recall, Vector } from './types.ts';

/** A recall by a network that works through links. */
export interface LinkedRun {
  readonly network: Bam | Hopfield;
  readonly side: Layer;
  readonly probe: Vector;
  readonly result: Recall;
}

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
