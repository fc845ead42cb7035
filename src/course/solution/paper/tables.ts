import { range } from '../../../engine/index.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import type { RowGroup, TableContent } from '../../report/document.ts';
import type { Answer } from '../solve.ts';
import { termCount } from '../wording.ts';
import type { WorkedRecall, WorkedStep } from '../worked.ts';
import type { SolutionContext } from './context.ts';
import { MOST } from './limits.ts';

/** A row for each step: its name, net inputs, state and energy. Past `most`, the first ones and the last. */
function stepRows({ say }: SolutionContext, recall: WorkedRecall, most: number): string[][] {
  const { stepCount, stepAt } = recall;
  function row(at: number): string[] {
    const step = stepAt(at);
    const energy = step.energy === null ? [] : [say.number(step.energy)];
    return [say.step(step), say.numbers(step.net), say.state(step), ...energy];
  }
  if (stepCount <= most) return range(stepCount).map(row);
  const last = row(stepCount - 1);
  return [...range(most - 2).map(row), last.map(() => '…'), last];
}

function stepColumns({ words: { columns } }: SolutionContext, recall: WorkedRecall) {
  const state = recall.stepAt(0).layer === 'pairs' ? columns.outputs : columns.state;
  const hasEnergy = recall.startEnergy !== null;
  return {
    head: [columns.step, columns.nets, state, ...(hasEnergy ? ['E'] : [])],
    widths: [28, 66, 66, ...(hasEnergy ? [19] : [])],
  };
}

export function stepsTable(
  context: SolutionContext,
  recall: WorkedRecall,
  most: number,
): TableContent {
  const rows = stepRows(context, recall, most);
  return {
    ...stepColumns(context, recall),
    groups: rows.map(([name, ...cells]) => ({ name, rows: [cells] })),
  };
}

/** The steps of several recalls, each under its input's label. */
export function recallsTable(context: SolutionContext, answers: readonly Answer[], most: number) {
  const { head, widths } = stepColumns(context, answers[0].recall);
  return {
    head: [context.words.columns.input, ...head],
    widths: [22, ...widths],
    groups: answers.map(({ input, recall }) => ({
      name: input.label,
      rows: stepRows(context, recall, most),
    })),
  };
}

/** A step's neurons in the order of their updates. */
const placesOf = ({ order, net, sumAt }: WorkedStep) => (sumAt ? (order ?? range(net.length)) : []);

const termsIn = (step: WorkedStep) => (step.sumAt ? termCount(step.sumAt(0)) : 0);

/** The neurons whose sums are shown, step by step. */
type ShownSums = readonly { readonly step: WorkedStep; readonly places: readonly number[] }[];

/** Every sum of a recall; `null` if a table has no room for them all. */
function allSums({ stepCount, stepAt }: WorkedRecall): ShownSums | null {
  const shown = [];
  let [rows, terms] = [0, 0];
  for (let at = 0; at < stepCount; at++) {
    const step = stepAt(at);
    const places = placesOf(step);
    rows += places.length;
    terms += places.length * termsIn(step);
    if (rows > MOST.sums || terms > MOST.terms) return null;
    shown.push({ step, places });
  }
  return shown;
}

/** The sums of the first neurons that change. */
function firstSums({ stepCount, stepAt }: WorkedRecall): ShownSums {
  const shown = [];
  let room: number = MOST.someTerms;
  for (let at = 0; at < stepCount && room > 0; at++) {
    const step = stepAt(at);
    // A row takes a line, however few terms it has.
    const cost = Math.max(10, termsIn(step));
    const changed = placesOf(step).filter((place) => step.state[place] !== step.before?.[place]);
    const places = changed.slice(0, Math.ceil(room / cost));
    room -= places.length * cost;
    shown.push({ step, places });
  }
  return shown;
}

export function sumsToShow(recall: WorkedRecall, detailed: boolean) {
  const all = detailed ? allSums(recall) : null;
  return { whole: all !== null, steps: all ?? firstSums(recall) };
}

export function sumsTable(
  { words: { columns }, say, problem }: SolutionContext,
  shown: ReturnType<typeof sumsToShow>,
  divisor: number,
): TableContent {
  const [{ step: first }] = shown.steps;
  const ofPairs = first.layer === 'pairs';
  const neuron = (place: number) =>
    first.name === 'scores' ? pairLabel(problem.pairs, place) : String(place + 1);
  const groups = shown.steps.map(({ step, places }): RowGroup => ({
    name: say.step(step),
    rows: places.map((place) => [
      neuron(place),
      step.sumAt ? say.sum(step.sumAt(place), divisor) : '',
      say.number(step.net[place]),
      (ofPairs ? say.number : say.level)(step.state[place]),
    ]),
  }));
  return {
    head: [
      columns.step,
      columns.neuron,
      columns.sum,
      'net',
      ofPairs ? columns.output : columns.newState,
    ],
    widths: [26, 20, 93, 19, 19],
    groups: groups.filter(({ rows }) => rows.length > 0),
    parted: true,
  };
}

/** "The stored pattern “A” (correct)" */
export function resultText({ words, say }: SolutionContext, answer: Answer): string {
  const { recall, correct, nearer } = answer;
  const remark = nearer ? words.nearer : correct ? words.correct : words.incorrect;
  return correct === null ? say.ending(recall) : `${say.ending(recall)} (${remark})`;
}
