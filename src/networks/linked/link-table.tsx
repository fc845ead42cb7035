import type { Bam, Hopfield } from '../../engine/index.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import { AllWeightsButton, fitsTable, type MatrixSize } from '../panel/weights.tsx';
import type { LinkedRun } from '../runs/run.ts';
import { transitionAt } from './focus.ts';
import { WeightTable } from './weight-table.tsx';
import { farLayer } from './wiring.ts';

const VotesTable = onDemand(async () => (await import('./votes-table.tsx')).VotesTable);

export const matrixSize = (run: LinkedRun): MatrixSize => ({
  rows: run.network.memory.image.length,
  cols: run.network.memory[farLayer(run)].length,
});

/** What turns a step's state into net inputs: the matrix, or the pairs' votes. */
export function LinkTable(props: WorkingsProps<Bam | Hopfield>) {
  const { run, frame } = props;
  const size = matrixSize(run);
  if (!run.network.link.matrix) return <VotesTable {...props} />;
  if (fitsTable(size)) return <WeightTable {...props} />;
  return <AllWeightsButton {...{ run, size }} from={transitionAt(run, frame).from} />;
}
