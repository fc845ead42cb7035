import { memo } from 'react';
import { distance, transitionOf, type Bam, type Hopfield } from '../../engine/index.ts';
import { Room } from '../diagram/figure.tsx';
import type { NetworkView, WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/workings.module.css';
import { fitsBeside, fitsTable, FOOT_ROWS, HEAD_ROWS, WeightsPart } from '../panel/weights.tsx';
import { netSumOnly, SYMBOLS } from '../sums/sum.ts';
import { linkedDiagram, type Diagrams } from './linked-diagram.tsx';
import { farLayer, shownLink } from './wiring.ts';
import { LinkTable, matrixSize } from './link-table.tsx';
import { RuleControls } from './rule-controls.tsx';
import { StepCards } from './step-cards.tsx';

/** A matrix of up to this many rows and columns stands beside the diagram in a wide panel. */
const COMPACT = 16;

/** The view that the BAM and the Hopfield network share, around their own diagrams. */
export function linkedView<N extends Bam | Hopfield>(
  kind: N['kind'],
  stepName: N['stepName'],
  diagrams: Diagrams<N>,
): NetworkView<N> {
  const Diagram = linkedDiagram(diagrams);

  function Workings(props: WorkingsProps<N>) {
    const { run } = props;
    const size = matrixSize(run);
    const isTable = run.network.link.matrix !== null && fitsTable(size);
    // Each pixel's neuron then stands level with its row of the table.
    const linedUp = isTable && farLayer(run) === 'code' && fitsBeside(size);
    const count = HEAD_ROWS + size.rows + FOOT_ROWS;
    const rows = linedUp ? { above: HEAD_ROWS / count, below: FOOT_ROWS / count } : undefined;
    const hasDecimals = linedUp && run.network.weights?.some((row) => !row.every(Number.isInteger));
    const diagram = (
      <Room className={styles.diagram}>{(box) => <Diagram {...props} {...{ box, rows }} />}</Room>
    );
    const table = <LinkTable {...props} />;
    return (
      <div
        className={styles.linked}
        style={{ '--rows': count, '--columns': size.cols } as object}
        data-lined-up={linedUp || undefined}
        data-decimals={hasDecimals || undefined}
        data-compact={
          (isTable && !linedUp && size.rows <= COMPACT && size.cols <= COMPACT) || undefined
        }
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
        <StepCards {...props} sum={netSumOnly(props.sum)} />
        {!linedUp && (isTable ? <WeightsPart>{table}</WeightsPart> : table)}
      </div>
    );
  }

  return {
    Controls: () => <RuleControls kind={kind} />,
    Diagram,
    Workings: memo(Workings),
    Numbers: LinkTable,
    stepTitle: (words, step) => words.steps.title[kind](step + 1),
    stepTerm: () => stepName,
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
