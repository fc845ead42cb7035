import type { Appendix } from '../../../course/report/report.ts';
import type { Answer, Solution } from '../../../course/solution/solve.ts';
import { workedWeights, type WorkedRecall } from '../../../course/solution/worked.ts';
import type { Language } from '../../../i18n/language.ts';
import { oneLine } from '../../literals.ts';
import { show, startOfOutput } from '../script.ts';
import { solutionListing } from './matlab.ts';
import { outputTitle, printedWidth } from './plan.ts';

function* stepLines({ startEnergy, stepCount, stepAt }: WorkedRecall): Generator<string> {
  if (startEnergy !== null) yield `E = ${show([startEnergy])}`;
  for (let at = 0; at < stepCount; at++) {
    const { number, net, state, energy } = stepAt(at);
    yield `${number}: net = [${show(net)}] -> [${show(state)}]${energy === null ? '' : `, E = ${show([energy])}`}`;
  }
}

/** The recalls from images, then those from codes, each under the name of its matrix in the script. */
function* recallLines(answers: readonly Answer[], matrices: Record<'image' | 'code', string>) {
  for (const side of ['image', 'code'] as const) {
    for (const { input, recall } of answers.filter((answer) => answer.input.side === side)) {
      yield `\n${matrices[side]}: ${oneLine(input.label)}`;
      yield* stepLines(recall);
    }
  }
}

/** What both scripts print, line by line. `npm run test:scripts` holds the three to each other. */
export function* printedLines({ problem, networks, maxnet }: Solution): Generator<string> {
  for (const { network, stored, tests } of networks) {
    yield `\n${outputTitle(network)}`;
    const weights = workedWeights(network, problem.notation);
    if (weights) {
      const width = printedWidth(weights.rows);
      yield 'W =';
      for (const row of weights.rows) {
        yield show(row).replace(/ ?(\S+)/g, (_, weight: string) => ` ${weight.padStart(width)}`);
      }
    }
    yield* recallLines(stored, { image: 'S', code: 'T' });
    yield* recallLines(tests, { image: 'X', code: 'Y' });
  }
  if (!maxnet) return;
  yield '\nMAXNET';
  yield* stepLines(maxnet.recall);
}

/** The script and its output, for the end of a worked solution. */
export const solutionAppendix = (solution: Solution, language: Language): Appendix => ({
  script: solutionListing(solution, language),
  ...startOfOutput(printedLines(solution)),
});
