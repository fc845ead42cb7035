import {
  detailOf,
  Fault,
  NETWORKS,
  refuse,
  judge,
  nearerAnswer,
  weightsFault,
  type FaultDetail,
  type Model,
  type Network,
  type NetworkKind,
} from '../../engine/index.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { networkOf } from '../../workspace/models.ts';
import type { Problem, ProblemInput } from './problem.ts';
import { workedMaxnet, workedRecall, type WorkedRecall } from './worked.ts';

/** One network's answer to one input. */
export interface Answer {
  readonly input: ProblemInput;
  readonly recall: WorkedRecall;
  /** `null` for an input that was not made from a stored pair. */
  readonly correct: boolean | null;
  /** It ends on another pair, to which the input is nearer than to its own. That is not the network's mistake. */
  readonly nearer: boolean;
}

export interface SolvedNetwork {
  readonly network: Network;
  /** From each stored image, and then from each stored code if the network takes codes. */
  readonly stored: readonly Answer[];
  readonly tests: readonly Answer[];
}

export interface Solution {
  readonly problem: Problem;
  readonly networks: readonly SolvedNetwork[];
  /** MAXNET alone, which takes the Hamming network's place where activations are typed. */
  readonly maxnet: { readonly model: Model; readonly recall: WorkedRecall } | null;
  /** The chosen networks that cannot be worked out, such as one that lacks stored pairs. */
  readonly leftOut: readonly { readonly kind: NetworkKind; readonly fault: FaultDetail }[];
}

function answerOf({ pairs, notation }: Problem, network: Network, input: ProblemInput): Answer {
  const recall = workedRecall(network, input, notation);
  // Only a network with a code layer is asked for the code too.
  const question = { ...input, byImage: !network.sides.includes('code') };
  const outcome = judge(recall.ending, pairs, question);
  const nearer = nearerAnswer(recall.ending, pairs, question) !== null;
  return { input, recall, correct: outcome === 'neutral' ? null : outcome === 'hit', nearer };
}

const storedInputs = ({ pairs }: Problem) =>
  (['image', 'code'] as const).flatMap((side) =>
    pairs.map((pair, p) => ({ label: pairLabel(pairs, p), side, probe: pair[side], meant: [p] })),
  );

/** With no stored pairs a network takes its size from its weights, which may not be the inputs' size. */
export function networkFor({ pairs, notation }: Pick<Problem, 'pairs' | 'notation'>, model: Model) {
  const sizes = { image: notation.image.order.length, code: notation.code.order.length };
  const fault = model.weights && weightsFault(model.kind, model.weights, sizes);
  return fault ? refuse(fault) : networkOf(pairs, model);
}

interface SolveOptions {
  /** Checking the stored pairs is the long part. */
  readonly checkStored?: boolean;
  readonly progress?: (share: number) => void;
}

/** Works a problem on each of its networks. */
export function solve(
  problem: Problem,
  { checkStored = true, progress }: SolveOptions = {},
): Solution {
  const { models, tests, activations } = problem;
  const networks: SolvedNetwork[] = [];
  const leftOut: Solution['leftOut'][number][] = [];
  let maxnet: Solution['maxnet'] = null;
  for (const [done, model] of models.entries()) {
    try {
      if (activations && hasMaxnet(model)) {
        maxnet = { model, recall: workedMaxnet(activations, model) };
        continue;
      }
      const network = networkFor(problem, model);
      const taken = ({ side }: ProblemInput) => network.sides.includes(side);
      const stored = (checkStored ? storedInputs(problem) : []).filter(taken);
      networks.push({
        network,
        stored: stored.map((input, at) => {
          progress?.((done + at / stored.length) / models.length);
          return answerOf(problem, network, input);
        }),
        tests: tests.filter(taken).map((input) => answerOf(problem, network, input)),
      });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      leftOut.push({ kind: model.kind, fault: detailOf(error) });
    }
  }
  return { problem, networks, maxnet, leftOut };
}

export const hasMaxnet = ({ kind }: Model) => NETWORKS[kind].conventions.includes('epsilon');

/** Whether the problem is MAXNET and nothing else, which needs no patterns and no test inputs. */
export const isMaxnetOnly = ({ models, activations }: Problem) =>
  activations !== null && models.every(hasMaxnet);

/** How many answers can be judged, and how many of those are correct. */
export const scoreOf = (answers: readonly Answer[]) => ({
  total: answers.filter(({ correct }) => correct !== null).length,
  correct: answers.filter(({ correct }) => correct).length,
});
