import { useDeferredValue, useMemo, useState } from 'react';
import { assemblePaper } from '../../../course/report/report.ts';
import { solutionSubject } from '../../../course/solution/paper/paper.ts';
import type { Problem } from '../../../course/solution/problem.ts';
import { fileNameOf } from '../../../formats/file-name.ts';
import { solutionPaper } from '../../../jobs/report.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { useReportLanguage } from '../../../lab/paper/use-report-language.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { HandInPage } from '../hand-in/hand-in-page.tsx';
import { isQuick } from './use-problem.ts';

/** The worked solution on paper. */
export function SolutionHandIn({ problem }: { problem: Problem }) {
  const language = useReportLanguage();
  const personal = useWorkspace((workspace) => workspace.personal);
  const [year] = useState(() => new Date().getFullYear());
  const wanted = useMemo(() => ({ problem, language }), [problem, language]);
  // The paper follows the forms by a frame or two, in which it cannot be downloaded.
  const drawn = useDeferredValue(wanted, null);
  const job = useJob('report.solutionPaper', drawn, {
    inline: isQuick(problem) && solutionPaper,
    keep: true,
  });
  const parts = job.output;
  const subject = useMemo(() => solutionSubject(problem, language), [problem, language]);
  const paper = useMemo(
    () => (parts ? assemblePaper({ ...parts, subject, personal, year }) : null),
    [parts, subject, personal, year],
  );
  const current = drawn === wanted && parts;
  const student = fileNameOf(personal.title.student ?? '');
  const kinds = problem.models.map(({ kind }) => kind);
  const solved = kinds.filter((kind) => !parts?.leftOut.includes(kind));
  return (
    <HandInPage
      {...{ subject, year, paper }}
      awaited={job}
      current={Boolean(current)}
      fileName={[student, ...solved, 'solution'].filter(Boolean).join('-')}
      scripts={current ? { name: 'solution', write: (program) => current.scripts[program] } : null}
      conclusions={parts ? { draft: parts.conclusions, basis: parts.basis } : null}
    />
  );
}
