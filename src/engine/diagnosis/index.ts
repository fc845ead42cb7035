import { buildNetwork, recallOf, type Network, type NetworkKind } from '../networks/index.ts';
import { modelFrom, unusualIn, withUsual } from '../networks/model.ts';
import type { LinkedNetwork, Run } from '../networks/network.ts';
import { judge, nearerAnswer, type Outcome } from '../outcome.ts';
import { OTHER_LAYER, type Ending, type Pair, type Vector } from '../types.ts';
import { sameVector } from '../vector.ts';
import type { Cause, Gap, Split } from './cause.ts';
import { endingCauses, maxnetCauses } from './ending-causes.ts';
import { inputCauses, surroundingsOf, type Surroundings } from './input-causes.ts';
import type { Question } from './question.ts';
import { followsVotes } from './split.ts';
import { explainStray, identicalCauses, weakestSplits } from './step-causes.ts';

export type * from './cause.ts';
export * from './question.ts';

export interface Diagnosis {
  readonly outcome: Outcome;
  /** The pair that the network rightly answered with, the input being nearer to it than to its source. */
  readonly nearer: number | null;
  readonly ending: Ending;
  /** Never empty. The root cause comes first, and the ending last. */
  readonly causes: readonly Cause[];
  /** The units that go wrong or, if none does, the first step's closest calls, where the pairs vote. */
  readonly splits: readonly Split[];
  /** Every pair, the nearest to the input first. */
  readonly gaps: readonly Gap[];
}

/** The conventions without which the recall would be a hit: any one of them, or else all together. */
function conventionCauses(network: Network, question: Question): Cause[] {
  const { memory } = network;
  const model = modelFrom(network);
  const unusual = unusualIn(model);
  const repairs = (names: typeof unusual) => {
    const recall = recallOf(buildNetwork(memory, withUsual(model, names)), question);
    return judge(recall, memory.pairs, question) === 'hit';
  };
  const names = [...unusual.map((name) => [name]), unusual].find(
    (set) => set.length > 0 && repairs(set),
  );
  return names ? [{ kind: 'convention', names }] : [];
}

/** The causes of a miss in a network with links, from the step at which it loses the pair. */
function strayCauses(run: Run<LinkedNetwork>, pair: number, ofInput: Cause[]) {
  const { network, result, side } = run;
  const ending = endingCauses(network, result);
  const stray = explainStray(run, pair);
  if (!stray) return { causes: [...ending, ...ofInput], splits: [] };
  const far = OTHER_LAYER[side];
  const isOwn = (state: Vector | null) => sameVector(state ?? [], network.memory.pairs[pair][far]);
  const drifted =
    network.sides.includes(far) && isOwn(result.steps[0].state) && !isOwn(result[far]);
  const causes = [
    ...stray.memoryCauses,
    // A later step fails on the pair's own pattern, so the input is not to blame.
    ...(stray.step === 0 ? ofInput : []),
    stray.cause,
    ...(drifted ? [{ kind: 'drift', layer: far, pair } as const] : []),
    ...ending,
  ];
  return { causes, splits: stray.splits };
}

type NetworkOf<Kind extends NetworkKind> = Extract<Network, { kind: Kind }>;

/** One recall, with what any network's explanation starts from. */
interface Case<N extends Network> extends Run<N>, Question {
  readonly around: Surroundings;
  /** For a hit: the pair that was reached. */
  readonly reached: Gap | null;
  /** For any other outcome: what in the input stands in the way. */
  readonly ofInput: Cause[];
}

interface Findings {
  readonly causes: readonly Cause[];
  readonly splits: readonly Split[];
}

function explainLinked(run: Case<Extract<Network, LinkedNetwork>>): Findings {
  const { network, result, around, reached, ofInput } = run;
  if (reached) {
    const splits = weakestSplits(run, reached.pair);
    const margin: Cause = { kind: 'margin', sweep: network.stepName === 'sweep', split: splits[0] };
    return { causes: followsVotes(network) ? [margin] : [], splits };
  }
  if (around.own && around.known > 0) return strayCauses(run, around.own.pair, ofInput);
  const causes = [...ofInput, ...endingCauses(network, result)];
  return { causes, splits: around.known > 0 ? weakestSplits(run, around.gaps[0].pair) : [] };
}

function explainHamming({
  network,
  result,
  reached,
  ofInput,
}: Case<NetworkOf<'hamming'>>): Findings {
  if (reached) return { causes: [], splits: [] };
  const twins = result.image ? identicalCauses(network.memory, 'image', result.matches[0]) : [];
  return { causes: [...maxnetCauses(network, result), ...twins, ...ofInput], splits: [] };
}

/** How each kind of network is explained. */
const EXPLAINERS: {
  [Kind in NetworkKind]: (run: Case<NetworkOf<Kind>>) => Findings;
} = { bam: explainLinked, hamming: explainHamming, hopfield: explainLinked };

/** The nearest of the pairs that a hit has ended on. Tied drawings of one class are a hit together. */
function reachedBy(
  result: Ending,
  pairs: readonly Pair[],
  question: Question,
  gaps: readonly Gap[],
) {
  const alone = question.meant.filter(
    (p) => judge(result, pairs, { ...question, meant: [p] }) === 'hit',
  );
  const ends = alone.length > 0 ? alone : result.matches;
  return gaps.find(({ pair }) => ends.includes(pair)) ?? gaps[0];
}

/** Why a network answers an input as it does. Its memory must hold a pair. */
export function diagnose(network: Network, question: Question): Diagnosis {
  const { pairs } = network.memory;
  const layer = question.side;
  const result = recallOf(network, question);
  const { verdict, matches, image, code } = result;
  const outcome = judge(result, pairs, question);
  const around = surroundingsOf(network.memory, question);
  const { gaps, own, competitor } = around;
  const reached = outcome === 'hit' ? reachedBy(result, pairs, question, gaps) : null;

  const first: Cause[] = [];
  if (reached) first.push({ kind: 'recalled', layer, own: reached, next: competitor });
  else if (own) first.push(...conventionCauses(network, question));
  const ofInput = reached ? [] : inputCauses(question, around, verdict === 'tie');
  if (ofInput.length === 0 && !own) ofInput.push({ kind: 'nearest', layer, nearest: gaps[0] });
  const explain = EXPLAINERS[network.kind] as (run: Case<Network>) => Findings;
  const { causes, splits } = explain({ ...question, network, result, around, reached, ofInput });

  return {
    outcome,
    nearer: nearerAnswer(result, pairs, question),
    ending: { verdict, matches, image, code },
    causes: [...first, ...causes],
    splits: splits.filter(({ shares }) => shares.length > 0),
    gaps,
  };
}
