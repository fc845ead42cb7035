import { useLayoutEffect } from 'react';
import { showsSolution } from '../../course/own-worksheet.ts';
import type { Worksheet } from '../../course/worksheet.ts';
import { labWords } from '../../i18n/en/lab.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { NotationContext } from '../../ui/grid/notation.ts';
import { Guard } from '../../ui/guard.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Message } from '../../ui/layout.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { HandIn } from './hand-in/hand-in.tsx';
import styles from '../../lab/lab.module.css';
import { Solution } from './solution/solution.tsx';
import { TaskBar } from './task-bar.tsx';
import { Tasks } from './tasks/tasks.tsx';
import { useClasswork, useLab, useWorksheet } from '../../lab/use-lab.ts';
import { showTab, TABS, useLabView, type Tab } from './view-state.ts';
import { CheckWorking } from './working/check-working.tsx';
import { Practice } from './working/practice.tsx';

const Join = onDemand(async () => (await import('./exercise/join.tsx')).Join);
const Exercise = onDemand(async () => (await import('./exercise/exercise.tsx')).Exercise);

function Results({ worksheet, tab }: { worksheet: Worksheet; tab: Tab }) {
  const lab = useLab(worksheet);
  const { results } = lab;
  if (tab === 'tasks') return <Tasks lab={lab} />;
  if (tab === 'report') return <HandIn lab={lab} />;
  if (tab === 'check') return <CheckWorking worksheet={worksheet} />;
  if (!results) return <JobStatus job={lab.awaited} />;
  return <Practice worksheet={worksheet} results={results} />;
}

export function LabReportView() {
  const words = useWords(labWords);
  const worksheet = useWorksheet();
  const hidden = useResultsHidden();
  const classwork = useClasswork();
  const solution = useWorkspace(showsSolution);
  const offered = {
    exercise: Boolean(classwork?.assignment.exercise.length),
    practice: !solution,
    check: true,
    tasks: true,
    report: true,
  };
  const tabs = TABS.filter((one) => offered[one]);
  const tab = useLabView((state) => (tabs.includes(state.tab) ? state.tab : 'tasks'));
  useLayoutEffect(() => {
    if (hidden) useLabView.setState({ tab: 'exercise' });
  }, [hidden]);

  function part() {
    if (classwork?.number === null) return <Join assignment={classwork.assignment} />;
    if (classwork && tab === 'exercise') return <Exercise {...{ worksheet, classwork }} />;
    if (hidden) return <ResultsHidden onGo={() => showTab('exercise')} />;
    if (solution) return <Solution tab={tab} />;
    if (worksheet.pairs.length === 0) return <Message>{words.empty}</Message>;
    return <Results {...{ worksheet, tab }} />;
  }

  return (
    <div className={styles.lab}>
      <TaskBar {...{ worksheet, tab, solution }} tabs={classwork?.number === null ? [] : tabs} />
      <NotationContext value={worksheet.notation}>
        <Guard resetKey={tab}>{part()}</Guard>
      </NotationContext>
    </div>
  );
}
