import { Table2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Layer } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatSign } from '../../i18n/numbers.ts';
import { useWords } from '../../ui/appearance.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { headCell, type TableCell } from '../../ui/matrix/cell-table.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { MOST_NEURONS } from '../diagram/geometry.ts';
import { Term } from '../glossary/term.tsx';
import type { ShownRun } from '../runs/run.ts';
import styles from './workings.module.css';

const WeightMap = onDemand(async () => (await import('./weight-map.tsx')).WeightMap);

/** The size of a weight matrix as it is shown: a row for each pixel, and a column for each neuron that they feed. */
export interface MatrixSize {
  readonly rows: number;
  readonly cols: number;
}

/** A weight table's rows besides those of the pixels. */
export const HEAD_ROWS = 1;
export const FOOT_ROWS = 2;

/** A larger matrix is opened on request, as a map. */
export const fitsTable = ({ rows, cols }: MatrixSize) =>
  rows <= MOST_NEURONS && cols <= MOST_NEURONS && rows * cols <= 32 * 32;

/** Whether the table is small enough to stand beside the diagram in any panel. */
export const fitsBeside = ({ rows, cols }: MatrixSize) => rows <= 20 && cols <= 6;

export const stateCell = (signal: number, binary: boolean): TableCell => ({
  kind: 'state',
  text: binary ? signal : formatSign(signal),
});

/** A row under the weights, whose name takes the place of a pixel's number and state. */
export const footRow = (name: string, cells: readonly TableCell[]) => [
  { ...headCell(name), span: 2 },
  ...cells,
];

const WeightsTitle = memo(function WeightsTitle() {
  const words = useWords(recallWords).weights;
  return (
    <div className={styles.title}>
      <h3>
        <Term name="weights">{words.label} W</Term>
      </h3>
      <span className={styles.key}>
        <Term name="colours">
          <span className={styles.negative}>{words.negative}</span>{' '}
          <span className={styles.positive}>{words.positive}</span>
        </Term>
      </span>
    </div>
  );
});

/** The weights under their title, with the key to their colours. */
export const WeightsPart = ({ children }: { children: ReactNode }) => (
  <div className={styles.weightsPart}>
    <WeightsTitle />
    {children}
  </div>
);

export function AllWeightsButton(props: { run: ShownRun; from: Layer; size: MatrixSize }) {
  const { run, from, size } = props;
  const words = useWords(recallWords).weights;
  return (
    <DialogButton
      small
      wide
      className={styles.allWeights}
      icon={Table2}
      heading={words.label}
      content={() => <WeightMap {...{ run, from }} />}
    >
      {words.all(size.rows, size.cols)}
    </DialogButton>
  );
}
