import { useMemo } from 'react';
import { presentWords } from '../../i18n/en/present.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { Room } from '../../networks/diagram/figure.tsx';
import { networkView } from '../../networks/network-views.ts';
import { START } from '../../networks/runs/frames.ts';
import type { ShownRun } from '../../networks/runs/run.ts';
import { afterStoring } from '../../networks/slides/after-storing.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import { showsMatrix, StoringMatrices } from '../../networks/slides/storing-matrices.tsx';
import { SumLine } from '../../networks/sums/sum-line.tsx';
import { useInspected } from '../../networks/sums/use-inspected.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { limitOf } from '../../ui/matrix/scale.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { StoringColumn } from './input-column.tsx';
import styles from './panes.module.css';
import type { StoringStop } from './stops.ts';
import { usesCodes } from './stored-list.tsx';

/** The network with its first `count` pairs stored, and what the last of them has added. */
export function StoringPanes({
  workspace,
  run,
  stop,
}: {
  workspace: Workspace;
  run: ShownRun;
  stop: StoringStop;
}) {
  const words = useWords(presentWords);
  const { Diagram } = networkView(run);
  const { count, added, divided } = stop;
  const now = useMemo(() => afterStoring(run, count, divided), [run, count, divided]);
  const inspected = useInspected(now, START);
  const sum = count > 0 && inspected?.address.of === 'weight' ? inspected : null;
  const { length } = workspace.pairs;
  // Colours and widths are those of the finished sum, so that the weights are seen to grow.
  const limit = useMemo(
    () => (showsMatrix(run) ? limitOf(afterStoring(run, length).network.weights ?? []) : undefined),
    [run, length],
  );
  const scale = divided ? undefined : limit;

  return (
    <>
      <Pane className={styles.main} label={useWords(recallWords).inFull[run.network.kind]}>
        <StoringColumn
          workspace={workspace}
          count={count}
          withCodes={usesCodes(run)}
          light={sum?.light}
        />
        <div className={styles.network}>
          <Room className={styles.fill}>
            {(box) => (
              <Diagram
                run={now}
                frame={START}
                {...{ sum, box }}
                limit={scale}
                travelling={false}
                unwired={count === 0}
                captioned
              />
            )}
          </Room>
          <div className={styles.under} data-saved-whole>
            {sum && <SumLine run={now} sum={sum} />}
          </div>
        </div>
      </Pane>
      {showsMatrix(now) && (
        <Pane className={classes(styles.side, styles.broad)} label={words.storing.figure}>
          <StoringMatrices
            run={now}
            before={added === 1 && count > 1 ? afterStoring(run, count - 1) : null}
            empty={count === 0}
            adding={added === 1}
            limit={scale ?? 0}
          />
        </Pane>
      )}
    </>
  );
}
