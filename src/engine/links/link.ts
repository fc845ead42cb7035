import type { Patterns } from '../packed/patterns.ts';

export type Weights = readonly Float64Array[];

/**
 * What a rule makes of source rows A and target rows B: a function from the signals x that the
 * source layer sends to the target layer's net inputs.
 */
export interface Link {
  readonly source: Patterns;
  readonly target: Patterns;
  /** The net inputs, to be read only, in a buffer that the next call overwrites. */
  net(x: Int8Array): Float64Array;
  /** Where net = x·W. */
  readonly matrix: Matrix | null;
  /** Where net = Σₚ voteₚ·Bₚ. */
  readonly voting: Voting | null;
}

export interface Matrix {
  at(i: number, j: number): number;
  /** Row i of W: the weights out of one source neuron. */
  row(i: number): Float64Array;
  /** Column j of W: the weights into one target neuron. */
  column(j: number): Float64Array;
  /** Each pair's share of wᵢⱼ, where a weight is a sum over the pairs. */
  readonly terms: ((i: number, j: number) => number[]) | null;
}

export interface Voting {
  /** oₚ = x·Kₚ, where Kₚ is the pair's key. */
  overlaps(x: Int8Array, out?: Float64Array): Float64Array;
  votes(x: Int8Array): Float64Array;
  /** For a rule with no matrix: the vote of a pair whose overlap is this far behind the largest. */
  readonly voteByLag: Float64Array | null;
}

/**
 * x·W, that is, netⱼ = Σᵢ xᵢ·wᵢⱼ. The result is for reading only, and the next product with the
 * same link overwrites it.
 */
export const multiply = (x: Int8Array, W: Link) => W.net(x);

/** W, one row a source neuron; `null` for a rule with no matrix. */
export const weightsOf = ({ matrix, source }: Link): Weights | null =>
  matrix && Array.from({ length: source.length }, (_, i) => matrix.row(i));

/** Column j of W, without the rest of the matrix; empty for a rule that has none. */
export const weightsInto = ({ matrix }: Link, j: number) =>
  matrix?.column(j) ?? new Float64Array(0);
