import { ScanSearch } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { Box, Shades } from '../../formats/pictures/shades.ts';
import { importWords } from '../../i18n/en/import.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import styles from './cropper.module.css';

/** Which ends of a side a gesture holds. Both move the frame. */
type Grip = readonly [start: boolean, end: boolean];

/** In shares of the picture: the smallest frame, and a key's step. */
const STEP = 0.02;
/** An edge can be taken from this many pixels away. */
const REACH = 14;

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const clamp = (value: number, least = 0, most = 1) => Math.min(most, Math.max(least, value));

function dragged(start: number, length: number, [holdsStart, holdsEnd]: Grip, by: number) {
  if (holdsStart && holdsEnd) return [clamp(start + by, 0, 1 - length), length];
  const ends = [clamp(start + (holdsStart ? by : 0)), clamp(start + length + (holdsEnd ? by : 0))];
  const size = Math.max(STEP, Math.abs(ends[1] - ends[0]));
  return [Math.min(...ends, 1 - size), size];
}

function moved(box: Box, across: Grip, down: Grip, dx: number, dy: number): Box {
  const [left, width] = dragged(box.left, box.width, across, dx);
  const [top, height] = dragged(box.top, box.height, down, dy);
  return { left, top, width, height };
}

interface CropperProps {
  view: Shades;
  /** Where the figure was found, which is the frame until the user sets one. */
  found: Box;
  crop?: Box;
  onCrop: (crop?: Box) => void;
}

/** A picture with a frame that can be moved, resized or, with a mouse, drawn anew. */
export function Cropper({ view, found, crop, onCrop }: CropperProps) {
  const words = useWords(importWords).crop;
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{
    from: Box;
    x: number;
    y: number;
    grips: [Grip, Grip];
    box?: Box;
  }>();
  const box = drag?.box ?? crop ?? found;

  useLayoutEffect(() => {
    const pixels = new ImageData(view.width, view.height);
    view.shades.forEach((shade, i) =>
      pixels.data.fill(shade, 4 * i, 4 * i + 3).fill(255, 4 * i + 3, 4 * i + 4),
    );
    canvas.current!.getContext('2d')?.putImageData(pixels, 0, 0);
  }, [view]);

  function pointAt({ clientX, clientY }: PointerEvent) {
    const { left, top, width, height } = canvas.current!.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height, width, height };
  }

  function press(event: PointerEvent) {
    const onFrame = event.target === frame.current;
    // Beside the frame, a finger scrolls.
    if (event.button !== 0 || (!onFrame && event.pointerType === 'touch')) return;
    const { x, y, width, height } = pointAt(event);
    const grip = (at: number, start: number, length: number, pixels: number): Grip => {
      const inward = Math.min(REACH / pixels, length / 4);
      return [at < start + inward, at > start + length - inward];
    };
    const grips: [Grip, Grip] = [
      grip(x, box.left, box.width, width),
      grip(y, box.top, box.height, height),
    ];
    const all = (held: Grip): [Grip, Grip] => [held, held];
    event.currentTarget.setPointerCapture(event.pointerId);
    if (onFrame)
      setDrag({ from: box, x, y, grips: grips.flat().includes(true) ? grips : all([true, true]) });
    else
      setDrag({ from: { left: x, top: y, width: 0, height: 0 }, x, y, grips: all([false, true]) });
  }

  /** Where the gesture has taken the frame; nowhere while it could still be a click. */
  function boxAt(event: PointerEvent): Box | undefined {
    if (!drag) return undefined;
    const { x, y, width, height } = pointAt(event);
    const far = drag.box || Math.hypot((x - drag.x) * width, (y - drag.y) * height) > 3;
    return far ? moved(drag.from, ...drag.grips, x - drag.x, y - drag.y) : undefined;
  }

  function release(event: PointerEvent) {
    const dropped = boxAt(event);
    if (dropped) onCrop(dropped);
    setDrag(undefined);
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const grip: Grip = [!event.shiftKey, true];
    onCrop(moved(box, grip, grip, ...step));
  }

  const place = Object.fromEntries(
    Object.entries(box).map(([side, share]) => [side, `${100 * share}%`]),
  );
  return (
    <div className={styles.cropper}>
      <div
        className={styles.photo}
        style={{ width: `min(100%, var(--tall) * ${view.width / view.height})` }}
        onPointerDown={press}
        onPointerMove={(event) => drag && setDrag({ ...drag, box: boxAt(event) })}
        onPointerUp={release}
        onPointerCancel={() => setDrag(undefined)}
      >
        <canvas
          ref={canvas}
          width={view.width}
          height={view.height}
          data-tiny={view.width < 64 || undefined}
        />
        <div className={styles.veil}>
          <div style={place} />
        </div>
        <div
          ref={frame}
          role="application"
          aria-label={words.frame}
          title={words.frame}
          tabIndex={0}
          className={styles.frame}
          style={place}
          onKeyDown={nudge}
        />
      </div>
      {crop && (
        <Button
          small
          icon={ScanSearch}
          label={words.reset}
          className={styles.reset}
          onClick={() => {
            frame.current!.focus();
            onCrop();
          }}
        />
      )}
    </div>
  );
}
