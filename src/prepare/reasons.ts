import type { Model } from '../engine/index.ts';
import { NO_CLASS, type Score } from './evaluate.ts';

/** Why a network scored as it did, as facts that were measured on this run. */
export type Reason =
  | { code: 'nearest' | 'sharp' | 'clear' | 'overlap' | 'unscaled' | 'overload' | 'outvoted' }
  | { code: 'crosstalk'; likeness: number }
  | { code: 'projection'; kind: 'bam' | 'hopfield' }
  | { code: 'ties'; count: number }
  | { code: 'spurious'; share: number }
  | { code: 'collapse'; share: number; label: number };

/** Below this a score needs explaining. */
const GOOD = 0.85;

/** A rule keeps up if it loses no more than this share of the rows against the nearest prototype. */
const SLACK = 0.05;

interface Evidence {
  readonly model: Model;
  readonly score: Score;
  readonly labels: Uint8Array;
  /** As `likenessOf` gives it. */
  readonly likeness: number;
  /** How many rows the nearest prototype gets right: the Hamming network's score. */
  readonly nearestRight: number;
  /** Whether features that may be in different units were left in them. */
  readonly unscaled?: boolean;
}

export function reasonsFor(evidence: Evidence): Reason[] {
  const { model, score, labels, likeness, nearestRight, unscaled } = evidence;
  const { kind, rule = 'hebb' } = model;
  const total = labels.length;
  const rowsOverlap = Math.max(score.right, nearestRight) < GOOD * total;
  if (unscaled && rowsOverlap) return [{ code: 'unscaled' }];
  const answers = new Map<number, number>();
  score.predicted.forEach((answer, r) => {
    if (answer !== labels[r]) answers.set(answer, (answers.get(answer) ?? 0) + 1);
  });
  const unanswered = answers.get(NO_CLASS) ?? 0;
  if (kind === 'hamming') {
    const ties: Reason[] = unanswered > 0 ? [{ code: 'ties', count: unanswered }] : [];
    return [{ code: score.right + unanswered < GOOD * total ? 'overlap' : 'nearest' }, ...ties];
  }
  // A rule is to blame for what it loses against the nearest prototype, and the rows for the rest.
  if (score.right >= nearestRight - SLACK * total) {
    return [{ code: rowsOverlap ? 'overlap' : rule === 'exponential' ? 'sharp' : 'clear' }];
  }
  const reasons: Reason[] = [];
  if (rule === 'exponential') reasons.push({ code: 'outvoted' });
  else if (rule === 'projection') reasons.push({ code: 'projection', kind });
  else reasons.push(likeness > 0.55 ? { code: 'crosstalk', likeness } : { code: 'overload' });
  if (unanswered >= 0.1 * total) reasons.push({ code: 'spurious', share: unanswered / total });
  answers.delete(NO_CLASS);
  const [label, count] = [...answers].sort((a, b) => b[1] - a[1])[0] ?? [NO_CLASS, 0];
  if (count >= 0.2 * total) reasons.push({ code: 'collapse', share: count / total, label });
  return reasons;
}
