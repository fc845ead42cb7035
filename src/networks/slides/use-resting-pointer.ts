import { useLayoutEffect, useRef, type PointerEvent } from 'react';
import { setView } from '../view-state.ts';

/** A mouse on a desk that is knocked moves less than this, in pixels. */
const DELIBERATE_MOVE = 8;

/**
 * Each new slide shows its own sum, wherever the mouse was left: the pointer points at nothing
 * until it is really moved. Returns the handlers for the element that holds the slide.
 */
export function useRestingPointer(position: unknown) {
  const pointer = useRef<{ resting: boolean; at?: { x: number; y: number } }>({ resting: true });
  useLayoutEffect(() => {
    pointer.current.resting = true;
    setView({ hovered: null, chosen: null });
  }, [position]);

  function holdBack(event: PointerEvent) {
    const { clientX: x, clientY: y, buttons, type } = event;
    const { resting, at } = pointer.current;
    // A browser also reports what has appeared under a pointer that has not moved.
    const moved = at ? Math.hypot(x - at.x, y - at.y) >= DELIBERATE_MOVE : type === 'pointermove';
    if (resting && !moved && buttons === 0) {
      pointer.current.at ??= { x, y };
      event.stopPropagation();
    } else pointer.current = { resting: false, at: { x, y } };
  }
  return { onPointerMoveCapture: holdBack, onPointerOverCapture: holdBack };
}
