import { useEffect, useRef, type ReactNode } from 'react';
import { isLinked, type Network } from '../../engine/index.ts';
import { transitionAt } from '../../networks/linked/focus.ts';
import { isSmall } from '../../networks/linked/linked-diagram.tsx';
import { networkView } from '../../networks/network-views.ts';
import type { WorkingsProps } from '../../networks/panel/network-view.ts';
import { WeightMap } from '../../networks/panel/weight-map.tsx';
import styles from './numbers-pane.module.css';
import { showsMatrix } from '../../networks/slides/storing-matrices.tsx';

/** Holds tables. On a phone it opens below the fold, and closing it returns to the network. */
export function NumbersFrame({
  hasWeights,
  children,
}: {
  hasWeights?: boolean;
  children: ReactNode;
}) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = frame.current?.parentElement;
    const panes = pane?.parentElement;
    pane?.scrollIntoView({ block: 'nearest' });
    return () => panes?.scrollTo(0, 0);
  }, []);
  return (
    <div
      ref={frame}
      className={styles.numbers}
      data-saved-whole
      data-weights={hasWeights ? '' : undefined}
    >
      {children}
    </div>
  );
}

/** A network's numbers at a frame. A matrix that is too large for a table is shown as a map. */
export function NumbersPane(props: WorkingsProps<Network>) {
  const { run, frame } = props;
  const { Numbers } = networkView(run);
  const linked = isLinked(run.network) ? { ...run, network: run.network } : null;
  const hasWeights = Boolean(linked?.network.link.matrix);
  return (
    <NumbersFrame hasWeights={hasWeights}>
      <Numbers {...props} />
      {linked && hasWeights && !(isSmall(linked) && showsMatrix(linked)) && (
        <WeightMap run={run} from={transitionAt(linked, frame).from} />
      )}
    </NumbersFrame>
  );
}
