import type { Bam } from '../../engine/index.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { linkedView } from '../linked/linked-view.tsx';
import { BamDiagram } from './bam-diagram.tsx';

export const bamView = linkedView<Bam>('bam', 'pass', {
  Neurons: BamDiagram,
  Pictures: onDemand(async () => (await import('./bam-pictures.tsx')).BamPictures),
});
