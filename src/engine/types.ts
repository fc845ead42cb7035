/** Bipolar values: +1 is ink, −1 is blank. A probe may also hold 0, for "unknown". */
export type Vector = ArrayLike<number>;

export interface Pair {
  readonly label: string;
  readonly image: Vector;
  readonly code: Vector;
}

export type Layer = 'image' | 'code';

export const OTHER_LAYER = { image: 'code', code: 'image' } as const;

/** An image or, for the BAM, a code or both. */
export type Probe = Readonly<Partial<Record<Layer, Vector>>>;

/** A probe by the side that is read first. */
export interface Query {
  readonly side: Layer;
  readonly probe: Vector;
  /** With an image, the code that the BAM's other layer starts from. */
  readonly startCode?: Vector;
}

/** A BAM pass, a Hopfield sweep, or the Hamming network's scores or a MAXNET iteration. */
export interface Step {
  readonly net: Vector;
  readonly state: Vector;
  /** The order of a sweep's updates; none where all neurons are updated at once. */
  readonly order?: readonly number[];
}

export type Verdict =
  'cycle' | 'undecided' | 'stable' | 'stored' | 'tie' | 'inverse' | 'partial' | 'spurious';

/** Where a network ended. `matches` are indices of pairs, ascending. */
export interface Ending {
  readonly verdict: Verdict;
  readonly matches: readonly number[];
  readonly image: Int8Array | null;
  readonly code: Int8Array | null;
}

export interface Recall extends Ending {
  readonly steps: readonly Step[];
  /** For a cycle: how many of the last steps repeat for ever. A recall that was stopped has none. */
  readonly period?: number;
}
