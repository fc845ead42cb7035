import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { useResultsHidden } from '../../store/exercise.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { Guard } from '../../ui/guard.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { useMedia } from '../../ui/use-media.ts';
import { Glance } from '../../networks/answer/glance.tsx';
import { Comparison } from '../../networks/answer/comparison.tsx';
import { WhyDialog } from '../../networks/answer/why-dialog.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { InputCard } from './input/input-card.tsx';
import { MemoryCard } from './memory/memory-card.tsx';
import { Panel } from '../../networks/panel/panel.tsx';
import styles from './recall.module.css';
import { frameAt, framesOf } from '../../networks/runs/frames.ts';
import type { ShownRun } from '../../networks/runs/run.ts';
import { useNetworkRuns } from '../../networks/runs/use-network-run.ts';
import { useLettingGo, useSumFinder } from '../../networks/sums/use-inspected.ts';
import { Toolbar } from './toolbar.tsx';
import { useViewState } from '../../networks/view-state.ts';

const NO_NETWORKS = [] as const;

/** What the thing that is pointed at lights up in the input and the memory. */
function useLight(runs: readonly ShownRun[]) {
  const find = useSumFinder();
  const at = useViewState((view) => view.at);
  return useMemo(
    () => runs.map((run) => find(run, frameAt(run, at))).find(Boolean)?.light,
    [runs, find, at],
  );
}

/** The memory, the input, and each network's answer with its workings. */
export function RecallView({ memoryActions }: { memoryActions: ReactNode }) {
  const workspace = useWorkspace();
  const hidden = useResultsHidden();
  const shown = useNetworkRuns(workspace, hidden ? NO_NETWORKS : workspace.settings.networks);
  const runs = useMemo(() => shown.flatMap(({ run }) => run ?? []), [shown]);
  // The input and the answers change with every edit; the workings follow, as a whole.
  const settled = useDeferredValue(runs);
  const light = useLight(settled);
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
        <div className={styles.side}>
          <Guard resetKey={workspace}>
            <InputCard runs={settled} light={light} beside={narrow && <Glance runs={runs} />} />
          </Guard>
          <Guard resetKey={workspace.pairs}>
            <MemoryCard
              network={settled.find(({ network }) => network.sides.includes('code'))?.network}
              light={light?.pairs || light?.stored ? light : undefined}
              actions={memoryActions}
            />
          </Guard>
        </div>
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
    </>
  );
}
