import type { ConventionName, Conventions } from '../conventions.ts';
import type { Link, Weights } from '../links/link.ts';
import type { Patterns } from '../packed/patterns.ts';

export interface LinkContext {
  readonly conventions: Conventions;
  /** The image layer's size, n. */
  readonly pixels: number;
  /** What the rule's `learn` gives for the source rows, worked out on first use; or the typed W. */
  readonly learned: () => Weights;
}

/** A learning rule, with what callers may ask of it. */
export interface Rule {
  /** Whether W comes from the stored pairs. Otherwise it is typed. */
  readonly learns: boolean;
  /**
   * Whether it learns from any pairs and treats ink and blank alike. Comparisons offer only such
   * rules, and the fast robustness tables need one. The others serve textbook exercises.
   */
  readonly general: boolean;
  /** How a stored blank is written when the weights are found. */
  readonly off: -1 | 0;
  /** Whether net = x·W. */
  readonly hasMatrix: boolean;
  /** Whether the way back has the same matrix, transposed, which gives a BAM an energy. */
  readonly reciprocal: boolean;
  /** Whether it can only link a layer to itself. */
  readonly selfOnly: boolean;
  /** A Hopfield matrix's diagonal: as the convention chooses, always zero, or always kept. */
  readonly diagonal: 'chosen' | 'zero' | 'kept';
  /** The conventions that only this rule reads. */
  readonly conventions: readonly ConventionName[];
  /** The slow part of training, with about how many operations it takes for m rows of n neurons. */
  readonly learn?: { run(source: Patterns): Weights; work(m: number, n: number): number };
  link(source: Patterns, target: Patterns, context: LinkContext): Link;
}
