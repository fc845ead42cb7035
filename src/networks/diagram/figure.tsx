import type { PointerEvent, ReactNode } from 'react';
import type { Network } from '../../engine/index.ts';
import { rem, useSize } from '../../ui/use-width.ts';
import { classes } from '../../ui/classes.ts';
import type { Frame } from '../runs/frames.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Sum } from '../sums/sum.ts';
import { pointing } from '../view-state.ts';
import styles from './diagram.module.css';
import { edgeNear, type Box, type Edge, type Point } from './geometry.ts';

/** What a network's diagram is drawn from. */
export interface DiagramProps<N extends Network> {
  run: ShownRun<N>;
  frame: Frame;
  /** What is being pointed at. */
  sum: Sum | null;
  box: Box;
  /** The frame's signals are still on their way, so its results are not yet shown. */
  travelling: boolean;
  /** On a slide, where there is room for the picture and for words. */
  captioned?: boolean;
  /** The share of the height above and below the pixels, which then line up with a table's rows. */
  rows?: { above: number; below: number };
  /** Nothing has been stored yet, or the weights are not yet spoken of. */
  unwired?: boolean;
  /** The size of weight that is drawn strongest, where that is not the largest one here. */
  limit?: number;
}

/** Room for a drawing, which is told its size. */
export function Room(props: { className?: string; children: (box: Box) => ReactNode }) {
  const [{ width, height, zoom }, measure] = useSize(0, 0);
  const box = width > 0 ? { width: width / zoom, height: height / zoom } : null;
  return (
    <div ref={measure} data-room className={classes(styles.room, props.className)}>
      {box && props.children(box)}
    </div>
  );
}

interface FigureProps {
  label: string;
  box: Box;
  /** What can be pointed at besides the elements that have an address. */
  edges?: readonly Edge[];
  addressAt?: (point: Point) => string | undefined;
  children: ReactNode;
}

/** A drawing whose neurons and edges can be pointed at. */
export function Figure({ label, box, edges = [], addressAt, children }: FigureProps) {
  function under({ target, currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = box.width / width;
    const point = { x: (clientX - left) * scale, y: (clientY - top) * scale };
    return (
      (target as Element).closest<SVGElement>('[data-points-at]')?.dataset.pointsAt ??
      addressAt?.(point) ??
      edgeNear(edges, point)?.address
    );
  }
  return (
    <svg
      role="img"
      aria-label={label}
      className={styles.figure}
      // At a height of 100% it would be laid out twice where its room is stretched, all text included.
      style={{ height: rem(box.height) }}
      viewBox={`0 0 ${box.width} ${box.height}`}
      fill="var(--text)"
      textAnchor="middle"
      onPointerMove={(event) =>
        event.pointerType !== 'touch' && pointing.onHover(under(event) ?? null)
      }
      onPointerLeave={() => pointing.onHover(null)}
      onPointerUp={(event) => {
        const address = event.button === 0 && under(event);
        if (address) pointing.onChoose(address);
      }}
    >
      {children}
    </svg>
  );
}

interface LabelProps extends Point {
  size: number;
  anchor?: 'start' | 'end';
  tone?: 'muted' | 'strong';
  address?: string;
  children: ReactNode;
}

/** Text centred on its line. */
export function Label({ size, anchor, tone, address, children, ...at }: LabelProps) {
  return (
    <text
      {...at}
      dy="0.35em"
      fontSize={size}
      textAnchor={anchor}
      fontWeight={tone === 'strong' ? 650 : undefined}
      fill={tone === 'muted' ? 'var(--muted)' : undefined}
      data-points-at={address}
    >
      {children}
    </text>
  );
}
