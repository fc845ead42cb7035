import {
  Fault,
  layerOfPass,
  recallFrom,
  written,
  type Layer,
  type Vector,
} from '../../engine/index.ts';
import type { WorkspaceConventions } from '../../workspace/workspace.ts';
import { testOf, type CheckKind } from '../results.ts';
import { divisorOf, sameNumber } from '../working.ts';
import { bamOf, type Worksheet } from '../worksheet.ts';
import { calculator, type Calculation } from './calculation.ts';
import { combinations, costOf, offsetMistakes, thresholdMistakes } from './guesses.ts';
import {
  inRows,
  matrixArrangements,
  partOfPass,
  vectorArrangement,
  withoutNumbering,
  type Arrangement,
  type TypedRow,
  type WorkingFault,
} from './arrangement.ts';
import { conventionOf, mistakeGroups, type Mistake } from './mistakes.ts';

/** What the student has worked out: the weights, or one pass (from 0) of one recall. */
export type Target =
  | { readonly part: 'weights' }
  | {
      readonly part: 'net' | 'state';
      readonly kind: CheckKind;
      readonly index: number;
      readonly pass: number;
    };

/** Rows and columns are those of what was typed, from 0. */
export interface CheckedCell {
  readonly row: number;
  readonly col: number;
  readonly typed: number;
  readonly expected: number;
  readonly wrong: boolean;
}

export interface Comparison {
  /** Every number is right, though W may be transposed. */
  readonly right: boolean;
  /** The typed table; of a large one, the top left corner. */
  readonly cells: readonly (readonly CheckedCell[])[];
  readonly total: number;
  readonly wrong: number;
  /** The first of the wrong cells. */
  readonly examples: readonly CheckedCell[];
  /** The likeliest mistakes, which `wordMistakes` names without giving a value away. */
  readonly mistakes: readonly Mistake[];
  /** The conventions under which the numbers are right, where they differ in nothing else. */
  readonly switchTo: Partial<WorkspaceConventions> | null;
  /** Cells that are wrong even when the mistakes are allowed for. */
  readonly unexplained: number;
}

const SHOWN = { rows: 64, cols: 64, examples: 6 };

/** A guess is tried on about this many cells. */
const SAMPLE = 600;

/** Mistakes are tried two at a time only in a memory with fewer products than this. */
const SMALL_MEMORY = 20_000;

/** The right numbers of a target as they are written, W row by row, and for a pass its layer and net inputs. */
export function answerTo(
  worksheet: Worksheet,
  target: Target,
): { values: number[]; layer: Layer | null; net: number[] } {
  const network = bamOf(worksheet);
  const { notation } = worksheet;
  if (target.part === 'weights') {
    const weights: readonly Vector[] = network.weights ?? [];
    const values = notation.image.order.flatMap((i) => written(weights[i], notation.code));
    return { values, layer: null, net: [] };
  }
  const { side, probe } = testOf(worksheet, target.kind, target.index);
  const { steps } = recallFrom(network, side, probe);
  // Once the network has settled, its last two passes repeat.
  const step = steps[target.pass] ?? steps[steps.length - 2 + ((target.pass - steps.length) % 2)];
  const layer = layerOfPass(side, target.pass);
  const [net, state] = [step.net, network.neuron.signals(step.state)].map((values) =>
    written(values, notation[layer]),
  );
  return { values: target.part === 'net' ? net : state, layer, net };
}

interface Guess {
  readonly mistakes: readonly Mistake[];
  readonly arrangement: Arrangement;
  /** The cells of the sample that it does not explain. */
  readonly left: number;
  readonly cost: number;
}

/** The best guess's mistakes, with `either` for a place that the numbers do not tell. */
function placed(best: Guess, guesses: readonly Guess[]): Mistake[] {
  return best.mistakes.map((mistake, at) => {
    if (!('where' in mistake) || mistake.where === 'both') return mistake;
    const where = mistake.where === 'input' ? 'patterns' : 'input';
    const twin = JSON.stringify(best.mistakes.with(at, { ...mistake, where }));
    const fits = ({ left, mistakes }: Guess) =>
      left === best.left && JSON.stringify(mistakes) === twin;
    return guesses.some(fits) ? { ...mistake, where: 'either' } : mistake;
  });
}

/**
 * Marks a student's numbers, and finds the likeliest mistakes that would give them. A NaN is a wrong
 * number. Throws a `WorkingFault` if there are too few or too many.
 */
