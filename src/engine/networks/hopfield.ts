import { activate } from '../activation.ts';
import { checkOption } from '../limits.ts';
import { Link, type Weights } from '../link.ts';
import { readMemory, readProbe, type Memory } from '../memory.ts';
import type { RuleName } from '../rules/index.ts';
import type { LayerKeys } from '../rules/rule.ts';
import type { Pair, Vector } from '../types.ts';
import { sameVector } from '../vector.ts';
import { CYCLE, imageEnding } from '../verdict.ts';
import type { BamRecall, Pass } from './bam.ts';

export const UPDATES = ['sequential', 'synchronous'] as const;

export type Update = (typeof UPDATES)[number];

interface HopfieldOptions {
  readonly rule?: RuleName;
  readonly update?: Update;
  readonly keys?: LayerKeys;
}

export interface Hopfield {
  readonly kind: 'hopfield';
  readonly rule: RuleName;
  readonly update: Update;
  readonly memory: Memory;
  readonly link: Link;
  /** With a zero diagonal. The exponential rule has none. */
  readonly weights: Weights | null;
  /** Pixel i's net input, given the overlaps of a state in which it is at `value`. */
  netOf(i: number, value: number, overlaps: Float64Array): number;
  /** E = −½·x·W·xᵀ; `null` for a rule with no matrix. */
  energy(state: Int8Array): number | null;
  recall(probe: { readonly image: Vector }): BamRecall;
}

export function hopfield(pairs: readonly Pair[], options: HopfieldOptions = {}): Hopfield {
  const { rule = 'hebb', update = 'sequential', keys } = options;
  checkOption('update', update, UPDATES);
  const memory = readMemory(pairs);
  const link = new Link(rule, memory.image, memory.image, keys?.image);
  const { sharpen } = link.rule;
  const votes = new Float64Array(pairs.length);
  let weights: Weights | null | undefined;

  function netOf(i: number, value: number, overlaps: Float64Array): number {
    // A unit does not see itself: its own share leaves every overlap.
    const keyColumn = link.keyColumns[i];
    for (let p = 0; p < votes.length; p++) votes[p] = overlaps[p] - value * keyColumn[p];
    sharpen?.(votes);
    const targetColumn = memory.image.columns[i];
    let net = 0;
    for (let p = 0; p < votes.length; p++) net += votes[p] * targetColumn[p];
    return net;
  }

  function sweep(before: Int8Array): Pass {
    const overlaps = link.overlaps(before);
    const net = Array<number>(before.length);
    const state = new Int8Array(before.length);
    for (let i = 0; i < state.length; i++) {
      net[i] = netOf(i, before[i], overlaps);
      state[i] = activate(net[i], before[i]);
      const change = state[i] - before[i];
      if (change !== 0 && update === 'sequential') {
        const keyColumn = link.keyColumns[i];
        for (let p = 0; p < overlaps.length; p++) overlaps[p] += change * keyColumn[p];
      }
    }
    return { net, state };
  }

  return {
    kind: 'hopfield',
    rule,
    update,
    memory,
    link,
    netOf,
    get weights() {
      if (weights === undefined) {
        weights = link.weights();
        weights?.forEach((row, i) => (row[i] = 0));
      }
      return weights;
    },
    energy(state) {
      if (!link.linear) return null;
      const overlaps = link.overlaps(state);
      return state.reduce((sum, x, i) => sum - (x * netOf(i, x, overlaps)) / 2, 0);
    },
    recall({ image }) {
      const states = [readProbe(memory, 'image', image)];
      const steps: Pass[] = [];
      for (;;) {
        const step = sweep(states[steps.length]);
        steps.push(step);
        const period = steps.length - states.findLastIndex((past) => sameVector(past, step.state));
        if (period > steps.length) states.push(step.state);
        else if (period === 1) return { steps, ...imageEnding(memory, step.state) };
        else return { steps, period, ...CYCLE };
      }
    },
  };
}
