import type { ReactNode } from 'react';
import type { Grid, Vector } from '../../../engine/index.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import { useWords } from '../../../ui/appearance.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Board } from './board.tsx';
import { overloadLayout, type ChartArea } from './overload-layout.ts';

interface OverloadProps {
  grid: Grid;
  /** All that can be stored, of which the first `count` are. */
  patterns: readonly Vector[];
  count: number;
  /** What comes back from the first of them. */
  recalled: Vector;
  /** Without a chart, the stored patterns take its place. */
  chart?: (area: ChartArea) => ReactNode;
}

const ORIGIN = { x: 0, y: 0 };

/** A stored pattern's side, as a share of its place on the shelf. */
const FILLED = 0.86;

/** The patterns in a memory, what has become of the first, and a chart. */
export function Overload({ grid, patterns, count, recalled, chart }: OverloadProps) {
  const words = useWords(lessonWords).capacity.figure;
  return (
    <Board
      label={`${words.stored(count)}; ${words.recalled}`}
      draw={(box, size) => {
        const { picture, side, shelf, across, pitch, area } = overloadLayout(
          box,
          size,
          patterns.length,
          chart !== undefined,
        );
        const drawing = (
          <>
            <Label x={picture.x + side / 2} y={picture.y - size} size={size} tone="muted">
              {words.recalled}
            </Label>
            <Picture grid={grid} image={recalled} against={patterns[0]} size={side} at={picture} />
            <Label x={shelf.x} y={shelf.y - size} size={size} anchor="start" tone="muted">
              {words.stored(count)}
            </Label>
            {patterns.map((image, p) => (
              <g
                key={p}
                transform={`translate(${shelf.x + (p % across) * pitch} ${shelf.y + Math.floor(p / across) * pitch})`}
              >
                {p < count ? (
                  <Picture {...{ grid, image }} size={pitch * FILLED} at={ORIGIN} />
                ) : (
                  <rect
                    width={pitch * FILLED}
                    height={pitch * FILLED}
                    rx={3}
                    fill="var(--sunken)"
                  />
                )}
              </g>
            ))}
            {chart?.(area)}
          </>
        );
        return { drawing };
      }}
    />
  );
}
