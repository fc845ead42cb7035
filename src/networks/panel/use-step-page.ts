import { useState } from 'react';
import { pageAt, type Page } from '../../ui/controls/pager.tsx';
import type { Sum } from '../sums/sum.ts';

/**
 * The page of a list of steps that holds the step on show. It can be turned by hand until playback
 * moves. A net input that is pointed at never turns it, or the page would change under the pointer.
 */
export function useStepPage(step: number, sum: Sum | null, total: number, size: number): Page {
  const [turned, setTurned] = useState({ to: step, atStep: step });
  if (turned.atStep !== step && sum?.address.of !== 'net') setTurned({ to: step, atStep: step });
  return pageAt(turned.to, total, size, (to) => setTurned({ ...turned, to }));
}
