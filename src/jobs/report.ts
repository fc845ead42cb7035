import type { Worksheet } from '../course/worksheet.ts';
import type { Paper } from '../course/report/document.ts';
import { resultsOf, type CheckKind } from '../course/results.ts';
import { concludeSolution, describeSolution } from '../course/solution/paper/paper.ts';
import { problemFingerprint, type Problem } from '../course/solution/problem.ts';
import { solve } from '../course/solution/solve.ts';
import { solutionWording } from '../course/solution/wording.ts';
import { solutionAppendix } from '../formats/scripts/solution/appendix.ts';
import { solutionInMatlab } from '../formats/scripts/solution/matlab.ts';
import { solutionInNumpy } from '../formats/scripts/solution/numpy.ts';
import { whenLoaded } from '../formats/when-loaded.ts';
import type { Language } from '../i18n/language.ts';
import { findCures } from '../engine/cures/index.ts';
import type { Report } from './runner/job-table.ts';

export const results = (job: { worksheet: Worksheet; kinds?: readonly CheckKind[] }) =>
  resultsOf(job.worksheet, job.kinds);

export const cures = ({ pairs, model }: Pick<Worksheet, 'pairs' | 'model'>, progress: Report) =>
  findCures(pairs, model, { progress }).cures;

interface SolutionJob {
  readonly problem: Problem;
  readonly language: Language;
}

/** Each network's result for each test input, in words. */
export function testResults({ problem, language }: SolutionJob) {
  const { networks, maxnet, leftOut } = solve(problem, { checkStored: false });
  const say = solutionWording(language, problem);
  const tests = problem.tests.map((test) =>
    networks.flatMap(({ network: { kind }, tests: answers }) =>
      answers
        .filter(({ input }) => input === test)
        .map(({ recall, correct, nearer }) => ({
          kind,
          text: say.ending(recall),
          correct,
          nearer,
        })),
    ),
  );
  return { tests, maxnet: maxnet && say.ending(maxnet.recall), leftOut };
}

/** All of a worked solution that its title page does not change. */
export function solutionPaper({ problem, language }: SolutionJob, progress?: Report) {
  const solution = solve(problem, { progress });
  return {
    language,
    body: describeSolution(solution, language),
    conclusions: concludeSolution(solution, language),
    basis: problemFingerprint(problem),
    leftOut: solution.leftOut.map(({ kind }) => kind),
    appendix: solutionAppendix(solution, language),
    scripts: { matlab: solutionInMatlab(solution), numpy: solutionInNumpy(solution, language) },
  };
}

/** The Word library is large, and loads only here. */
export async function docx(paper: Paper): Promise<ArrayBuffer> {
  const [{ writeDocx }, { toPng }] = await whenLoaded(
    Promise.all([import('../formats/docx/write-docx.ts'), import('../formats/docx/to-png.ts')]),
  );
  return writeDocx(paper, toPng);
}
