import { useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { Stack } from '../../../ui/layout.tsx';
import styles from './tasks.module.css';

const topOf = (element: Element) => element.getBoundingClientRect().top + scrollY;

const gridAt = ({ target }: SyntheticEvent) => (target as Element).closest('[data-editor]');

/**
 * A painted pixel changes the results above and below its grid. The page scrolls by as much as
 * that would move the grid, so that it stays under the pointer.
 */
export function Anchored({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ grid: Element; top: number; below: number }>(null);

  function hold(event: SyntheticEvent) {
    const grid = gridAt(event);
    if (!grid || !box.current) return;
    const { bottom, height } = box.current.getBoundingClientRect();
    anchor.current = { grid, top: topOf(grid), below: bottom - grid.getBoundingClientRect().top };
    // A page that got shorter could not stay scrolled as far.
    box.current.style.minHeight = `${height}px`;
  }

  function release(event: SyntheticEvent) {
    if (gridAt(event) || !box.current) return;
    anchor.current = null;
    box.current.style.minHeight = '';
  }

  useLayoutEffect(() => {
    const held = anchor.current;
    if (!held?.grid.isConnected || !box.current) return;
    const [top, before] = [topOf(held.grid), scrollY];
    if (Math.abs(top - held.top) < 1) return;
    const inSight = held.top - before < innerHeight && held.top + held.grid.clientHeight > before;
    box.current.style.minHeight = `${top - topOf(box.current) + held.below}px`;
    if (inSight) scrollTo(scrollX, before + top - held.top);
    held.top = inSight ? held.top + scrollY - before : top;
  });

  return (
    <Stack
      ref={box}
      className={styles.anchored}
      onPointerDownCapture={hold}
      onKeyDownCapture={hold}
      onClick={release}
    >
      {children}
    </Stack>
  );
}
