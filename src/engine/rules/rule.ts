import type { Patterns } from '../patterns.ts';
import type { Layer } from '../types.ts';

/** One row a pair, which a state is compared with. */
export type Keys = readonly Float64Array[];

/**
 * Every rule has the form net = Σₚ voteₚ·Bₚ: the state x is compared with each pair's key,
 * oₚ = x·Kₚ, and those overlaps become votes for the pairs' targets.
 */
export interface Rule {
  /** The keys, where they are not the source rows themselves. */
  readonly keys?: (source: Patterns) => Keys;
  /** Turns overlaps into votes, in place. A rule without it is linear, with the matrix W = KᵀB. */
  readonly sharpen?: (overlaps: Float64Array) => void;
}

/** The keys of the link that leaves each layer, where they were computed beforehand. */
export type LayerKeys = Partial<Record<Layer, Keys>>;
