import { useMemo, type ReactNode } from 'react';
import { frameAt } from '../../networks/runs/frames.ts';
import type { ShownRun } from '../../networks/runs/run.ts';
import { useSumFinder } from '../../networks/sums/use-inspected.ts';
import { useViewState } from '../../networks/view-state.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { Guard } from '../../ui/guard.tsx';
import { InputCard } from './input/input-card.tsx';
import { MemoryCard } from './memory/memory-card.tsx';
import styles from './recall.module.css';

/** What the thing that is pointed at lights up in the input and the memory. */
function useLight(runs: readonly ShownRun[]) {
  const find = useSumFinder();
  const at = useViewState((view) => view.at);
  return useMemo(
    () => runs.map((run) => find(run, frameAt(run, at))).find(Boolean)?.light,
    [runs, find, at],
  );
}

interface SideCardsProps {
  /** The runs whose workings are on show. */
  runs: readonly ShownRun[];
  besideInput: ReactNode;
  memoryActions: ReactNode;
}

/** The input and the memory. */
export function SideCards({ runs, besideInput, memoryActions }: SideCardsProps) {
  const workspace = useWorkspace();
  const light = useLight(runs);
  return (
    <div className={styles.side}>
      <Guard resetKey={workspace}>
        <InputCard runs={runs} light={light} beside={besideInput} />
      </Guard>
      <Guard resetKey={workspace.pairs}>
        <MemoryCard
          network={runs.find(({ network }) => network.sides.includes('code'))?.network}
          light={light?.pairs || light?.stored ? light : undefined}
          actions={memoryActions}
        />
      </Guard>
    </div>
  );
}
