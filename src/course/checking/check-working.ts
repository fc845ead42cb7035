import { Fault } from '../../engine/index.ts';
import type { WorkspaceConventions } from '../../workspace/workspace.ts';
import {
  arrangementsOf,
  type Arrangement,
  type TypedRow,
  type WorkingFault,
} from './arrangement.ts';
import { calculator } from './calculation.ts';
import { candidates, costOf } from './guesses.ts';
import { conventionOf, type Mistake } from './mistakes.ts';
import { answerTo, type Calculation, type Question } from './question.ts';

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
  /** The numbers are the states of neurons that are on or off. */
  readonly areSigns: boolean;
}

const SHOWN = { rows: 64, cols: 64, examples: 6 };

/** A guess is tried on about this many cells. */
const SAMPLE = 600;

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
export function checkWorking(question: Question, rows: readonly TypedRow[]): Comparison {
  if (rows.length === 0) throw new Fault<WorkingFault>({ code: 'no-numbers' });
  const right = answerTo(question);
  const { typed, arrangements } = arrangementsOf(rows, question, right);
  const all = typed.flatMap((line, row) => line.values.map((value, col) => ({ row, col, value })));
  const misses = (
    cells: typeof all,
    { placeOf }: Arrangement,
    { values, tolerance }: Calculation,
  ) =>
    cells.filter(
      ({ row, col, value }) => !(Math.abs(value - values[placeOf(row, col)]) < tolerance),
    );

  // An odd stride visits every column of a matrix whose width is a power of two.
  const stride = Math.ceil(all.length / SAMPLE) | 1;
  const sample =
    right.step || all.length <= SAMPLE ? all : all.filter((_, at) => at % stride === 0);
  const areSigns = question.part === 'state' && right.step?.layer !== 'pairs';
  const signs = areSigns ? all.map(({ value }) => value) : null;
  const cost = (mistakes: Mistake[]) => mistakes.reduce((sum, one) => sum + costOf(one, signs), 0);
  const tried = (mistakes: Mistake[], calculation: Calculation) =>
    arrangements.map((arrangement): Guess => {
      const left = misses(sample, arrangement, calculation).length;
      return { mistakes, arrangement, left, cost: left + cost(mistakes) };
    });
  const cheapest = (guesses: Guess[]) => guesses.reduce((a, b) => (b.cost < a.cost ? b : a));
  const plain = cheapest(tried([], right));

  const byPlace: number[] = [];
  for (const { row, col, value } of right.step ? all : []) {
    byPlace[arrangements[0].placeOf(row, col)] = value;
  }
  const ranked = (plain.left > 0 ? candidates(question, right.step, byPlace) : [])
    .map((mistakes) => ({ mistakes, least: cost(mistakes) }))
    .sort((a, b) => a.least - b.least);
  const calculate = calculator(question);
  const guesses = [plain];
  let best = plain;
  for (const { mistakes, least } of ranked) {
    if (least > best.cost) break;
    for (const guess of tried(mistakes, calculate(mistakes))) {
      // A guess must explain everything or, in a large table, nearly everything.
      if (guess.left > Math.min(sample.length / 15, plain.left / 4)) continue;
      guesses.push(guess);
      best = cheapest([best, guess]);
    }
  }
  const { arrangement } = best;

  const mark = (cell: (typeof all)[number]): CheckedCell => {
    const { row, col, value } = cell;
    const expected = right.values[arrangement.placeOf(row, col)] + 0;
    return {
      row,
      col,
      typed: value,
      expected,
      wrong: misses([cell], arrangement, right).length > 0,
    };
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
    areSigns,
  };
}
