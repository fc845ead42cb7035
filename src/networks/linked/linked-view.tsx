import type { ComponentType } from 'react';
import { distance, NETWORKS, transitionOf, type Bam, type Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { changeSettings } from '../../workspace/edits/settings.ts';
import { RULE_SETTINGS } from '../../workspace/models.ts';
import { Room, type DiagramProps } from '../diagram/figure.tsx';
import type { NetworkView, WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/panel.module.css';
import { SYMBOLS } from '../sums/sum.ts';
import { linkedDiagram } from './linked-diagram.tsx';
import { shownLink } from './wiring.ts';
import { LinkTable, linesUp } from './link-table.tsx';
import { StepCards } from './step-cards.tsx';
import { ROWS_ABOVE, ROWS_BELOW } from './weight-table.tsx';

/** The view that the BAM and the Hopfield network share, around the diagram of their own neurons. */
export function linkedView<N extends Bam | Hopfield>(
  kind: N['kind'],
  Neurons: ComponentType<DiagramProps<N>>,
): NetworkView<N> {
  const Diagram = linkedDiagram(Neurons);
  const setting = RULE_SETTINGS[kind];

  function Controls() {
    const words = useWords(recallWords);
    const { rules } = useCommonWords();
    const rule = useWorkspace(({ settings }) => settings[setting]);
    return (
      <Select
        small
        label={words.rule}
        value={rule}
        options={NETWORKS[kind].rules.map((value) => ({ value, text: rules[value].choice }))}
        onChange={(choice) => edit(changeSettings({ [setting]: choice }))}
      />
    );
  }

  function Workings(props: WorkingsProps<N>) {
    const beside = linesUp(props.run);
    const count = props.run.network.memory.image.length + ROWS_ABOVE + ROWS_BELOW;
    const rows = beside ? { above: ROWS_ABOVE / count, below: ROWS_BELOW / count } : undefined;
    const diagram = (
      <Room className={styles.diagram}>{(box) => <Diagram {...props} {...{ box, rows }} />}</Room>
    );
    return (
      <div className={styles.linked} style={{ '--rows': count } as object}>
        {beside ? (
          <div className={styles.linedUp}>
            <LinkTable {...props} />
            {diagram}
          </div>
        ) : (
          diagram
        )}
        <StepCards {...props} />
        {!beside && <LinkTable {...props} />}
      </div>
    );
  }

  return {
    Controls,
    Diagram,
    Workings,
    Numbers: LinkTable,
    stepTitle: (words, step) => words.steps.title[kind](step + 1),
    formula(run, step) {
      const { link, from, to, external } = transitionOf(run, step);
      const [source, target] = [SYMBOLS[from].state, SYMBOLS[to]];
      const matrix =
        from === 'image' ? 'W' : shownLink(run, from).from === 'image' ? 'W^{T}' : 'W′';
      const sum = link.matrix ? `${source}·${matrix}` : `Σ v_{p}·${target.stored}_{p}`;
      return `${target.state} = f(${sum}${external ? ' + I' : ''}${run.network.neuron.threshold ? ' − θ' : ''})`;
    },
    course({ answer: words }, { network, result, side, probe }, judged) {
      const final = result[side];
      if (!final) return '';
      const settled = words.settled[network.stepName](result.steps.length);
      return judged ? settled : `${settled} ${words.distance(distance(final, probe))}`;
    },
  };
}
