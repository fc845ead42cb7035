import type { ComponentType } from 'react';
import type { Bam, Hopfield } from '../../engine/index.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import type { DiagramProps } from '../diagram/figure.tsx';
import { MOST_NEURONS } from '../diagram/geometry.ts';
import type { LinkedRun } from '../runs/run.ts';

const PictureDiagram = onDemand(async () => (await import('./picture-diagram.tsx')).PictureDiagram);
const VotingDiagram = onDemand(async () => (await import('./voting-diagram.tsx')).VotingDiagram);

/** Whether every neuron and weight can be drawn. */
export const isSmall = ({ network }: LinkedRun) =>
  network.sides.every((side) => network.memory[side].length <= MOST_NEURONS);

/** A network's own diagram where it has a matrix and is small, and otherwise the one that stays legible. */
export function linkedDiagram<N extends Bam | Hopfield>(Neurons: ComponentType<DiagramProps<N>>) {
  return function LinkedDiagram(props: DiagramProps<N>) {
    if (!props.run.network.link.matrix) return <VotingDiagram {...props} />;
    return isSmall(props.run) ? <Neurons {...props} /> : <PictureDiagram {...props} />;
  };
}
