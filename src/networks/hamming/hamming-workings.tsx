import { memo } from 'react';
import { distance, type Hamming } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { pairLabel, shortLabel } from '../../i18n/pair-label.ts';
import { useWords } from '../../ui/appearance.ts';
import { Room } from '../diagram/figure.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import {
  AllWeightsButton,
  fitsBeside,
  fitsTable,
  FOOT_ROWS,
  HEAD_ROWS,
  WeightsPart,
  type MatrixSize,
} from '../panel/weights.tsx';
import styles from '../panel/workings.module.css';
import type { ShownRun } from '../runs/run.ts';
import { netSumOnly } from '../sums/sum.ts';
import { HammingDiagram } from './hamming-diagram.tsx';
import { HammingWeights } from './hamming-weights.tsx';
import { MaxnetTable } from './maxnet-table.tsx';

type Props = WorkingsProps<Hamming>;

/** With more pairs, MAXNET's table is too wide to stand beside the weights. */
const FEW_PAIRS = 3;

/** A longer label is shortened at the head of its column. */
const LONGEST_NAME = 8;

const matrixSize = ({ network: { memory } }: ShownRun<Hamming>): MatrixSize => ({
  rows: memory.image.length,
  cols: memory.pairs.length,
});

const Iterations = memo(function Iterations({
  run,
  frame,
  sum,
  alone,
  known,
}: Props & { known: number }) {
  const { network, probe, result } = run;
  const { pairs } = network.memory;
  return (
    <MaxnetTable
      {...{ sum, known, alone }}
      steps={result.steps}
      step={frame.step}
      clip={network.conventions.clip}
      start={useWords(recallWords).steps.title.hamming(0)}
      nameOf={(pair) =>
        (pairLabel(pairs, pair).length > LONGEST_NAME ? shortLabel : pairLabel)(pairs, pair)
      }
      distanceOf={(pair) => distance(pairs[pair].image, probe)}
    />
  );
});

/** The numbers that are known by a frame. */
export function HammingNumbers(props: Props) {
  const { run, frame, travelling } = props;
  const known = frame.step + Number(!travelling);
  return (
    <>
      {known > 0 && <Iterations {...props} known={known} />}
      {fitsTable(matrixSize(run)) && (
        <WeightsPart>
          <HammingWeights {...props} />
        </WeightsPart>
      )}
    </>
  );
}

export function HammingWorkings(props: Props) {
  const { run } = props;
  const size = matrixSize(run);
  const layout = !fitsBeside(size) ? 'stacked' : size.cols > FEW_PAIRS ? 'beside' : 'compact';
  const weights = fitsTable(size) ? (
    <WeightsPart>
      <HammingWeights {...props} />
    </WeightsPart>
  ) : (
    <AllWeightsButton {...{ run, size }} from="image" />
  );
  return (
    <div
      className={styles.hamming}
      data-layout={layout}
      style={{ '--rows': HEAD_ROWS + size.rows + FOOT_ROWS } as object}
    >
      {layout !== 'stacked' && weights}
      <Room className={styles.diagram}>{(box) => <HammingDiagram {...props} box={box} />}</Room>
      <Iterations {...props} sum={netSumOnly(props.sum)} known={run.result.steps.length} />
      {layout === 'stacked' && weights}
    </div>
  );
}
