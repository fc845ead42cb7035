import {
  carriers,
  nearerAnswer,
  OTHER_LAYER,
  outcomeOf,
  type NetworkKind,
  type Outcome,
  type Pair,
} from '../../engine/index.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import type { ShownRun } from '../runs/run.ts';

/** What a run comes to. */
export interface Reading {
  readonly kind: NetworkKind;
  /** `null` where what it returns is no pair's, which is no recognition. */
  readonly label: string | null;
  readonly outcome: Outcome;
  /** The pair that it rightly answers with, the input being nearer to that than to its source. */
  readonly nearer: number | null;
  /** The source's label. */
  readonly meant: string | null;
}

export function labelOf(pairs: readonly Pair[], indices: readonly number[]): string | null {
  return indices.length > 0 ? labelsOf(pairs, indices).join(' / ') : null;
}

export function readingOf(run: ShownRun): Reading {
  const { network, result, origin, side } = run;
  const { pairs } = network.memory;
  const { verdict, matches } = result;
  const meant = origin?.meant ?? [];
  const returned = result[OTHER_LAYER[side]];
  const named =
    returned && (verdict === 'stored' || verdict === 'tie')
      ? matches
      : carriers(pairs, returned, OTHER_LAYER[side]);
  const nearer = nearerAnswer(result, pairs, { ...run, meant });
  return {
    kind: network.kind,
    label: labelOf(pairs, named),
    outcome: nearer === null ? outcomeOf(result, pairs, meant, side) : 'neutral',
    nearer,
    meant: labelOf(pairs, meant),
  };
}
