import type { Bam } from '../../engine/index.ts';
import { linkedView } from '../linked/linked-view.tsx';
import { BamDiagram } from './bam-diagram.tsx';

export const bamView = linkedView<Bam>('bam', BamDiagram);
