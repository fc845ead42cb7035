import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import { clampPlace, placeAfterKey, type RowAndColumn } from '../arrow-keys.ts';
import { placeOfPointer } from '../grid/stroke.ts';
import type { Pointing } from './cell-table.tsx';

/** The chosen cell of a heat map, and the handlers with which the pointer and the arrow keys choose it. */
export function useCellCursor(
  rows: number,
  cols: number,
  { onHover, onChoose }: Pointing<RowAndColumn>,
) {
  const [wanted, setCursor] = useState<RowAndColumn>();
  const cursor = wanted && clampPlace(wanted, rows, cols);
  const under = (event: PointerEvent) => clampPlace(placeOfPointer(event, rows, cols), rows, cols);
  function choose(place: RowAndColumn | undefined) {
    if (!place) return;
    setCursor(place);
    onChoose?.(place);
  }
  return {
    cursor,
    onKeyDown: (event: KeyboardEvent) =>
      choose(placeAfterKey(event, cursor ?? { row: 0, col: 0 }, rows, cols)),
    pointer: {
      onPointerMove: (event: PointerEvent) => onHover?.(under(event)),
      onPointerLeave: () => onHover?.(null),
      onPointerDown: (event: PointerEvent) => choose(under(event)),
    },
  };
}
