import {
  isLinked,
  range,
  RULES,
  type Conventions,
  type Hamming,
  type LinkedNetwork,
} from '../../../engine/index.ts';
import { conventionWords } from '../../../i18n/en/conventions.ts';
import type { Formula } from '../../report/formula.ts';
import { activationFormula, sumOver, transposed } from '../../report/theory.ts';
import type { SolvedNetwork } from '../solve.ts';
import type { SolutionContext } from './context.ts';
import { MOST } from './limits.ts';

const NET = { base: 'net', sub: 'j' };

/** Σ xᵢwᵢⱼ, or the pairs' votes under a rule with no matrix. */
const weightedSum = ({ link }: LinkedNetwork, target: string) =>
  link.matrix
    ? sumOver('i', 'n', [
        { base: 'x', sub: 'i' },
        { base: 'w', sub: 'i,j' },
      ])
    : sumOver('p', 'm', [
        { base: 'v', sub: 'p' },
        { base: target, sub: 'p,j' },
      ]);

function writeActivation(context: SolutionContext, { neuron, rule }: LinkedNetwork): void {
  const { out, words, labWords, say, language } = context;
  const level = (state: number) => say.level(neuron.signal(state));
  const atThreshold = neuron.atThreshold === null ? null : level(neuron.atThreshold);
  out.lead(
    words.method.states(neuron.binary),
    neuron.binary && RULES[rule].learns && RULES[rule].off < 0 && words.method.bipolarWeights,
    neuron.threshold !== 0 && labWords.theory.threshold(say.number(neuron.threshold)),
    conventionWords(language).tieRule(neuron.threshold, atThreshold),
    words.method.activation(atThreshold === null),
  );
  out.formula(activationFormula(neuron, level));
}

const thresholdTerm = (layer: string, index: string, size: string): Formula => [
  '+ θ',
  sumOver(index, size, [{ base: layer, sub: index }]),
];

function writeTwoLayers(context: SolutionContext, network: LinkedNetwork): void {
  const { out, words } = context;
  const { bam } = words.method;
  const { memory, neuron, energy, link } = network;
  out.lead(bam.layers(memory.image.length, memory.code.length), bam.pass);
  out.formula([
    NET,
    '=',
    weightedSum(network, 't'),
    ',\u2003',
    { base: 'y', sub: 'j' },
    '= f(',
    NET,
    ').',
  ]);
  out.explain(
    !link.matrix && words.method.votes,
    energy ? bam.backTransposed : link.matrix ? bam.backOwn : bam.backVotes,
    bam.start,
  );
  writeActivation(context, network);
  out.explain(bam.stopping, !energy && words.method.mayCycle, !energy && words.method.noEnergy);
  if (!energy) return;
  const thresholds = [...thresholdTerm('x', 'i', 'n'), ...thresholdTerm('y', 'j', 'k')];
  out.lead(words.method.energy);
  out.formula(['E = −x W', transposed('y'), ...(neuron.threshold === 0 ? [] : thresholds), '.']);
}

/** The order of updates, if it is not 1, 2, 3… Every recall draws the same random orders. */
function ordersOf({ words, say }: SolutionContext, { network, stored, tests }: SolvedNetwork) {
  const recalls = [...stored, ...tests].map(({ recall }) => recall);
  const [longest] = recalls.sort((a, b) => b.stepCount - a.stepCount);
  const order = (at: number) => longest?.stepAt(at).order ?? [];
  const text = (at: number) => say.numbers(order(at).map((place) => place + 1));
  if (longest && network.conventions.update === 'random') {
    const sweeps = range(Math.min(longest.stepCount, MOST.storedSteps));
    return words.method.hopfield.orders(sweeps.map(text).join('; '));
  }
  return order(0).some((place, at) => place !== at) && words.method.hopfield.order(text(0));
}

function writeOneLayer(context: SolutionContext, solved: SolvedNetwork, network: LinkedNetwork) {
  const { out, words } = context;
  const { hopfield } = words.method;
  const { memory, neuron, energy, link } = network;
  const { external, update } = network.conventions;
  const outside = external ? ['+', { base: 'I', sub: 'j' }] : [];
  out.lead(hopfield.layer(memory.image.length), external && hopfield.external, hopfield.net);
  out.formula([
    NET,
    '=',
    weightedSum(network, 's'),
    ...outside,
    ',\u2003',
    { base: 'x', sub: 'j' },
    '= f(',
    NET,
    ').',
  ]);
  out.explain(!link.matrix && words.method.votes);
  writeActivation(context, network);
  out.explain(
    hopfield.updates[update],
    ordersOf(context, solved),
    hopfield.stopping,
    update !== 'random' && (update === 'synchronous' || !energy) && words.method.mayCycle,
    !energy && (link.matrix ? hopfield.noEnergy : words.method.noEnergy),
  );
  if (!energy) return;
  out.lead(words.method.energy);
  out.formula([
    'E = −',
    { over: '1', under: '2' },
    'x W',
    transposed('x'),
    ...(neuron.threshold === 0 ? [] : thresholdTerm('x', 'i', 'n')),
    ...(external ? ['− I', transposed('x')] : []),
    '.',
  ]);
}

/** MAXNET, as a second layer or alone. */
export function writeMaxnetMethod(
  { out, words, say }: SolutionContext,
  { epsilon, clip, stop }: { epsilon: number } & Partial<Pick<Conventions, 'clip' | 'stop'>>,
): void {
  const { maxnet } = words.method;
  const output = { base: 'y', sub: 'j' };
  const others = { from: 'q ≠ j', to: 'm', sum: [{ base: 'y', sub: 'q' }] };
  out.lead(maxnet.weights(say.number(epsilon)), maxnet.iteration);
  out.formula([NET, '=', output, '− ε', others, ',\u2003', output, '= max(', NET, ', 0).']);
  out.explain(
    typeof clip === 'number' && maxnet.clip(say.number(clip)),
    maxnet.stopping,
    stop === 'unchanged' && maxnet.oneMore,
  );
}

function writeScoring(context: SolutionContext, network: Hamming): void {
  const { out, words, labWords, problem } = context;
  const { hamming } = words.method;
  const { memory, conventions, epsilon, bias } = network;
  const n = memory.image.length;
  const products = [
    { base: 'x', sub: 'i' },
    { base: 'w', sub: 'i,j' },
  ];
  out.lead(hamming.layers(n, memory.pairs.length), hamming.score);
  out.formula([NET, '=', sumOver('i', 'n', products), '+ b.']);
  out.explain(
    conventions.gain === 0.5 && bias === n / 2 && hamming.counts,
    problem.notation.binary && labWords.comparisons.hamming.bipolar,
    hamming.second,
  );
  writeMaxnetMethod(context, { ...conventions, epsilon });
}

/** A network's first section: its formulas, under the chosen conventions. */
export function writeMethod(context: SolutionContext, solved: SolvedNetwork): void {
  const { network } = solved;
  context.out.section(context.titled(network, context.words.method.title));
  if (!isLinked(network)) writeScoring(context, network);
  else if (network.sides.includes('code')) writeTwoLayers(context, network);
  else writeOneLayer(context, solved, network);
}
