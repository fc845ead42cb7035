import type { ComponentType } from 'react';
import type { Bam, Hopfield } from '../../engine/index.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import type { DiagramProps } from '../diagram/figure.tsx';
import { MOST_NEURONS } from '../diagram/geometry.ts';
import type { LinkedRun } from '../runs/run.ts';

const VotingDiagram = onDemand(async () => (await import('./voting-diagram.tsx')).VotingDiagram);

/** Whether every neuron and weight can be drawn. */
export const isSmall = ({ network }: LinkedRun) =>
  network.sides.every((side) => network.memory[side].length <= MOST_NEURONS);

/** A network's own diagrams: of every neuron, and of pictures where the neurons are too many. */
export interface Diagrams<N extends Bam | Hopfield> {
  readonly Neurons: ComponentType<DiagramProps<N>>;
  readonly Pictures: ComponentType<DiagramProps<N>>;
}

/** The diagram that suits a run. A rule with no matrix is drawn as a vote. */
export function linkedDiagram<N extends Bam | Hopfield>({ Neurons, Pictures }: Diagrams<N>) {
  return function LinkedDiagram(props: DiagramProps<N>) {
    if (!props.run.network.link.matrix) return <VotingDiagram {...props} />;
    return isSmall(props.run) ? <Neurons {...props} /> : <Pictures {...props} />;
  };
}
