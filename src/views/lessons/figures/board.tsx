import { createContext, type ReactNode } from 'react';
import { rem } from '../../../ui/use-width.ts';
import { Figure, Label, Room } from '../../../networks/diagram/figure.tsx';
import type { Box, Point } from '../../../networks/diagram/geometry.ts';
import styles from './figures.module.css';

/** Whether signals are still on their way, so that what they lead to is not yet shown. */
export const Travelling = createContext(false);

/** A drawing, and the controls that lie over it. A saved frame has the drawing alone. */
export interface Drawn {
  readonly drawing: ReactNode;
  readonly controls?: ReactNode;
}

/** The size of a figure's type: for a phone, or for the back of a room. */
const typeSize = ({ width, height }: Box) => Math.max(13, Math.min(22, width / 42, height / 20));

export const isNarrow = ({ width }: Box) => width < 560;

/** About how wide a letter is, as a share of the type's size. */
const LETTER_WIDTH = 0.62;

/** The size of type, up to `largest`, at which a text fits a width. */
export const sizeToFit = (text: string, width: number, largest: number) =>
  Math.min(largest, width / (LETTER_WIDTH * text.length));

/** Quiet words that name a part of a figure. */
export function Note({
  text,
  ...place
}: Point & { size: number; anchor?: 'start'; text?: string }) {
  return (
    text && (
      <Label {...place} tone="muted">
        {text}
      </Label>
    )
  );
}

/** A figure that fills the pane, and is laid out for the room that it has. */
export function Board({ label, draw }: { label: string; draw: (box: Box, size: number) => Drawn }) {
  return (
    <Room className={styles.room}>
      {(box) => {
        const { drawing, controls } = draw(box, typeSize(box));
        return (
          <>
            <Figure {...{ label, box }}>{drawing}</Figure>
            {controls}
          </>
        );
      }}
    </Room>
  );
}

export function Over({ x, y, width, height, children }: Point & Box & { children: ReactNode }) {
  return (
    <div
      className={styles.over}
      data-unsaved
      style={{ left: rem(x), top: rem(y), width: rem(width), height: rem(height) }}
    >
      {children}
    </div>
  );
}
