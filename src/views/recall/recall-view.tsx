import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { useResultsHidden } from '../../store/exercise.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { useAfterPause } from '../../ui/use-after-pause.ts';
import { useMedia } from '../../ui/use-media.ts';
import { Glance } from '../../networks/answer/glance.tsx';
import { Comparison } from '../../networks/answer/comparison.tsx';
import { WhyDialog } from '../../networks/answer/why-dialog.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { SideCards } from './side-cards.tsx';
import { Panel } from '../../networks/panel/panel.tsx';
import styles from './recall.module.css';
import { framesOf } from '../../networks/runs/frames.ts';
import { useNetworkRuns } from '../../networks/runs/use-network-run.ts';
import { useLettingGo } from '../../networks/sums/use-inspected.ts';
import { Toolbar } from './toolbar.tsx';
import { TypingDialog } from './typing-dialog.tsx';
import { useViewState } from '../../networks/view-state.ts';

const NO_NETWORKS = [] as const;

/** With more neurons, the workings are skipped while the user draws, so that the ink keeps up. */
const MOST_LIVE_NEURONS = 64;

/** The memory, the input, and each network's answer with its workings. */
export function RecallView({ memoryActions }: { memoryActions: ReactNode }) {
  const workspace = useWorkspace();
  const hidden = useResultsHidden();
  const shown = useNetworkRuns(workspace, hidden ? NO_NETWORKS : workspace.settings.networks);
  const runs = useMemo(() => shown.flatMap(({ run }) => run ?? []), [shown]);
  // The input and the answers change with every edit; the workings follow, as a whole.
  const large = workspace.input.image.length > MOST_LIVE_NEURONS;
  const settled = useDeferredValue(useAfterPause(runs, large));
  const pad = useViewState((view) => view.pad) && workspace.encoder !== null;
  const outdated = useViewState((view) => view.inputUnread) || undefined;
  const narrow = useMedia('(width < 620px)');
  const lengths = [
    ...settled.map((run) => framesOf(run).length),
    ...shown.map(({ maxnet }) => maxnet?.steps.length ?? 0),
  ];
  useLettingGo();

  return (
    <>
      <div className={styles.page} data-count={shown.length} data-pad={pad || undefined}>
        <Toolbar />
        <SideCards
          runs={settled}
          besideInput={narrow && <Glance runs={runs} />}
          memoryActions={memoryActions}
        />
        <div className={styles.panels} data-outdated={outdated}>
          {hidden && <ResultsHidden />}
          {shown.map((networkRun) => (
            <Panel
              key={networkRun.kind}
              networkRun={networkRun}
              alone={shown.length === 1}
              settled={settled.find(({ model }) => model.kind === networkRun.kind)}
            />
          ))}
        </div>
      </div>
      {!hidden && (
        <div className={styles.bar} data-outdated={outdated}>
          <PlaybackBar length={Math.max(1, ...lengths)} />
          <Comparison runs={runs} />
        </div>
      )}
      <WhyDialog />
      <TypingDialog />
    </>
  );
}
