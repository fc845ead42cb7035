import { firstCarrier, range, type NetworkKind } from '../engine/index.ts';
import type { Preset } from './presets.ts';
import type { Settings, WorkspaceConventions } from './workspace.ts';

/** An exercise in plain vectors, written with `+`, `-`, and `0` for an unknown value. */
interface Exercise {
  readonly network: NetworkKind;
  /** Each image, and its code after a space. */
  readonly pairs: readonly string[];
  /** With a code after it, both layers are given. */
  readonly input: string;
  readonly conventions: Partial<WorkspaceConventions>;
  /** Its rule, or the numbers that it gives. */
  readonly settings?: Partial<Settings>;
}

export const EXERCISES = {
  // Kosko, "Bidirectional associative memories" (1988).
  kosko: {
    network: 'bam',
    pairs: ['+-+-+- ++--', '+++--- +-+-'],
    input: '+-+-+-',
    conventions: { states: 'binary' },
  },
  bothLayers: { network: 'bam', pairs: ['--++ --', '+-+- -+'], input: '0-+0 0-', conventions: {} },
  // The first pass is the whole of a one-pass heteroassociator.
  heteroassociator: {
    network: 'bam',
    pairs: ['++---- +--+', '--++-- -+--', '----++ --+-'],
    input: '+-----',
    conventions: { states: 'binary', atThreshold: 'low' },
    settings: { bamRule: 'hebb01' },
  },
  // Hagan, Demuth, Beale and De Jesús, "Neural Network Design", chapter 3.
  hagan: {
    network: 'hamming',
    pairs: ['+-- --', '++- -+'],
    input: '---',
    conventions: { gain: 1, epsilon: 0.5, stop: 'unchanged' },
  },
  saturating: {
    network: 'hamming',
    pairs: ['+-+-+-+-+ --', '-+-+++-+- -+', '++++-++++ +-'],
    input: '+---+-+-+',
    conventions: { epsilon: 0.3, clip: 4.5 },
  },
  maxnet: {
    network: 'hamming',
    pairs: [],
    input: '-----',
    conventions: { epsilon: 0.15 },
    settings: { activations: [0.35, 0.8, 0.55, 0.7, 0.15] },
  },
  // The notes of UCLA's CS 161: web.cs.ucla.edu/~rosen/161/notes/hopfield2.html
  ucla: {
    network: 'hopfield',
    pairs: ['-++-+ --', '+-+-+ -+'],
    input: '+++++',
    conventions: { states: 'binary', atThreshold: 'high', order: [1, 3, 2, 4, 0] },
  },
  external: {
    network: 'hopfield',
    pairs: ['+++- --'],
    input: '--+-',
    conventions: { states: 'binary', external: true, order: [0, 3, 2, 1] },
  },
  // The first sweep is the whole of a one-pass autoassociator.
  autoassociator: {
    network: 'hopfield',
    pairs: ['++-+-- --', '+-++-+ -+'],
    input: '-+-+--',
    conventions: { update: 'synchronous', diagonal: true },
  },
  givenMatrix: {
    network: 'hopfield',
    pairs: [],
    input: '+-++',
    conventions: {},
    settings: {
      hopfieldRule: 'given',
      weights: {
        hopfield: {
          numbering: 'columns',
          rows: [
            [0, 2, -1, 1],
            [2, 0, -3, 1],
            [-1, -3, 0, -2],
            [1, 1, -2, 0],
          ],
        },
      },
    },
  },
} satisfies Record<string, Exercise>;

export type ExerciseName = keyof typeof EXERCISES;

const vectorsIn = (text: string) =>
  text.split(' ').map((signs) => range(signs.length).map((i) => '-0+'.indexOf(signs[i]) - 1));

export function exercisePreset(name: ExerciseName, labels: readonly string[] = []): Preset {
  const { network, pairs, input, conventions, settings }: Exercise = EXERCISES[name];
  const patterns = pairs
    .map(vectorsIn)
    .map(([image, code], p) => ({ label: labels[p] ?? String(p + 1), image, code }));
  const [probe, startCode] = vectorsIn(input);
  const stored = firstCarrier(patterns, probe, 'image');
  const entered = { image: probe, ...(startCode && { code: startCode, withCode: true }) };
  return {
    ...(stored >= 0 && !startCode ? { start: stored, flips: [] } : { input: entered }),
    grid: { rows: 1, cols: probe.length, depth: 1 },
    patterns: () => patterns,
    settings: { networks: [network], ...settings },
    conventions,
  };
}
