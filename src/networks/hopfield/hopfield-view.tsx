import type { Hopfield } from '../../engine/index.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { linkedView } from '../linked/linked-view.tsx';

const HopfieldDiagram = onDemand(
  async () => (await import('./hopfield-diagram.tsx')).HopfieldDiagram,
);

export const hopfieldView = linkedView<Hopfield>('hopfield', HopfieldDiagram);
