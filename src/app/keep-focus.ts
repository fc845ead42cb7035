const STOPS = ':is(a, button, input, select, textarea):not(:disabled, [tabindex="-1"])';

/**
 * A button may go away with the press, or be disabled by it. The focus then moves to the first
 * control in what is left around that button, so that the keyboard keeps its place.
 */
export function keepFocus(): void {
  let around: Element[] = [];
  // The button may go some time after its press, so the page is watched until the user next acts.
  const watcher = new MutationObserver(() => {
    for (const part of around) {
      if (!document.activeElement?.matches('body, :disabled')) return;
      part.querySelector<HTMLElement>(STOPS)?.focus();
    }
  });
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => watcher.disconnect(), { capture: true });

  function onPress(event: MouseEvent) {
    // A click by keyboard has no count. A grid's cells stay, and they are pressed all the time.
    if (!event.isTrusted || event.detail > 0 || (event.target as Element).closest('[role=grid]'))
      return;
    around = event.composedPath().filter((node) => node instanceof Element);
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled'],
    });
  }
  addEventListener('click', onPress, { capture: true });
}
