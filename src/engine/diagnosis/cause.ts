import type { ConventionName } from '../conventions.ts';
import type { Layer } from '../types.ts';

/** One unit's net input in one pass or sweep, as the sum of every pair's share. */
export interface Split {
  /** Steps and units count from 0. */
  readonly step: number;
  readonly layer: Layer;
  readonly unit: number;
  /** The pair whose share is the signal, and its value of the unit. */
  readonly pair: number;
  readonly wanted: number;
  /** None, for a rule in which the pairs do not vote. */
  readonly shares: readonly number[];
  readonly signal: number;
  /** The sum of the other pairs' shares. */
  readonly crosstalk: number;
  /** What is added from outside, and what the net input is compared with. */
  readonly external: number;
  readonly net: number;
  readonly threshold: number;
}

/** A stored pair, and its Hamming distance from the input, in which an unknown value counts as half. */
export interface Gap {
  readonly pair: number;
  readonly distance: number;
}

/** A fact about a recall. Pairs are indices into the memory. */
export type Cause =
  // In the memory: two pairs are the same, or opposite, in `layer` and not so in the other.
  | { kind: 'identical'; layer: Layer; pair: number; other: number }
  | { kind: 'opposite'; layer: Layer; pair: number; other: number }
  | { kind: 'dependent'; layer: Layer; pair: number; vote: number }
  // In the model: under the usual form of these conventions, the recall is a hit.
  | { kind: 'convention'; names: readonly ConventionName[] }
  | { kind: 'maxnet'; loss: 'no-positive' | 'clip' | 'epsilon'; limit: number }
  // In the input.
  | { kind: 'blank' }
  | { kind: 'nearer'; layer: Layer; own: Gap; other: Gap }
  | { kind: 'tie'; layer: Layer; pairs: readonly number[]; distance: number }
  | { kind: 'far'; layer: Layer; nearest: Gap; sole: boolean; length: number }
  // In the step that goes wrong. `count` units go wrong in the same way.
  | { kind: 'crosstalk'; sweep: boolean; split: Split; competitor: number; count: number }
  | { kind: 'cancel'; sweep: boolean; split: Split; kept: number; count: number }
  | { kind: 'no-signal'; sweep: boolean; split: Split }
  // The same where a convention moves the threshold or the signals, and where the pairs do not vote.
  | { kind: 'short'; sweep: boolean; split: Split }
  | { kind: 'unsplit'; sweep: boolean; split: Split }
  // In the ending.
  | { kind: 'drift'; layer: Layer; pair: number }
  | { kind: 'negative'; pair: number; symmetric: boolean }
  | { kind: 'cycle'; sweep: boolean; period: number }
  | { kind: 'undecided'; layer: Layer; count: number; threshold: number }
  | { kind: 'other-pair'; pair: number }
  | { kind: 'half-pair'; layer: Layer; pair: number }
  | { kind: 'spurious' }
  // Where nothing went wrong, or nothing was meant.
  | { kind: 'recalled'; layer: Layer; own: Gap; next: Gap | null }
  | { kind: 'margin'; sweep: boolean; split: Split }
  | { kind: 'nearest'; layer: Layer; nearest: Gap };
