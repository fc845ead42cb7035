import { useMemo } from 'react';
import type { Problem } from '../../../course/solution/problem.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { CheckForm } from './check-form.tsx';

/** Check my working for a worked solution: its test inputs, and then each stored image and code. */
export function CheckSolution({ problem }: { problem: Problem }) {
  const { testInput } = useWords(workingWords).check;
  const { subjects } = useWords(reportWords).answers;
  const { quote } = useCommonWords();
  const { pairs, notation, models, tests, activations } = problem;
  const inputs = useMemo(
    () => [
      ...tests.map(({ label, meant, ...query }) => ({
        name: testInput(quote(label)),
        input: { ...query, original: meant.length > 0 ? pairs[meant[0]][query.side] : undefined },
      })),
      ...(['image', 'code'] as const).flatMap((side) =>
        pairs.map((pair, p) => ({
          name: subjects[side](quote(pairLabel(pairs, p))),
          input: { side, probe: pair[side] },
        })),
      ),
    ],
    [tests, pairs, testInput, subjects, quote],
  );
  return <CheckForm {...{ pairs, notation, models, inputs, activations }} />;
}
