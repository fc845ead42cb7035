import { useEffect, useRef } from 'react';
import { isLinked, type Network } from '../../engine/index.ts';
import { transitionAt } from '../../networks/linked/focus.ts';
import { isSmall } from '../../networks/linked/linked-diagram.tsx';
import { networkView } from '../../networks/network-views.ts';
import type { WorkingsProps } from '../../networks/panel/network-view.ts';
import { WeightMap } from '../../networks/panel/weight-map.tsx';
import styles from './numbers-pane.module.css';
import { showsMatrix } from '../../networks/slides/storing-matrices.tsx';

/** A network's numbers at a frame. A matrix that is too large for a table is shown as a map. */
export function NumbersPane(props: WorkingsProps<Network>) {
  const { run, frame } = props;
  const { Numbers } = networkView(run);
  const pane = useRef<HTMLDivElement>(null);
  // On a phone it opens below the fold, and closing it returns to the network.
  useEffect(() => {
    const card = pane.current?.parentElement;
    const panes = card?.parentElement;
    card?.scrollIntoView({ block: 'nearest' });
    return () => panes?.scrollTo(0, 0);
  }, []);
  const linked = isLinked(run.network) ? { ...run, network: run.network } : null;
  const from = linked && transitionAt(linked, frame).from;
  const matrix = linked?.network.link.matrix;
  const asMap = matrix && !(isSmall(linked) && showsMatrix(linked));

  return (
    <div
      ref={pane}
      className={styles.numbers}
      data-saved-whole
      data-weights={matrix ? '' : undefined}
    >
      <Numbers {...props} />
      {asMap && from && <WeightMap {...{ run, from }} />}
    </div>
  );
}
