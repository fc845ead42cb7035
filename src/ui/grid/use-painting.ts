import { useRef, useState, type KeyboardEvent, type MouseEvent, type PointerEvent } from 'react';
import { cellIndex, unitsOfCell, type Vector } from '../../engine/index.ts';
import { clampPlace, placeAfterKey, type RowAndColumn } from '../arrow-keys.ts';
import { inkOf, type CellLayout } from './cells.ts';
import { holdPointer, placeOfPointer, placesBetween } from './stroke.ts';

export type Brush = 'ink' | 'unknown';

/** Sets units to a value. The calls of one stroke share a `stroke`, so that they can be undone together. */
export type Paint = (units: number[], value: number, stroke: object) => void;

/** A grid's cursor, and the handlers that paint it by pointer, keyboard or assistive click. */
export function usePainting(
  layout: CellLayout,
  values: Vector,
  { brush, strokes }: { brush: Brush; strokes: boolean },
  onPaint: Paint,
) {
  const { rows, cols } = layout;
  const [wanted, setCursor] = useState<RowAndColumn>({ row: 0, col: 0 });
  const stroke = useRef<{ pointer: number; value: number; last: RowAndColumn } | null>(null);
  /** A finger that may yet turn out to be scrolling. */
  const tap = useRef<{ pointer: number; place: RowAndColumn } | null>(null);
  const cellOf = ({ row, col }: RowAndColumn) => cellIndex(layout, row, col);
  const exists = (place: RowAndColumn) =>
    place.row >= 0 &&
    place.row < rows &&
    place.col >= 0 &&
    place.col < cols &&
    cellOf(place) * layout.depth < values.length;
  const clamped = clampPlace(wanted, rows, cols);
  const cursor = exists(clamped) ? clamped : { row: 0, col: 0 };

  /** What a press turns a cell into. The rest of the stroke paints the same. */
  function valueFor(place: RowAndColumn): number {
    const ink = inkOf(values, layout, cellOf(place));
    if (brush === 'unknown') return ink === null ? -1 : 0;
    return ink !== null && ink >= 0.5 ? -1 : 1;
  }

  function paint(places: RowAndColumn[], value: number, token: object) {
    const units = places.filter(exists).flatMap((place) => unitsOfCell(layout, cellOf(place)));
    if (units.length > 0) onPaint(units, value, token);
  }

  function end(event: PointerEvent) {
    if (stroke.current?.pointer === event.pointerId) stroke.current = null;
    tap.current = null;
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const place = placeOfPointer(event, rows, cols);
      if (event.button !== 0 || !event.isPrimary || !exists(place)) return;
      if (event.pointerType === 'touch' && !strokes) {
        tap.current = { pointer: event.pointerId, place };
        return;
      }
      stroke.current = { pointer: event.pointerId, value: valueFor(place), last: place };
      setCursor(place);
      paint([place], stroke.current.value, stroke.current);
      holdPointer(event);
    },
    onPointerMove(event: PointerEvent) {
      const current = stroke.current;
      if (current?.pointer !== event.pointerId) return;
      const place = placeOfPointer(event, rows, cols);
      paint(placesBetween(current.last, place), current.value, current);
      current.last = place;
    },
    onPointerUp(event: PointerEvent) {
      const place = placeOfPointer(event, rows, cols);
      const pressed = tap.current?.pointer === event.pointerId && tap.current.place;
      if (pressed && pressed.row === place.row && pressed.col === place.col) {
        setCursor(place);
        paint([place], valueFor(place), {});
      }
      end(event);
    },
    onPointerCancel: end,
    onClick(event: MouseEvent) {
      // A pointer has already painted at its press. Only keys and assistive tools click with no count.
      const { row, col } = (event.target as Element).closest('button')?.dataset ?? {};
      if (event.detail !== 0 || row === undefined) return;
      const place = { row: Number(row), col: Number(col) };
      setCursor(place);
      paint([place], valueFor(place), {});
    },
    onKeyDown(event: KeyboardEvent) {
      const next = placeAfterKey(event, cursor, rows, cols);
      if (!next || !exists(next)) return;
      setCursor(next);
      event.currentTarget
        .querySelector<HTMLElement>(`[data-row="${next.row}"][data-col="${next.col}"]`)
        ?.focus();
    },
  };
  return { cursor, exists, handlers };
}
