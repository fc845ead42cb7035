import { activate } from '../activation.ts';
import { refuse } from '../limits.ts';
import { Link, type Weights } from '../link.ts';
import { readMemory, readProbe, type Memory } from '../memory.ts';
import type { RuleName } from '../rules/index.ts';
import type { LayerKeys } from '../rules/rule.ts';
import type { Layer, Pair, Probe, Recall, Step, Vector } from '../types.ts';
import { dot, sameVector } from '../vector.ts';
import { CYCLE, pairVerdict } from '../verdict.ts';

interface BamOptions {
  readonly rule?: RuleName;
  readonly keys?: LayerKeys;
}

export interface Pass extends Step {
  readonly state: Int8Array;
}

export interface BamRecall extends Recall {
  readonly steps: readonly Pass[];
}

export interface Bam {
  readonly kind: 'bam';
  readonly rule: RuleName;
  readonly memory: Memory;
  /** The link that leaves each layer. */
  readonly links: Readonly<Record<Layer, Link>>;
  /** Image → code: `weights[i][j]` joins pixel i to bit j. The exponential rule has none. */
  readonly weights: Weights | null;
  recall(probe: Probe): BamRecall;
}

export const OTHER_LAYER = { image: 'code', code: 'image' } as const;

/** The layer that a pass computes; passes count from 0. */
export function layerOfPass(probed: Layer, pass: number): Layer {
  return pass % 2 === 0 ? OTHER_LAYER[probed] : probed;
}

/** For Hebb, E = −x·W·yᵀ after a pass, which is −net·state in either direction. */
export function passEnergy({ net, state }: Step): number {
  return 0 - dot(net, state);
}

function pass(link: Link, source: Int8Array, before: Int8Array): Pass {
  const sums = link.net(source);
  // A plain array: making a small typed one costs more than the whole pass.
  const net = Array<number>(sums.length);
  const state = new Int8Array(sums.length);
  for (let i = 0; i < sums.length; i++) {
    net[i] = sums[i];
    state[i] = activate(sums[i], before[i]);
  }
  return { net, state };
}

/** How many passes ago both layers and the direction were as they are now; 0 if never. */
function periodOf(states: readonly Int8Array[]): number {
  const now = states.length - 1;
  for (let then = now - 2; then >= 2; then -= 2) {
    if (sameVector(states[then], states[now]) && sameVector(states[then - 1], states[now - 1])) {
      return now - then;
    }
  }
  return 0;
}

/**
 * With about as many pairs as bits, the projection rule can wander among 2ᵏ codes for longer than
 * anyone could wait for a repeat. Recall then gives up, after a fixed amount of arithmetic.
 */
function passLimit({ pairs, image, code }: Memory): number {
  const affordable = 30_000_000 / (pairs.length * (image.length + code.length));
  return Math.max(100, Math.min(5000, Math.floor(affordable)));
}

export function bam(pairs: readonly Pair[], { rule = 'hebb', keys }: BamOptions = {}): Bam {
  const memory = readMemory(pairs);
  const links = {
    image: new Link(rule, memory.image, memory.code, keys?.image),
    code: new Link(rule, memory.code, memory.image, keys?.code),
  };
  const mostPasses = rule === 'hebb' ? Infinity : passLimit(memory);
  let weights: Weights | null | undefined;

  function recall(probe: Partial<Record<Layer, Vector>>): BamRecall {
    if (!probe.image === !probe.code) refuse({ code: 'probe-needs-image-or-code' });
    let from: Layer = probe.image ? 'image' : 'code';
    // The two layers' states in turn: the one that starts at 0, the probe, then each pass's.
    const states = [
      new Int8Array(memory[OTHER_LAYER[from]].length),
      readProbe(memory, from, probe[from]),
    ];
    const steps: Pass[] = [];
    for (; ; from = OTHER_LAYER[from]) {
      const before = states[steps.length];
      const source = states[steps.length + 1];
      const step = pass(links[from], source, before);
      const { state } = step;
      steps.push(step);
      states.push(state);
      if (steps.length > 1 && sameVector(state, before)) {
        const [image, code] = from === 'image' ? [source, state] : [state, source];
        const { verdict, matches } = pairVerdict(memory, image, code);
        return { steps, verdict, matches, image, code };
      }
      const period = periodOf(states);
      if (period > 0) return { steps, period, ...CYCLE };
      if (steps.length >= mostPasses) return { steps, ...CYCLE };
    }
  }

  return {
    kind: 'bam',
    rule,
    memory,
    links,
    get weights() {
      return (weights ??= links.image.weights());
    },
    recall,
  };
}
