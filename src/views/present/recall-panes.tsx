import { useMemo } from 'react';
import { isLinked, RULES, type RuleName } from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { AnswerCard } from '../../networks/answer/answer-card.tsx';
import { Room } from '../../networks/diagram/figure.tsx';
import { networkView } from '../../networks/network-views.ts';
import { frameOfSum } from '../../networks/runs/frames.ts';
import type { LinkedRun, ShownRun } from '../../networks/runs/run.ts';
import { Pane } from '../../networks/slides/pane.tsx';
import { netAddress } from '../../networks/sums/address.ts';
import { sumAt } from '../../networks/sums/sum-at.ts';
import { SumLine } from '../../networks/sums/sum-line.tsx';
import { useInspected } from '../../networks/sums/use-inspected.ts';
import { useWords } from '../../ui/appearance.ts';
import { Hint } from '../../ui/layout.tsx';
import { enterInput } from '../../workspace/edits/input.ts';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import type { RecallStop } from './captions/narrator.ts';
import { narratorOf } from './captions/narrators.ts';
import { EnergyPane } from './energy-pane.tsx';
import { InputColumn } from './input-column.tsx';
import { NumbersPane } from './numbers-pane.tsx';
import styles from './panes.module.css';
import { usesCodes } from './stored-list.tsx';
import { UnderDiagram } from './under-diagram.tsx';

interface RecallPanesProps {
  workspace: Workspace;
  onEdit: (change: Edit, gesture?: unknown) => void;
  run: ShownRun;
  stop: RecallStop;
  travelling: boolean;
  /** The numbers stand beside the network, in place of its energy. */
  withNumbers: boolean;
}

function whyNoEnergy({ learns, hasMatrix }: (typeof RULES)[RuleName]) {
  if (!learns) return 'given';
  return hasMatrix ? 'notSymmetric' : 'noWeights';
}

/** The energy, for a network of the kind that can have one, or the reason why this one has none. */
function Energy({ workspace, onEdit, run, stop, travelling }: RecallPanesProps) {
  const words = useWords(presentWords).energy;
  const { network } = run;
  if (!isLinked(network)) return null;
  if (!network.energy) {
    return (
      <Pane className={styles.aside} label={words.title}>
        <h2>{words.title}</h2>
        <Hint>{words.none[whyNoEnergy(RULES[network.rule])]}</Hint>
      </Pane>
    );
  }
  return (
    <Pane className={styles.side} label={words.title}>
      <EnergyPane
        run={run as LinkedRun}
        pairs={workspace.pairs}
        frame={stop.frame}
        travelling={travelling}
        onOpen={(image) => onEdit(enterInput('image', Array.from(image)))}
      />
    </Pane>
  );
}

/** A recall at one stop: the input to edit, the network, and its energy or its numbers. Later steps are hidden. */
export function RecallPanes(props: RecallPanesProps) {
  const { workspace, onEdit, run, travelling, withNumbers } = props;
  const { frame, answered } = props.stop;
  const words = useWords(presentWords);
  const { inFull } = useWords(recallWords);
  const { Diagram } = networkView(run);
  const inspected = useInspected(run, frame);
  const pointed =
    inspected?.address.of === 'net' && inspected.address.step > frame.step ? null : inspected;
  const featured = useMemo(() => {
    if (frame.step < 0 || travelling || answered) return null;
    const neuron = narratorOf(run).featuredNeuron(run, frame);
    if (neuron === undefined) return null;
    return sumAt(run, netAddress(run.network.kind, frame.step, neuron), frame);
  }, [run, frame, travelling, answered]);
  const sum = pointed ?? featured;

  return (
    <>
      <Pane className={styles.main} label={inFull[run.network.kind]}>
        <InputColumn {...{ workspace, onEdit }} withCodes={usesCodes(run)} light={pointed?.light} />
        <div className={styles.network}>
          <Room className={styles.fill}>
            {(box) => (
              <Diagram
                {...{ run, sum, box, travelling }}
                frame={frameOfSum(run, frame, pointed)}
                captioned
              />
            )}
          </Room>
          <UnderDiagram>
            {sum ? <SumLine run={run} sum={sum} /> : answered && <AnswerCard run={run} />}
          </UnderDiagram>
        </div>
      </Pane>
      {withNumbers ? (
        <Pane className={styles.side} label={words.numbers}>
          <NumbersPane {...{ run, frame, sum, travelling }} />
        </Pane>
      ) : (
        <Energy {...props} />
      )}
    </>
  );
}
