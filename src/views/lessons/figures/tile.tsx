import { DIGIT_GRID, type Grid, type Vector } from '../../../engine/index.ts';
import { formatShare } from '../../../i18n/diagnosis/words.ts';
import { useLanguage } from '../../../ui/appearance.ts';
import { signGlyph } from '../../../ui/grid/cells.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { PixelGrid } from '../../../ui/grid/pixel-grid.tsx';
import type { Paint } from '../../../ui/grid/use-painting.ts';
import { limitOf, tint } from '../../../ui/matrix/scale.ts';
import { useSize } from '../../../ui/use-width.ts';
import { paintInput } from '../../../workspace/edits/input.ts';
import { originOf } from '../../../workspace/source.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import type { Point } from '../../../networks/diagram/geometry.ts';
import { Neurons } from '../../../networks/diagram/neurons.tsx';
import type { Change } from '../step.ts';
import { Over } from './board.tsx';
import styles from './figures.module.css';

/** An image, or a number for each of its pixels. With neither, it is yet to be revealed. */
export interface Tile {
  readonly title?: string;
  /** For a screen reader, where it has no title. */
  readonly name?: string;
  readonly grid?: Grid;
  readonly image?: Vector | null;
  /** Pixels that differ from this image get a dot. */
  readonly against?: Vector | null;
  readonly numbers?: Vector | null;
  /** The size of number that is coloured strongest, where that is not its own largest. */
  readonly limit?: number;
  /** The pixel that is spoken of. */
  readonly framed?: number;
  /** With it, the image can be drawn on. */
  readonly onPaint?: Paint;
}

/** A workspace's input, to draw on, with its damage marked. */
export const inputTile = (
  title: string,
  { grid, pairs, input }: Workspace,
  change: Change<Workspace>,
): Tile => ({
  title,
  grid,
  image: input.image,
  against: originOf(pairs, input.source)?.image,
  onPaint: (neurons, value, stroke) => change(paintInput(neurons, value), stroke),
});

interface TileProps extends Point {
  tile: Tile;
  /** A pixel's side. */
  cell: number;
}

export function TileDrawing({ tile, x, y, cell }: TileProps) {
  const language = useLanguage();
  const { grid = DIGIT_GRID, image, against, numbers, framed } = tile;
  const [width, height] = [cell * grid.cols, cell * grid.rows];
  const square = (neuron: number, inset: number) => ({
    x: x + cell * (Math.floor(neuron / grid.rows) + inset),
    y: y + cell * ((neuron % grid.rows) + inset),
    width: cell * (1 - 2 * inset),
    height: cell * (1 - 2 * inset),
    rx: cell * (0.18 - inset),
  });
  const limit = tile.limit ?? limitOf([numbers ?? []]);
  return (
    <>
      {image ? (
        <Picture {...{ grid, image, against }} size={Math.max(width, height)} at={{ x, y }} />
      ) : numbers ? (
        Array.from(numbers, (value, neuron) => (
          <g key={neuron}>
            <rect {...square(neuron, 0.04)} fill={tint(value, limit)} />
            <Label
              x={square(neuron, 0.5).x}
              y={square(neuron, 0.5).y}
              size={Math.max(cell * 0.42, Math.min(19, cell * 0.52))}
              tone="strong"
            >
              {Math.abs(value) === 0.5 ? `${signGlyph(value)}½` : formatShare(language, value)}
            </Label>
          </g>
        ))
      ) : (
        <>
          <rect
            x={x + 1}
            y={y + 1}
            width={width - 2}
            height={height - 2}
            rx={Math.min(10, width / 8)}
            fill="var(--sunken)"
            stroke="var(--line-strong)"
            strokeDasharray="5 5"
          />
          <Label x={x + width / 2} y={y + height / 2} size={width * 0.36} tone="muted">
            ?
          </Label>
        </>
      )}
      {framed !== undefined && (
        <rect
          {...square(framed, 0)}
          fill="none"
          stroke="var(--damage)"
          strokeWidth={Math.max(2.5, cell / 11)}
        />
      )}
    </>
  );
}

/** The grid that takes a tile's place on screen, if it can be drawn on. */
export function TileControl({ tile, x, y, cell }: TileProps) {
  const { title, name = title ?? '', grid = DIGIT_GRID, image, against, onPaint } = tile;
  const [{ zoom }, measure] = useSize(0);
  if (!image || !onPaint) return null;
  return (
    <Over {...{ x, y }} width={cell * grid.cols} height={cell * grid.rows}>
      <div ref={measure} className={styles.cover}>
        <PixelGrid
          strokes
          label={name}
          values={image}
          pitch={cell * zoom}
          {...{ grid, against, onPaint }}
        />
      </div>
    </Over>
  );
}

/** A code as a row of small neurons, centred on a point. */
export function CodeDrawing({
  code,
  x,
  y,
  radius,
  ringed,
}: Point & { code: Vector; radius: number; ringed?: number }) {
  const points = Array.from(code, (_, j) => ({
    x: x + (j - (code.length - 1) / 2) * radius * 2.35,
    y,
  }));
  return <Neurons placed={{ points, radius }} states={code} binary={false} ringed={[ringed]} />;
}
