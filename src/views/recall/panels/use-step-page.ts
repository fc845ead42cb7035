import { useState } from 'react';
import { pageAt, type Page } from '../../../ui/controls/pager.tsx';

/** A page of a trace. It follows playback, and can be turned by hand until playback moves again. */
export function useStepPage(step: number, total: number, size: number): Page {
  const [turned, setTurned] = useState({ at: step, during: step });
  if (turned.during !== step) setTurned({ at: step, during: step });
  return pageAt(turned.at, total, size, (at) => setTurned({ at, during: step }));
}
