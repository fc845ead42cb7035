import { Table2 } from 'lucide-react';
import type { Bam, Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { useWords } from '../../ui/appearance.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import type { LinkedRun } from '../runs/run.ts';
import { transitionAt } from './focus.ts';
import { isSmall } from './linked-diagram.tsx';
import { farLayer } from './wiring.ts';
import { WeightTable } from './weight-table.tsx';

const VotesTable = onDemand(async () => (await import('./votes-table.tsx')).VotesTable);
const WeightMap = onDemand(async () => (await import('../panel/weight-map.tsx')).WeightMap);

/** A larger matrix is opened on request, as a map. */
const MOST_CELLS = 700;

const sizeOf = (run: LinkedRun) => [
  run.network.memory.image.length,
  run.network.memory[farLayer(run)].length,
];

/** Whether the matrix can stand beside the diagram, with a row for each of its pixel neurons. */
export function linesUp(run: LinkedRun): boolean {
  const [pixels, bits] = sizeOf(run);
  return run.network.link.matrix !== null && farLayer(run) === 'code' && pixels <= 20 && bits <= 6;
}

/** What turns a step's state into net inputs: the matrix, or the pairs' votes. */
export function LinkTable(props: WorkingsProps<Bam | Hopfield>) {
  const { run, frame } = props;
  const words = useWords(recallWords).weights;
  const [rows, cols] = sizeOf(run);
  if (!run.network.link.matrix) return <VotesTable {...props} />;
  if (isSmall(run) && rows * cols <= MOST_CELLS) return <WeightTable {...props} />;
  const { from } = transitionAt(run, frame);
  return (
    <DialogButton
      small
      wide
      icon={Table2}
      heading={words.label}
      content={() => <WeightMap {...{ run, from }} />}
    >
      {words.all(rows, cols)}
    </DialogButton>
  );
}
