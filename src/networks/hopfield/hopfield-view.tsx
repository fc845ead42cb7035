import type { Hopfield } from '../../engine/index.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { linkedView } from '../linked/linked-view.tsx';

export const hopfieldView = linkedView<Hopfield>('hopfield', 'sweep', {
  Neurons: onDemand(async () => (await import('./hopfield-diagram.tsx')).HopfieldDiagram),
  Pictures: onDemand(async () => (await import('./hopfield-pictures.tsx')).HopfieldPictures),
});
