import type { PointerEvent } from 'react';
import type { RowAndColumn } from '../arrow-keys.ts';

/** The cell under the pointer, found from coordinates: a touch stays captured by its first target. */
export function placeOfPointer(event: PointerEvent, rows: number, cols: number): RowAndColumn {
  const box = event.currentTarget.getBoundingClientRect();
  return {
    row: Math.floor(((event.clientY - box.top) / box.height) * rows),
    col: Math.floor(((event.clientX - box.left) / box.width) * cols),
  };
}

/** The cells after `from`, up to `to`: a quick hand skips some between two samples. */
export function placesBetween(from: RowAndColumn, to: RowAndColumn): RowAndColumn[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, i) => ({
    row: Math.round(from.row + ((to.row - from.row) * (i + 1)) / length),
    col: Math.round(from.col + ((to.col - from.col) * (i + 1)) / length),
  }));
}

/** Keeps a pressed pointer's events coming to this element, for the length of a stroke. */
export function holdPointer(event: PointerEvent): void {
  // A press inside selected text would drag the selection, which cancels the stroke.
  getSelection()?.removeAllRanges();
  // A scripted event has no real pointer to capture.
  if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
}
