import {
  answerLayer,
  carriers,
  judge,
  nearerAnswer,
  type NetworkKind,
  type Outcome,
  type Pair,
  type Question,
} from '../../engine/index.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import type { ShownRun } from '../runs/run.ts';

/** What a run comes to. */
export interface Reading {
  readonly kind: NetworkKind;
  /** `null` where what it returns is no pair's, which is no recognition. */
  readonly label: string | null;
  readonly outcome: Outcome;
  /** It is judged by its whole image, and codes are left aside. */
  readonly byImage: boolean;
  /** The pair that it rightly answers with, the input being nearer to that than to its source. */
  readonly nearer: number | null;
  /** The source's label. */
  readonly meant: string | null;
}

export function labelOf(pairs: readonly Pair[], indices: readonly number[]): string | null {
  return indices.length > 0 ? labelsOf(pairs, indices).join(' / ') : null;
}

export function readingOf(run: ShownRun): Reading {
  const { network, result, origin } = run;
  const { pairs } = network.memory;
  const { verdict, matches } = result;
  const question: Question = { ...run, meant: origin?.meant ?? [] };
  const layer = answerLayer(question);
  const named =
    result[layer] && (verdict === 'stored' || verdict === 'tie')
      ? matches
      : carriers(pairs, result[layer], layer);
  const nearer = nearerAnswer(result, pairs, question);
  return {
    kind: network.kind,
    label: labelOf(pairs, named),
    outcome: nearer === null ? judge(result, pairs, question) : 'neutral',
    byImage: question.byImage ?? false,
    nearer,
    meant: labelOf(pairs, question.meant),
  };
}
