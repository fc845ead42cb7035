import type { Frame } from '../runs/frames.ts';
import { unitOf, type Sum } from '../sums/sum.ts';

/** Until they are, nothing on screen may give the winner away. */
export const scoresAreKnown = ({ step }: Frame, travelling: boolean) =>
  step > 0 || (step === 0 && !travelling);

/** The pixel and the pair that are lit in the first layer. One of them alone lights its whole line of weights. */
export function litLines(sum: Sum | null): { row?: number; col?: number } {
  const at = sum?.address;
  if (at?.of === 'weight') return { row: at.col, col: at.row };
  return at?.of === 'unit' ? { row: at.unit } : { col: unitOf(sum, 0) };
}
