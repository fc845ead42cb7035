import { distance, range } from '../../../engine/index.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { drawTiles } from '../../report/drawing.ts';
import { LONGEST_SHOWN } from '../../wording.ts';
import type { ProblemInput } from '../problem.ts';
import type { SolutionContext } from './context.ts';
import { MOST } from './limits.ts';

function writePatterns({
  out,
  words,
  labWords,
  say,
  problem,
  networks,
  pictured,
}: SolutionContext) {
  const { grid, pairs, notation } = problem;
  const { statement, columns } = words;
  const withCodes = networks.some(({ network }) => network.sides.includes('code'));
  const shown = pairs.slice(0, MOST.patterns);
  const n = notation.image.order.length;
  out.explain(
    statement.patterns(pairs.length, n, out.cite('table')),
    withCodes && statement.codes(notation.code.order.length),
    pictured && statement.grid(grid.rows, grid.cols, out.cite('figure')),
    pictured && statement.read(notation.byRows, notation.binary),
    grid.depth > 1 && labWords.patterns.depth(grid.depth),
    shown.length < pairs.length && statement.firstPatterns(shown.length),
  );
  out.table(statement.patternsTable, {
    head: [columns.pattern, columns.vector, ...(withCodes ? [labWords.columns.code] : [])],
    widths: [30, 105, ...(withCodes ? [45] : [])],
    groups: shown.map(({ image, code }, p) => ({
      name: pairLabel(pairs, p),
      rows: [[say.vector('image', image), ...(withCodes ? [say.vector('code', code)] : [])]],
    })),
  });
  if (!pictured) return;
  const tiles = shown.map(({ image }, p) => ({ title: pairLabel(pairs, p), image }));
  out.figure(statement.patternsTable, drawTiles(grid, tiles));
}

/** The stored patterns that are nearest to an input, with their Hamming distance. */
function nearestTo({ say, problem: { pairs } }: SolutionContext, { side, probe }: ProblemInput) {
  const distances = pairs.map((pair) => distance(pair[side], probe));
  const least = Math.min(...distances);
  return [say.names(range(pairs.length).filter((p) => distances[p] === least)), say.number(least)];
}

function writeTestInputs(context: SolutionContext): void {
  const { out, words, say, problem } = context;
  const { statement, columns } = words;
  const { pairs, tests } = problem;
  const measured = pairs.length > 0;
  out.explain(
    statement.tests(tests.length, out.cite('table')),
    measured && statement.distance,
    tests.some(({ probe }) => Array.from(probe).includes(0)) && statement.unknown(measured),
  );
  out.table(statement.testsTable, {
    head: [columns.input, columns.vector, ...(measured ? [columns.nearest, columns.distance] : [])],
    widths: [30, 90, ...(measured ? [32, 26] : [])],
    groups: tests.map((test) => ({
      name: test.side === 'code' ? words.codeInput(test.label) : test.label,
      rows: [[say.input(test.side, test.probe), ...(measured ? nearestTo(context, test) : [])]],
    })),
  });
}

/** The first section: what is given. */
export function writeStatement(context: SolutionContext): void {
  const { out, words, labWords, problem, networks, maxnet } = context;
  const { statement } = words;
  const { pairs, tests, notation } = problem;
  const used = networks.map(({ network }) => labWords.comparisons.subjects[network.kind]);
  out.section(statement.title);
  out.explain(
    statement.networks(maxnet ? [...used, 'MAXNET'] : used),
    networks.length > 0 && pairs.length === 0 && statement.noPatterns,
    statement.rounded,
    networks.length > 0 && notation.image.order.length > LONGEST_SHOWN && statement.longVectors,
    statement.appendix,
  );
  if (networks.length === 0) return;
  if (pairs.length > 0) writePatterns(context);
  if (tests.length > 0) writeTestInputs(context);
}