export function checkWorking(
  worksheet: Worksheet,
  target: Target,
  rows: readonly TypedRow[],
): Comparison {
  if (rows.length === 0) throw new Fault<WorkingFault>({ code: 'no-numbers' });
  const { pairs, notation } = worksheet;
  const { part } = target;
  const [n, k] = [pairs[0].image.length, pairs[0].code.length];
  const network = bamOf(worksheet);
  const { values, layer, net } = answerTo(worksheet, target);
  const bare = withoutNumbering(rows, values.length);
  const typed = part === 'weights' ? inRows(bare, n, k) : partOfPass(bare, values.length, part);
  const arrangements = layer
    ? [vectorArrangement(typed, notation[layer], layer === 'image')]
    : matrixArrangements(typed, n, k);
  const all = typed.flatMap((line, row) => line.values.map((value, col) => ({ row, col, value })));
  const misses = (cells: typeof all, { placeOf }: Arrangement, { valueAt, divisor }: Calculation) =>
    cells.filter(({ row, col, value }) => !sameNumber(value, valueAt(placeOf(row, col)), divisor));
  const right: Calculation = {
    valueAt: (place) => values[place],
    divisor: part === 'state' ? 1 : divisorOf(network),
  };

  // An odd stride visits every column of a matrix whose width is a power of two.
  const stride = Math.ceil(all.length / SAMPLE) | 1;
  const sample = layer || all.length <= SAMPLE ? all : all.filter((_, at) => at % stride === 0);
  const numbers = sample.map(({ value }) => value);
  const cost = (mistakes: Mistake[]) =>
    mistakes.reduce((sum, mistake) => sum + costOf(mistake, part, numbers), 0);
  const tried = (mistakes: Mistake[], calculation: Calculation) =>
    arrangements.map((arrangement): Guess => {
      const left = misses(sample, arrangement, calculation).length;
      return { mistakes, arrangement, left, cost: left + cost(mistakes) };
    });
  const cheapest = (guesses: Guess[]) => guesses.reduce((a, b) => (b.cost < a.cost ? b : a));
  const plain = cheapest(tried([], right));

  const test = target.part === 'weights' ? null : testOf(worksheet, target.kind, target.index);
  const calculate = calculator(worksheet, test && 'pass' in target ? { ...target, test } : null);
  function candidates(): Mistake[][] {
    const evidence = (layer ? all : []).map(({ row, col, value }) => ({
      typed: value,
      net: net[plain.arrangement.placeOf(row, col)],
    }));
    const groups = mistakeGroups(worksheet, part, test);
    if (test)
      groups.push(thresholdMistakes(part === 'state' ? evidence : [], network.neuron.threshold));
    const alone = part === 'net' ? offsetMistakes(evidence).map((mistake) => [mistake]) : [];
    return [...combinations(groups, pairs.length * n * k < SMALL_MEMORY ? 2 : 1), ...alone];
  }
  const guesses = [plain];
  let best = plain;
  const ranked = (plain.left > 0 ? candidates() : []).map((mistakes) => ({
    mistakes,
    cost: cost(mistakes),
  }));
  for (const { mistakes, cost: least } of ranked.sort((a, b) => a.cost - b.cost)) {
    if (least > best.cost) break;
    for (const guess of tried(mistakes, calculate(mistakes))) {
      // A guess must explain everything or, in a large table, nearly everything.
      if (guess.left > Math.min(sample.length / 15, plain.left / 4)) continue;
      guesses.push(guess);
      best = cheapest([best, guess]);
    }
  }
  const { arrangement } = best;

  const mark = ({ row, col, value }: (typeof all)[number]): CheckedCell => {
    const expected = values[arrangement.placeOf(row, col)] + 0;
    return { row, col, typed: value, expected, wrong: !sameNumber(value, expected, right.divisor) };
  };
  const wrong = misses(all, arrangement, right);
  const unexplained = (best === plain ? wrong : misses(all, arrangement, calculate(best.mistakes)))
    .length;
  const mistakes = placed(best, guesses);
  // A picture is the same in either numbering.
  const changes = mistakes
    .map(conventionOf)
    .filter((one) => one && !(arrangement.drawn && one.numbering));
  const onlyConventions =
    mistakes.length > 0 && changes.length === mistakes.length && unexplained === 0;
  return {
    right: wrong.length === 0,
    cells: typed
      .slice(0, SHOWN.rows)
      .map((line, row) =>
        line.values.slice(0, SHOWN.cols).map((value, col) => mark({ row, col, value })),
      ),
    total: all.length,
    wrong: wrong.length,
    examples: wrong.slice(0, SHOWN.examples).map(mark),
    mistakes: arrangement.transposed ? [{ kind: 'transposed' }, ...mistakes] : mistakes,
    switchTo: onlyConventions ? Object.assign({}, ...changes) : null,
    unexplained,
  };
}
