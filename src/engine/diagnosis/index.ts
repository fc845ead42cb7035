import { OTHER_LAYER } from '../networks/bam.ts';
import { recallFrom, type Network } from '../networks/index.ts';
import { outcomeOf, type Outcome } from '../outcome.ts';
import type { Ending, Vector } from '../types.ts';
import { sameVector } from '../vector.ts';
import type { Cause, Gap, Split } from './cause.ts';
import { endingCauses } from './ending-causes.ts';
import { inputCauses, surroundingsOf } from './input-causes.ts';
import type { Question } from './question.ts';
import { explainStray, identicalCauses, weakestSplits } from './step-causes.ts';

export type * from './cause.ts';
export * from './question.ts';

export interface Diagnosis {
  readonly outcome: Outcome;
  readonly ending: Ending;
  /** Never empty. The root cause comes first, and the ending last. */
  readonly causes: readonly Cause[];
  /** The units that go wrong or, if none does, the first step's closest calls. Hamming has none. */
  readonly splits: readonly Split[];
  /** Every pair, the nearest to the input first. */
  readonly gaps: readonly Gap[];
}

/** Why a network answers an input as it does. */
export function diagnose(network: Network, question: Question): Diagnosis {
  const { memory } = network;
  const layer = question.side;
  const recall = recallFrom(network, layer, question.probe);
  const { verdict, matches, image, code } = recall;
  const outcome = outcomeOf(recall, memory.pairs, question.meant);
  const around = surroundingsOf(memory, question);
  const { gaps, own, rival } = around;
  const answer = (causes: Cause[], splits: Split[] = []): Diagnosis => ({
    outcome,
    ending: { verdict, matches, image, code },
    causes,
    splits,
    gaps,
  });

  if (outcome === 'hit') {
    const reached = gaps.find(
      ({ pair }) => matches.includes(pair) && question.meant.includes(pair),
    );
    const gap = reached ?? gaps[0];
    const recalled: Cause = { kind: 'recalled', layer, own: gap, next: rival };
    if (network.kind === 'hamming') return answer([recalled]);
    const splits = weakestSplits({ ...question, network, result: recall }, gap.pair);
    const sweep = network.kind === 'hopfield';
    return answer([recalled, { kind: 'margin', sweep, split: splits[0] }], splits);
  }

  const ofInput = inputCauses(question, around, verdict === 'tie');
  if (ofInput.length === 0 && !own) ofInput.push({ kind: 'nearest', layer, nearest: gaps[0] });
  if (network.kind === 'hamming') {
    const [first] = matches;
    const alike = matches.every((p) => sameVector(memory.image.rows[p], memory.image.rows[first]));
    return answer([...(alike ? identicalCauses(memory, 'image', first) : []), ...ofInput]);
  }

  const run = { ...question, network, result: recall };
  const ending = endingCauses(network, recall);
  if (around.known === 0) return answer([...ofInput, ...ending]);
  if (!own) return answer([...ofInput, ...ending], weakestSplits(run, gaps[0].pair));

  const stray = explainStray(run, own.pair);
  if (!stray) return answer([...ending, ...ofInput]);
  const far = OTHER_LAYER[layer];
  const isOwn = (state: Vector | null) => sameVector(state ?? [], memory.pairs[own.pair][far]);
  const drifted = network.kind === 'bam' && isOwn(recall.steps[0].state) && !isOwn(recall[far]);
  return answer(
    [
      ...stray.memoryCauses,
      // A later step fails on the pair's own pattern, so the input is not to blame.
      ...(stray.step === 0 ? ofInput : []),
      stray.cause,
      ...(drifted ? [{ kind: 'drift', layer: far, pair: own.pair } as const] : []),
      ...ending,
    ],
    stray.splits,
  );
}
