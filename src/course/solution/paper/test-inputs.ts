import { carriers, fromWritten, isLinked, range, sameVector } from '../../../engine/index.ts';
import { capitalised } from '../../../i18n/grammar.ts';
import { withSymbols } from '../../report/composer.ts';
import { drawTiles, type Tile } from '../../report/drawing.ts';
import type { Answer, SolvedNetwork } from '../solve.ts';
import type { WorkedRecall, WorkedStep } from '../worked.ts';
import { weightDivisor, type SolutionContext } from './context.ts';
import { MOST } from './limits.ts';
import { resultText, stepsTable, sumsTable, sumsToShow } from './tables.ts';

/** The pictures of a recall, besides its input and its result. */
const MOST_TILES = 4;

/** A step's state in the engine's order, as ±1. */
export function engineState(
  { problem: { notation } }: SolutionContext,
  { layer, state }: WorkedStep,
) {
  const values = fromWritten(state, notation[layer === 'code' ? 'code' : 'image']);
  return notation.binary ? values.map((value) => value || -1) : values;
}

/** The tables of a recall's sums and of its steps. `title` gives their captions. */
export function writeSteps(
  context: SolutionContext,
  recall: WorkedRecall,
  title: (table: 'sums' | 'steps') => string,
  divisor = 1,
): void {
  const { out, words, problem } = context;
  const detailed = problem.tests.length <= MOST.detailedTests;
  const mostSteps = detailed ? MOST.testSteps : MOST.storedSteps;
  const sums = sumsToShow(recall, detailed);
  const table = sumsTable(context, sums, divisor);
  if (table.groups.length > 0) {
    out.lead(words.tests[sums.whole ? 'allSums' : 'someSums'](out.cite('table')));
    out.table(title('sums'), table);
  }
  out.lead(
    words.tests.seeSteps(out.cite('table'), recall.startEnergy !== null),
    recall.stepCount > mostSteps && words.tests.someSteps,
  );
  out.table(title('steps'), stepsTable(context, recall, mostSteps));
}

/** The input, the image after each early step that changes it, and the result. */
function tilesOf(context: SolutionContext, { input, recall }: Answer): Tile[] {
  const { words, say, problem } = context;
  const against = problem.pairs[input.meant[0]]?.image;
  const changes = range(Math.min(recall.stepCount, 2 * MOST_TILES + 2))
    .map(recall.stepAt)
    .filter(({ layer, state, before }) => layer === 'image' && !sameVector(state, before ?? []))
    .map((step) => ({ title: say.step(step), image: engineState(context, step) }));
  const { image } = recall.ending;
  const between = changes.filter((tile) => !sameVector(tile.image, image ?? []));
  return [
    ...(input.side === 'image'
      ? [{ title: words.columns.input, image: input.probe, against }]
      : []),
    ...between.slice(0, MOST_TILES),
    ...(image ? [{ title: words.columns.result, image }] : []),
  ];
}

/** What the first step gives, where it updates a whole layer at once: the answer of a one-pass associator. */
function firstStep(context: SolutionContext, { recall }: Answer) {
  const { words, say, problem } = context;
  const step = recall.stepAt(0);
  if (step.layer === 'pairs' || step.order || recall.stepCount === 1) return null;
  const owners = carriers(problem.pairs, engineState(context, step), step.layer);
  const known = owners.length > 0 && words.tests.storedAs[step.layer](say.names(owners));
  return words.tests.first(step.name === 'pass' ? 'pass' : 'sweep', say.state(step), known);
}

/** A BAM's first pass, where the layer does not stay so. For a one-pass associator it is the answer. */
export function changedFirstPass(context: SolutionContext, answer: Answer): string | null {
  const step = answer.recall.stepAt(0);
  if (step.name !== 'pass' || step.layer === 'pairs') return null;
  const final = answer.recall.ending[step.layer];
  return final && sameVector(final, engineState(context, step)) ? null : firstStep(context, answer);
}

/** "After 2 sweeps the network stops at x = (…)." */
export function lastStep({ words, say }: SolutionContext, recall: WorkedRecall) {
  const { verdict, image, code } = recall.ending;
  const step = recall.stepAt(recall.stepCount - 1);
  if (verdict === 'cycle') return recall.period ? words.tests.repeats(say.step(step)) : null;
  if (step.name === 'scores' || step.name === 'activations') return words.tests.noIterations;
  const steps = words.steps.counts[step.name](step.number);
  if (step.layer === 'pairs' || !image)
    return words.tests.stops(steps, `y\u00a0=\u00a0${say.state(step)}`);
  const codeLayer =
    step.name === 'pass' && code ? `, y\u00a0=\u00a0${say.vector('code', code)}` : '';
  return words.tests.stops(steps, `x\u00a0=\u00a0${say.vector('image', image)}${codeLayer}`);
}

function writeTest(context: SolutionContext, { network }: SolvedNetwork, answer: Answer): void {
  const { out, words, say, grammar, problem, pictured } = context;
  const { input, recall } = answer;
  const name = grammar.quote(input.label);
  const drawn = pictured && problem.tests.indexOf(input) < MOST.detailedTests;
  const tiles = drawn ? tilesOf(context, answer) : [];
  out.subsection(words.tests.heading(name));
  out.say(
    words.tests.input[input.side](say.input(input.side, input.probe)),
    input.startCode && isLinked(network) && network.sides.includes('code')
      ? words.tests.startCode(say.input('code', input.startCode))
      : null,
    input.meant.length > 0 && words.tests.madeFrom(say.names(input.meant)),
    recall.startEnergy !== null && withSymbols(words.tests.energy(say.number(recall.startEnergy))),
  );
  const title = (table: 'sums' | 'steps') => context.titled(network, words.tests[table](name));
  writeSteps(context, recall, title, weightDivisor(network));
  out.say(
    firstStep(context, answer),
    lastStep(context, recall),
    words.tests.result(resultText(context, answer)),
    tiles.length > 0 && withSymbols(words.tests.seeFigure(out.cite('figure'))),
    tiles[0]?.against && words.tests.crossed,
  );
  if (tiles.length === 0) return;
  out.figure(context.titled(network, words.tests.figure(name)), drawTiles(problem.grid, tiles));
}

/** Each test input, step by step. */
export function writeTests(context: SolutionContext, solved: SolvedNetwork): void {
  if (solved.tests.length === 0) return;
  context.out.section(context.titled(solved.network, context.words.tests.title));
  for (const answer of solved.tests) writeTest(context, solved, answer);
}

/** Every network's answer to every test input, where there are several answers to compare. */
export function writeResults(context: SolutionContext): void {
  const { out, words, labWords, problem, networks } = context;
  if (networks.flatMap(({ tests }) => tests).length < 2) return;
  out.section(words.results.title);
  out.lead(words.results.text(out.cite('table')));
  out.table(words.results.table, {
    head: [
      words.columns.input,
      ...networks.map(({ network }) => labWords.comparisons.names[network.kind]),
    ],
    widths: [30, ...networks.map(() => 145 / networks.length)],
    groups: problem.tests.map((test) => {
      const answers = networks.map(({ tests }) => tests.find(({ input }) => input === test));
      const texts = answers.map((answer) => {
        if (!answer) return '—';
        const result = capitalised(resultText(context, answer));
        const first = changedFirstPass(context, answer);
        return first ? `${result}. ${first}` : result;
      });
      return { name: test.label, rows: [texts] };
    }),
  });
}
