import { isMaxnetOnly } from '../../../course/solution/solve.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { wordFault } from '../../../i18n/faults.ts';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { NotationContext } from '../../../ui/grid/notation.ts';
import { Message } from '../../../ui/layout.tsx';
import { Anchored } from '../tasks/anchored.tsx';
import { ToReportButton } from '../tasks/to-report-button.tsx';
import type { Tab } from '../view-state.ts';
import { CheckSolution } from '../working/check-solution.tsx';
import { ProblemCard } from './problem-card.tsx';
import { SolutionHandIn } from './solution-hand-in.tsx';
import { TestsCard } from './tests-card.tsx';
import { useProblem, useTestResults } from './use-problem.ts';
import styles from '../../../lab/lab.module.css';

/** Lab report on the current memory: a worked solution on the chosen networks. */
export function Solution({ tab }: { tab: Tab }) {
  const language = useLanguage();
  const words = useWords(labWords);
  const { networks } = useCommonWords();
  const problem = useProblem();
  const results = useTestResults(problem);
  const leftOut = results.output?.leftOut ?? [];
  const reasons = leftOut.map(({ fault }) => wordFault(language, fault));
  const solvable = leftOut.length < problem.models.length;

  function part() {
    if (solvable && tab === 'report') return <SolutionHandIn problem={problem} />;
    if (solvable && tab === 'check') return <CheckSolution problem={problem} />;
    return (
      <Anchored>
        <ProblemCard {...{ problem, results }} />
        {solvable && !isMaxnetOnly(problem) && <TestsCard {...{ problem, results }} />}
        {solvable && <ToReportButton />}
      </Anchored>
    );
  }

  return (
    <NotationContext value={problem.notation}>
      {leftOut.length > 0 && (
        <div className={styles.controls}>
          {[...new Set(reasons)].map((reason) => (
            <Message key={reason} tone="caution">
              {words.solution.leftOut(
                leftOut.filter((_, at) => reasons[at] === reason).map(({ kind }) => networks[kind]),
              )}{' '}
              {reason}
            </Message>
          ))}
        </div>
      )}
      {part()}
    </NotationContext>
  );
}
