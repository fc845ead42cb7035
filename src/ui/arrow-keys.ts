import type { KeyboardEvent } from 'react';

export interface RowAndColumn {
  readonly row: number;
  readonly col: number;
}

/** Where a key moves the cursor of a grid, if it moves it at all. Ctrl makes Home and End go to the corners. */
export function placeAfterKey(
  event: KeyboardEvent,
  { row, col }: RowAndColumn,
  rows: number,
  cols: number,
): RowAndColumn | undefined {
  const moves: Partial<Record<string, [number, number]>> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? rows : row, cols],
  };
  const move = moves[event.key];
  if (!move || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return clampPlace({ row: move[0], col: move[1] }, rows, cols);
}

export function clampPlace({ row, col }: RowAndColumn, rows: number, cols: number): RowAndColumn {
  return { row: Math.max(0, Math.min(row, rows - 1)), col: Math.max(0, Math.min(col, cols - 1)) };
}
