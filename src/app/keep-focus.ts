const STOPS = ':is(a, button, input, select, textarea):not(:disabled, [tabindex="-1"])';

/**
 * A button may go away with the press, or be disabled by it. The focus then moves to the first
 * control in what is left around that button, so that the keyboard keeps its place.
 */
export function keepFocus(): void {
  function afterPress(event: MouseEvent) {
    // A click by keyboard has no count. A grid's cells stay, and they are pressed all the time.
    if (event.detail > 0 || (event.target as Element).closest('[role=grid]')) return;
    const around = event.composedPath().filter((node) => node instanceof Element);
    requestAnimationFrame(() => {
      for (const part of around) {
        if (!document.activeElement?.matches('body, :disabled')) return;
        part.querySelector<HTMLElement>(STOPS)?.focus();
      }
    });
  }
  addEventListener('click', afterPress, { capture: true });
}
