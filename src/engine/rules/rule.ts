import type { ConventionName, Conventions } from '../conventions.ts';
import type { Link, Weights } from '../links/link.ts';
import type { Patterns } from '../packed/patterns.ts';

export interface LinkContext {
  readonly conventions: Conventions;
  /** The image layer's size, n. */
  readonly pixels: number;
  /** What the rule's `learn` gives for the source rows. It is worked out once, on first use. */
  readonly learned: () => Weights;
}

/** A learning rule, with what callers may ask of it. */
export interface Rule {
  /** Whether net = x·W. */
  readonly hasMatrix: boolean;
  /** Whether the way back has the same matrix, transposed, which gives a BAM an energy. */
  readonly reciprocal: boolean;
  /** Whether it can only link a layer to itself. */
  readonly selfOnly: boolean;
  /** A Hopfield matrix's diagonal: as the convention chooses, or always zero. */
  readonly diagonal: 'chosen' | 'zero';
  /** The conventions that only this rule reads. */
  readonly conventions: readonly ConventionName[];
  /** The slow part of training, with about how many operations it takes for m rows of n units. */
  readonly learn?: { run(source: Patterns): Weights; work(m: number, n: number): number };
  link(source: Patterns, target: Patterns, context: LinkContext): Link;
}
