import { useSyncExternalStore } from 'react';
import type { NetworkKind } from '../engine/index.ts';

/** What the slides show: the user's own work, or the lessons. */
export type Show = 'present' | 'lessons';

const CHANGED = 'popstate';

// It is a step of the browser's history, so Back leaves the slides and a reload keeps them.
const current = () => (history.state as { show?: Show } | null)?.show ?? null;

function subscribe(onChange: () => void) {
  addEventListener(CHANGED, onChange);
  return () => removeEventListener(CHANGED, onChange);
}

export const useShow = () => useSyncExternalStore(subscribe, current);

/** Present starts with `network`, or else with the first that is chosen. */
export function openSlideShow(show: Show, network?: NetworkKind): void {
  if (current()) return;
  history.pushState({ show, network }, '');
  dispatchEvent(new PopStateEvent(CHANGED));
}

export function closeSlideShow(): void {
  if (!current()) return;
  // Going back takes a moment, in which a second press would go back twice.
  history.replaceState(null, '');
  dispatchEvent(new PopStateEvent(CHANGED));
  history.back();
}
