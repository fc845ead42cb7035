import { distance, NETWORKS, transitionOf, type Bam, type Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { changeSettings } from '../../workspace/edits/settings.ts';
import { RULE_SETTINGS } from '../../workspace/models.ts';
import { Room } from '../diagram/figure.tsx';
import type { NetworkView, WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/workings.module.css';
import { fitsBeside, fitsTable, FOOT_ROWS, HEAD_ROWS, WeightsPart } from '../panel/weights.tsx';
import { SYMBOLS } from '../sums/sum.ts';
import { linkedDiagram, type Diagrams } from './linked-diagram.tsx';
import { farLayer, shownLink } from './wiring.ts';
import { LinkTable, matrixSize } from './link-table.tsx';
import { StepCards } from './step-cards.tsx';

/** The view that the BAM and the Hopfield network share, around their own diagrams. */
export function linkedView<N extends Bam | Hopfield>(
  kind: N['kind'],
  diagrams: Diagrams<N>,
): NetworkView<N> {
  const Diagram = linkedDiagram(diagrams);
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
    const { run } = props;
    const size = matrixSize(run);
    const isTable = run.network.link.matrix !== null && fitsTable(size);
    // Each pixel's neuron then stands level with its row of the table.
    const linedUp = isTable && farLayer(run) === 'code' && fitsBeside(size);
    const count = HEAD_ROWS + size.rows + FOOT_ROWS;
    const rows = linedUp ? { above: HEAD_ROWS / count, below: FOOT_ROWS / count } : undefined;
    const diagram = (
      <Room className={styles.diagram}>{(box) => <Diagram {...props} {...{ box, rows }} />}</Room>
    );
    const table = <LinkTable {...props} />;
    return (
      <div
        className={styles.linked}
        style={{ '--rows': count } as object}
        data-lined-up={linedUp || undefined}
      >
        {linedUp ? (
          <WeightsPart>
            <div className={styles.linedUp}>
              {table}
              {diagram}
            </div>
          </WeightsPart>
        ) : (
          diagram
        )}
        <StepCards {...props} />
        {!linedUp && (isTable ? <WeightsPart>{table}</WeightsPart> : table)}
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
