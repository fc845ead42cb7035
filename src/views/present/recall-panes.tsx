import { useMemo } from 'react';
import { isLinked, type Vector } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { useWords } from '../../ui/appearance.ts';
import { setInputSide, replaceInput } from '../../workspace/edits/input.ts';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import { AnswerCard } from '../../networks/answer/answer-card.tsx';
import { Room } from '../../networks/diagram/figure.tsx';
import { networkView } from '../../networks/network-views.ts';
import type { LinkedRun, ShownRun } from '../../networks/runs/run.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import { netAddress } from '../../networks/sums/address.ts';
import { SumLine } from '../../networks/sums/sum-line.tsx';
import { sumAt } from '../../networks/sums/sum-at.ts';
import { useInspected } from '../../networks/sums/use-inspected.ts';
import { closestCall } from './captions/recall.ts';
import { EnergyPane } from './energy-pane.tsx';
import { InputColumn, usesCodes } from './input-column.tsx';
import type { Moment } from './moments.ts';
import { NumbersPane } from './numbers-pane.tsx';
import styles from './panes.module.css';

export const hasEnergy = ({ network }: ShownRun) => isLinked(network) && network.energy !== null;

interface RecallPanesProps {
  workspace: Workspace;
  onEdit: (change: Edit, gesture?: unknown) => void;
  run: ShownRun;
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
      <Pane className={styles.main} label={useWords(recallWords).inFull[network.kind]}>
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
        <Pane
          className={styles.side}
          label={side === 'energy' ? words.energy.title : words.numbers}
        >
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
