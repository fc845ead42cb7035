import { useMemo, type ReactNode } from 'react';
import { isLinked, type Vector } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { Guard } from '../../ui/guard.tsx';
import { limitOf } from '../../ui/matrix/scale.ts';
import { setInputSide, replaceInput } from '../../workspace/edits/input.ts';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import { AnswerCard } from '../answer/answer-card.tsx';
import { Room } from '../diagram/figure.tsx';
import { networkView } from '../network-views.ts';
import { START } from '../runs/frames.ts';
import type { LinkedRun, ShownRun } from '../runs/run.ts';
import { netAddress } from '../sums/address.ts';
import { SumLine } from '../sums/sum-line.tsx';
import { sumAt } from '../sums/sum-at.ts';
import { useInspected } from '../sums/use-inspected.ts';
import { closestCall } from './captions.ts';
import { EnergyPane } from './energy-pane.tsx';
import { InputColumn } from './input-column.tsx';
import type { Moment } from './moments.ts';
import { NumbersPane } from './numbers-pane.tsx';
import styles from './slides.module.css';
import { showsMatrix, StoringPane } from './storing-pane.tsx';
import { afterStoring } from './storing.ts';

/** One of the stage's cards. */
export function Pane({
  side,
  className = side ? styles.side : styles.main,
  label,
  children,
}: {
  side?: boolean;
  /** A layout of its own. */
  className?: string;
  label: string;
  children: ReactNode;
}) {
  return (
    <section aria-label={label} className={classes(styles.pane, className)} data-workings>
      <Guard>{children}</Guard>
    </section>
  );
}

/** The work that is on the stage, and the way to change it. */
export interface Staged {
  workspace: Workspace;
  onEdit: (change: Edit, gesture?: unknown) => void;
  run: ShownRun;
}

export const hasEnergy = ({ network }: ShownRun) => isLinked(network) && network.energy !== null;

const usesCodes = ({ network }: ShownRun) => !isLinked(network) || network.sides.includes('code');

interface RecallPanesProps extends Staged {
  moment: Moment;
  travelling: boolean;
  /** What stands beside the network. */
  side: 'energy' | 'numbers' | null;
}

/** A recall at one moment: the input to edit, the network, and its energy or its numbers. Later steps are hidden. */
export function RecallPanes({
  workspace,
  onEdit,
  run,
  moment,
  travelling,
  side,
}: RecallPanesProps) {
  const words = useWords(presentWords);
  const { network } = run;
  const { frame, answered } = moment;
  const { Diagram } = networkView(run);
  const inspected = useInspected(run, frame);
  const pointed =
    inspected?.address.of === 'net' && inspected.address.step > frame.step ? null : inspected;
  // While nothing is pointed at, the sum on show is the first step's closest call.
  const usual = useMemo(() => {
    if (!isLinked(network) || frame.step < 0 || travelling || answered) return null;
    const unit = frame.unit ?? (frame.step === 0 ? closestCall({ ...run, network }, 0) : undefined);
    return unit === undefined
      ? null
      : sumAt(run, netAddress(network.kind, frame.step, unit), frame);
  }, [run, network, frame, travelling, answered]);
  const sum = pointed ?? usual;
  const open = (image: Vector) =>
    onEdit((before) =>
      replaceInput(Array.from(image))(
        before.input.side === 'image' ? before : setInputSide('image')(before),
      ),
    );

  return (
    <>
      <Pane label={useWords(recallWords).inFull[network.kind]}>
        <InputColumn {...{ workspace, onEdit }} coded={usesCodes(run)} light={pointed?.light} />
        <div className={styles.network}>
          <Room className={styles.fill}>
            {(box) => <Diagram {...{ run, frame, sum, box, travelling }} captioned />}
          </Room>
          <div className={styles.under}>
            {sum && (pointed || !answered) ? (
              <SumLine run={run} sum={sum} />
            ) : (
              answered && <AnswerCard run={run} />
            )}
          </div>
        </div>
      </Pane>
      {side && (
        <Pane side label={side === 'energy' ? words.energy.title : words.numbers}>
          {side === 'energy' && hasEnergy(run) ? (
            <EnergyPane
              run={run as LinkedRun}
              pairs={workspace.pairs}
              {...{ frame, travelling }}
              onOpen={open}
            />
          ) : (
            <NumbersPane {...{ run, frame, sum, travelling }} />
          )}
        </Pane>
      )}
    </>
  );
}

/** The network with its first `count` pairs stored, and what the last of them has added. */
export function StoringPanes({
  workspace,
  run,
  count,
}: Omit<Staged, 'onEdit'> & { count: number }) {
  const words = useWords(presentWords);
  const { Diagram } = networkView(run);
  const now = useMemo(() => afterStoring(run, count), [run, count]);
  const inspected = useInspected(now, START);
  const sum = count > 0 && inspected?.address.of === 'weight' ? inspected : null;
  const { length } = workspace.pairs;
  // Colours and widths are those of the finished sum, so that the weights are seen to grow.
  const limit = useMemo(
    () => (showsMatrix(run) ? limitOf(afterStoring(run, length).network.weights ?? []) : undefined),
    [run, length],
  );
  const scale = count > length ? undefined : limit;

  return (
    <>
      <Pane label={useWords(recallWords).inFull[run.network.kind]}>
        <InputColumn
          workspace={workspace}
          stored={count}
          coded={usesCodes(run)}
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
          <div className={styles.under}>{sum && <SumLine run={now} sum={sum} />}</div>
        </div>
      </Pane>
      {showsMatrix(now) && (
        <Pane className={classes(styles.side, styles.broad)} label={words.storing.figure}>
          <StoringPane
            run={now}
            before={count > 1 ? afterStoring(run, count - 1) : null}
            empty={count === 0}
            adding={count > 0 && count <= length}
            limit={scale ?? 0}
          />
        </Pane>
      )}
    </>
  );
}
