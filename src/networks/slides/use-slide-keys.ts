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

/**
 * Arrows, Space, PageUp and PageDown step the stage, as a clicker sends them. Home and End step it
 * by an infinite amount, and Escape leaves it.
 */
export function useSlideKeys(step: (by: number) => void, leave: () => void): void {
  useKeys((event) => {
    const { key, target, ctrlKey, altKey, metaKey, shiftKey } = event;
    if (
      event.defaultPrevented ||
      ctrlKey ||
      altKey ||
      metaKey ||
      document.querySelector('dialog, [data-popover]')
    )
      return;
    if (key === 'Escape') return leave();
    // A control that has the focus keeps the keys that it uses. None of them uses the page keys.
    const own = key === ' ' ? 'button, input, select, a' : 'input, select';
    const move = MOVES[key];
    if (!move || (!key.startsWith('Page') && target instanceof Element && target.closest(own)))
      return;
    event.preventDefault();
    step(key === ' ' && shiftKey ? -1 : move);
  });
}
