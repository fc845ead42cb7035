const MARGIN = 8;
const GAP = 4;

/** The layers that float above the page. */
export const LAYERS = 'dialog, [data-popover]';

/** Outside its anchor's ancestors, nothing can clip a panel or cover it. Only a modal layer must hold it. */
export const layerOf = (anchor: Element) =>
  anchor.closest(LAYERS) ?? document.fullscreenElement ?? document.body;

/** Puts a panel under its anchor, or over it where there is more room, and keeps it on screen. */
export function placeBeside(panel: HTMLElement, anchor: Element): void {
  const { top, bottom, left } = anchor.getBoundingClientRect();
  const below = innerHeight - bottom - 2 * MARGIN;
  const above = top - 2 * MARGIN;
  const fitsBelow = panel.scrollHeight <= below || below >= above;
  const rightmost = document.documentElement.clientWidth - panel.offsetWidth - MARGIN;
  Object.assign(panel.style, {
    left: `${Math.max(MARGIN, Math.min(left, rightmost))}px`,
    top: fitsBelow ? `${bottom + GAP}px` : 'auto',
    bottom: fitsBelow ? 'auto' : `${innerHeight - top + GAP}px`,
    maxHeight: `${fitsBelow ? below : above}px`,
  });
}
