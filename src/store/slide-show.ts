import { useSyncExternalStore } from 'react';

/** What the stage shows: the user's own work, or the lessons. */
export type Show = 'present' | 'lessons';

const CHANGED = 'popstate';

// It is a step of the browser's history, so Back leaves the stage and a reload keeps it.
const current = () => (history.state as { show?: Show } | null)?.show ?? null;

function subscribe(onChange: () => void) {
  addEventListener(CHANGED, onChange);
  return () => removeEventListener(CHANGED, onChange);
}

export const useShow = () => useSyncExternalStore(subscribe, current);

export function openSlideShow(show: Show): void {
  if (current()) return;
  history.pushState({ show }, '');
  dispatchEvent(new PopStateEvent(CHANGED));
}

export function closeSlideShow(): void {
  if (!current()) return;
  // Going back takes a moment, in which a second press would go back twice.
  history.replaceState(null, '');
  dispatchEvent(new PopStateEvent(CHANGED));
  history.back();
}
