import { useCallback, useLayoutEffect, useMemo } from 'react';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { Frame } from '../runs/frames.ts';
import type { ShownRun } from '../runs/run.ts';
import { setView, useViewState } from '../view-state.ts';
import type { Sum } from './sum.ts';

function letGo(): void {
  const { chosen, hovered } = useViewState.getState();
  if (chosen ?? hovered) setView({ chosen: null, hovered: null });
}

/** What is hovered stays, since the pointer is still on it. */
function dropChoice(): void {
  if (useViewState.getState().chosen !== null) setView({ chosen: null });
}

/** Escape, or a press outside the workings, lets go of what was chosen. */
export function useLettingGo(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const elsewhere = ({ target }: Event) =>
      target instanceof Element && !target.closest('[data-workings]') && dropChoice();
    addEventListener('keydown', ({ key }) => key === 'Escape' && letGo(), { signal });
    addEventListener('pointerdown', elsewhere, { signal });
    addEventListener('focusin', elsewhere, { signal });
    return () => {
      listening.abort();
      letGo();
    };
  }, []);
}

export const usePointed = () => useViewState(({ hovered, chosen }) => hovered ?? chosen);

const loadSums = () => import('./sum-at.ts');

/** Finds the sum that is being pointed at. Its code is fetched when something first is. */
export function useSumFinder() {
  const text = usePointed();
  const sums = useLoaded(loadSums, text !== null);
  return useCallback(
    (run: ShownRun, frame: Frame) => sums?.sumAt(run, text, frame) ?? null,
    [sums, text],
  );
}

/** The sum in this run that the user is pointing at or has chosen. */
export function useInspected(run: ShownRun, frame: Frame): Sum | null {
  const find = useSumFinder();
  return useMemo(() => find(run, frame), [find, run, frame]);
}
