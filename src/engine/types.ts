/** Bipolar values: +1 is ink, −1 is blank. A probe may also hold 0, for "unknown". */
export type Vector = ArrayLike<number>;

export interface Pair {
  readonly label: string;
  readonly image: Vector;
  readonly code: Vector;
}

export type Layer = 'image' | 'code';

export type Probe = { readonly image: Vector } | { readonly code: Vector };

/** A BAM pass, a Hopfield sweep, or the Hamming network's scores or a MAXNET iteration. */
export interface Step {
  readonly net: Vector;
  readonly state: Vector;
}

export type Verdict = 'cycle' | 'undecided' | 'stored' | 'tie' | 'inverse' | 'partial' | 'spurious';

/** Where a network ended. `matches` are indices of pairs, ascending. */
export interface Ending {
  readonly verdict: Verdict;
  readonly matches: readonly number[];
  readonly image: Int8Array | null;
  readonly code: Int8Array | null;
}

export interface Recall extends Ending {
  readonly steps: readonly Step[];
  /** For a cycle: how many of the last steps repeat for ever. A BAM that ran out of passes has none. */
  readonly period?: number;
}
