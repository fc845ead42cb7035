import { useMemo } from 'react';
import { problemOf, type Problem } from '../../../course/solution/problem.ts';
import { testResults } from '../../../jobs/report.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage } from '../../../ui/appearance.ts';

/** Up to this many neurons and recalls, a whole solution fits in a frame or two. */
const QUICK = { neurons: 36, recalls: 16 };

export const isQuick = ({ notation, pairs, tests, activations }: Problem) =>
  notation.image.order.length + notation.code.order.length <= 2 * QUICK.neurons &&
  pairs.length + tests.length + (activations?.length ?? 0) <= QUICK.recalls;

/** The current memory as a problem to solve. Typing on the title page does not change it. */
export function useProblem(): Problem {
  const { grid, pairs, input, settings, lab } = useWorkspace();
  const { tests } = lab;
  return useMemo(
    () => problemOf({ grid, pairs, input, settings, lab: { tests } }),
    [grid, pairs, input, settings, tests],
  );
}

/** Each network's result for each test input, in words. */
export function useTestResults(problem: Problem) {
  const language = useLanguage();
  return useJob(
    'report.testResults',
    { problem, language },
    { inline: isQuick(problem) && testResults, rest: true },
  );
}

export type TestResults = ReturnType<typeof useTestResults>;
