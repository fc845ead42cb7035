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
import { UnderDiagram } from './under-diagram.tsx';

interface StoringPanesProps {
  workspace: Workspace;
  run: ShownRun;
  stop: StoringStop;
}

/** The network with its first `count` pairs stored, and what the last of them has added. */
export function StoringPanes({ workspace, run, stop }: StoringPanesProps) {
  const words = useWords(presentWords);
  const { inFull } = useWords(recallWords);
  const { Diagram } = networkView(run);
  const { count, added, divided, given } = stop;
  const all = workspace.pairs.length;
  const isEmpty = count === 0 && !given;
  const now = useMemo(
    () => (given ? run : afterStoring(run, count, divided)),
    [run, count, divided, given],
  );
  const before = useMemo(
    () => (added === 1 && count > 1 ? afterStoring(run, count - 1) : null),
    [run, count, added],
  );
  // Colours and widths are those of the finished sum, so that the weights are seen to grow.
  const limit = useMemo(
    () =>
      given || divided || !showsMatrix(run)
        ? undefined
        : limitOf(afterStoring(run, all).network.weights ?? []),
    [run, all, divided, given],
  );
  const inspected = useInspected(now, START);
  const sum = !isEmpty && inspected?.address.of === 'weight' ? inspected : null;

  return (
    <>
      <Pane className={styles.main} label={inFull[run.network.kind]}>
        {all > 0 && (
          <StoringColumn
            {...{ workspace, count }}
            current={added === 1 ? count - 1 : -1}
            withCodes={usesCodes(run)}
            light={sum?.light}
          />
        )}
        <div className={styles.network}>
          <Room className={styles.fill}>
            {(box) => (
              <Diagram
                {...{ sum, box, limit }}
                run={now}
                frame={START}
                travelling={false}
                unwired={isEmpty}
                captioned
              />
            )}
          </Room>
          <UnderDiagram>{sum && <SumLine run={now} sum={sum} />}</UnderDiagram>
        </div>
      </Pane>
      {showsMatrix(now) && (
        <Pane className={classes(styles.side, styles.broad)} label={words.storing.figure}>
          <StoringMatrices
            run={now}
            before={before}
            shows={given ? 'given' : isEmpty ? 'zeros' : added === 1 ? 'change' : 'sum'}
            limit={limit ?? 0}
          />
        </Pane>
      )}
    </>
  );
}
