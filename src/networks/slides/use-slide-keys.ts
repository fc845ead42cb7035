import { useKeys } from '../../ui/use-keys.ts';

const MOVES: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

export const FIELDS = 'input, select';

/** A control that has the focus keeps the keys that it uses. None of them uses the page keys. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (key.startsWith('Page') || !(target instanceof Element)) return false;
  return target.closest(key === ' ' ? `${FIELDS}, button, a` : FIELDS) !== null;
}

const isTaken = (event: KeyboardEvent) =>
  event.defaultPrevented ||
  event.ctrlKey ||
  event.altKey ||
  event.metaKey ||
  document.querySelector('dialog, [data-popover]') !== null;

/**
 * Arrows, Space, PageUp and PageDown step the slides, as a clicker sends them. Home and End step
 * them by an infinite amount.
 */
export function useSlideKeys(onStep: (by: number) => void, onEscape: () => void): void {
  // It comes first, while the sum that Escape is meant for is still shown.
  useKeys(
    (event) => event.key === 'Escape' && !event.repeat && !isTaken(event) && onEscape(),
    true,
  );
  useKeys((event) => {
    const move = MOVES[event.key];
    if (!move || isTaken(event) || belongsToControl(event)) return;
    event.preventDefault();
    onStep(event.key === ' ' && event.shiftKey ? -1 : move);
  });
}
