import type { Grid, Model, NetworkKind, Notation } from '../engine/index.ts';
import { networkOf } from '../workspace/models.ts';
import type { Signs, StoredPair } from '../workspace/workspace.ts';

export interface Distortion {
  readonly label: string;
  /** Counts the distortions of one label from 0. */
  readonly nth: number;
  /** The pair that it starts from; `null` for a digit that is not stored. */
  readonly pair: number | null;
  readonly original: Signs;
  readonly image: Signs;
  readonly flips: readonly number[];
  /** What picked the flipped pixels. */
  readonly origin: 'seed' | 'hand' | 'example';
}

/** One student's pairs and distortions, with all else that their results and report depend on. */
export interface Worksheet {
  /** The number that is printed: a class's or the built-in lab's. 0 is the worked example, and `null` no variant. */
  readonly variant: number | null;
  /** Its row in the built-in lab's table. A class's variant has none, whatever its number. */
  readonly builtInVariant?: number;
  readonly grid: Grid;
  readonly pairs: readonly StoredPair[];
  readonly distortions: readonly Distortion[];
  /** The BAM with Hebb's rule. Only a cure gives it another. */
  readonly model: Model;
  /** The other networks that are asked for. */
  readonly comparisons: readonly Model[];
  readonly notation: Notation;
  /** In place of the report's own topic and aim. */
  readonly title?: string;
  readonly aim?: string;
}

export const bamOf = ({ pairs, model }: Pick<Worksheet, 'pairs' | 'model'>) =>
  networkOf(pairs, { ...model, kind: 'bam' });

/** One of the other networks, if it is asked for. */
export function comparedNetwork<Kind extends NetworkKind>(
  { pairs, comparisons }: Worksheet,
  kind: Kind,
) {
  const model = comparisons.find((other) => other.kind === kind);
  return model && networkOf(pairs, { ...model, kind });
}
