import type { Solution, SolvedNetwork } from '../../../course/solution/solve.ts';
import { allSteps, workedWeights } from '../../../course/solution/worked.ts';
import {
  isLinked,
  RULES,
  written,
  type Layer,
  type LinkedNetwork,
  type Network,
  type Vector,
} from '../../../engine/index.ts';
import { commonWords } from '../../../i18n/en/common.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { solutionWords } from '../../../i18n/en/solution.ts';
import type { Language } from '../../../i18n/language.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { MOST_PRINTED } from '../script.ts';

/** A matrix of a script, with its values aligned. They are `null` where an appendix leaves them out. */
export type ScriptMatrix = readonly (readonly string[])[] | null;

function aligned(rows: readonly Vector[], inAppendix: boolean): ScriptMatrix {
  if (inAppendix && rows.length * (rows[0]?.length ?? 0) > MOST_PRINTED) return null;
  const texts = rows.map((row) => Array.from(row, String));
  const width = texts.flat().reduce((most, { length }) => Math.max(most, length), 1);
  return texts.map((row) => row.map((text) => text.padStart(width)));
}

/** A weight matrix is printed in columns of this width, so that it is no wider than it has to be. */
export function printedWidth(rows: readonly Vector[]): number {
  let [least, most, decimals] = [0, 0, 0];
  for (const row of rows) {
    for (let j = 0; j < row.length; j++) {
      least = Math.min(least, row[j]);
      most = Math.max(most, row[j]);
      if (!Number.isInteger(row[j])) decimals = '.0000'.length;
    }
  }
  return Math.max(String(Math.floor(least)).length, String(Math.ceil(most)).length) + decimals;
}

/** The line that a network's output starts with, in any language. */
export const outputTitle = ({ kind }: Network) => commonWords('en').networks[kind];

/**
 * The neurons of each sweep in turn, as they are numbered; `null` for 1, 2, 3… No other language has
 * our generator, so random orders are written out, as many as the longest recall takes.
 */
function sweepOrders({ network, stored, tests }: SolvedNetwork): number[][] | null {
  const recalls = [...stored, ...tests].map(({ recall }) => recall);
  const [longest] = recalls.sort((a, b) => b.stepCount - a.stepCount);
  if (!longest) return null;
  const steps = network.conventions.update === 'random' ? allSteps(longest) : [longest.stepAt(0)];
  const orders = steps.map(({ order }) => (order ?? []).map((place) => place + 1));
  return orders.every((order) => order.every((number, at) => number === at + 1)) ? null : orders;
}

/** The number of steps at which the app gave a recall up, if it gave any up. */
const stepLimitOf = ({ stored, tests }: SolvedNetwork) =>
  [...stored, ...tests].find(({ recall }) => recall.ending.verdict === 'cycle' && !recall.period)
    ?.recall.stepCount;

/** What both scripts of a worked solution are filled with. */
export function scriptPlan(solution: Solution, language: Language, inAppendix: boolean) {
  const { problem, networks, maxnet } = solution;
  const { pairs, notation } = problem;
  const { names } = reportWords(language).comparisons;
  const matrix = (layer: Layer, vectors: readonly Vector[]) =>
    aligned(
      vectors.map((vector) => written(vector, notation[layer])),
      inAppendix,
    );
  const k = notation.code.order.length;
  const [images, codes] = (['image', 'code'] as const).map((layer) =>
    problem.tests.filter(({ side }) => side === layer),
  );
  const withCodes = networks.some(({ network }) => network.sides.includes('code'));
  const noCode = Array<number>(k).fill(0);

  const sections = networks.map((solved) => {
    const { network } = solved;
    const weights = workedWeights(network, notation);
    const isGiven = isLinked(network) && !RULES[network.rule].learns;
    const orders = sweepOrders(solved);
    return {
      network,
      comment: names[network.kind],
      title: outputTitle(network),
      /** `null` under a rule with no matrix. */
      width: weights && printedWidth(weights.rows),
      given: isGiven && weights ? aligned(weights.rows, inAppendix) : null,
      orders: orders && { rows: aligned(orders, inAppendix) },
      limit: stepLimitOf(solved),
    };
  });

  return {
    words: { ...reportWords(language).script, ...solutionWords(language).script },
    title: solutionWords(language).cover.title,
    size: { m: pairs.length, n: notation.image.order.length, k },
    withCodes,
    names: pairs.map((_, p) => pairLabel(pairs, p)),
    S: matrix(
      'image',
      pairs.map(({ image }) => image),
    ),
    T: matrix(
      'code',
      pairs.map(({ code }) => code),
    ),
    tests: images.map(({ label }) => label),
    X: matrix(
      'image',
      images.map(({ probe }) => probe),
    ),
    codeTests: codes.map(({ label }) => label),
    Y: matrix(
      'code',
      codes.map(({ probe }) => probe),
    ),
    hasStartCodes: withCodes && images.some(({ startCode }) => startCode),
    C: matrix(
      'code',
      images.map(({ startCode }) => startCode ?? noCode),
    ),
    /** The BAM and the Hopfield network have the same neurons. */
    neuron: networks.map(({ network }) => network).find(isLinked)?.neuron,
    sections,
    maxnet: maxnet && {
      activations: Array.from(maxnet.recall.stepAt(0).net),
      conventions: maxnet.model,
    },
  };
}

export type ScriptPlan = ReturnType<typeof scriptPlan>;

export type Section<Kind extends Network = Network> = ScriptPlan['sections'][number] & {
  readonly network: Kind;
};

export type LinkedSection = Section<Extract<Network, LinkedNetwork>>;

/** What follows Hebb's product. */
export const scaleOf = ({ conventions }: LinkedNetwork) =>
  ({ none: '', pixels: ' / n', pairs: ' / m' })[conventions.scale];
