import { DIGIT_GRID, type Vector } from '../../../engine/index.ts';
import { colourOf } from '../../../networks/diagram/edges.tsx';
import { Label } from '../../../networks/diagram/figure.tsx';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { Blend } from './blend.tsx';
import { Board, isNarrow, type Drawn } from './board.tsx';
import { CodeDrawing, TileControl, TileDrawing, type Tile } from './tile.tsx';

/** A bar under an image, or under a sign such as Σ. */
export interface Column {
  readonly head: Vector | string;
  /** What stands between the two. */
  readonly note?: string;
  readonly code?: Vector;
  readonly bit?: number;
  /** `null` until it is revealed. */
  readonly value: number | null;
  readonly text: string;
  readonly marked?: boolean;
  /** A square picture under the bar. */
  readonly foot?: Vector;
}

interface ColumnsProps {
  input?: Tile;
  /** What the bars measure. */
  title: string;
  columns: readonly Column[];
  /** The values that the bars have room for, besides their own. */
  span?: readonly [number, number];
  /** What the pictures under the bars are, and what they make together. */
  feet?: { title: string; blendTitle: string; blend: Vector | null };
}

function layOut(
  { input, title, columns, span = [0, 0], feet }: ColumnsProps,
  box: Box,
  size: number,
): Drawn {
  const narrow = isNarrow(box);
  const { rows, cols } = DIGIT_GRID;
  const { height } = box;
  const width = Math.min(box.width, (input ? 340 : 0) + columns.length * 190);
  const left = (box.width - width) / 2;
  const inputCell = Math.floor(Math.min(narrow ? 30 : 62, (height * (feet ? 0.43 : 0.8)) / rows));
  const side = input ? Math.max(inputCell * cols, feet && !narrow ? height * 0.36 : 0) : 0;
  const start = left + side + (input ? size * (narrow ? 0.8 : 3) : 0);
  const pitch = (left + width - start) / columns.length;
  const cell = Math.min((pitch * 0.68) / cols, (height * (feet ? 0.2 : 0.27)) / rows);
  const head = size * 1.8;
  const noted = columns.some(({ note, code }) => note ?? code);
  const foot = feet ? Math.min(pitch * 0.86, height * 0.24) : 0;
  const values = [...span, ...columns.map(({ value }) => value ?? 0)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const top = head + cell * rows + size * (noted ? 3.5 : 1.9);
  const bottom = height - (feet ? foot + size * 2.1 : 2) - (low < 0 ? size * 1.6 : 0);
  const yOf = (value: number) => top + ((high - value) / (high - low || 1)) * (bottom - top);
  const barWidth = Math.min(pitch * 0.6, 84);
  const inputAt = {
    x: left + (side - inputCell * cols) / 2,
    y: feet ? head : (height - inputCell * rows) / 2,
    cell: inputCell,
  };
  const middle = start + (pitch * columns.length) / 2;
  const muted = (x: number, y: number, text?: string) => (
    <Label {...{ x, y, size }} tone="muted">
      {text}
    </Label>
  );

  const drawing = (
    <>
      {input && <TileDrawing tile={input} {...inputAt} />}
      {muted(left + side / 2, inputAt.y - size, input?.title)}
      {muted(middle, head - size, title)}
      <path d={`M${start} ${yOf(0)}H${left + width}`} stroke="var(--line-strong)" />
      {columns.map((column, at) => {
        const { note, code, value, text, marked } = column;
        const x = start + (at + 0.5) * pitch;
        const [end, under] = [yOf(value ?? 0), head + cell * rows + size];
        return (
          <g key={at}>
            {typeof column.head === 'string' ? (
              <Label x={x} y={head + (cell * rows) / 2} size={size * 1.15} tone="strong">
                {column.head}
              </Label>
            ) : (
              <TileDrawing
                tile={{ image: column.head }}
                x={x - (cell * cols) / 2}
                y={head}
                cell={cell}
              />
            )}
            {muted(x, under, note)}
            {code && (
              <CodeDrawing {...{ code, x }} y={under} ringed={column.bit} radius={size * 0.62} />
            )}
            <rect
              x={x - barWidth / 2}
              y={Math.min(end, yOf(0))}
              width={barWidth}
              height={Math.abs(end - yOf(0))}
              rx={4}
              fill={colourOf(value ?? 0)}
              fillOpacity={marked === false ? 0.45 : 1}
            />
            {value === null && (
              <rect
                x={x - barWidth / 2}
                y={top}
                width={barWidth}
                height={bottom - top}
                rx={4}
                fill="var(--sunken)"
                stroke="var(--line-strong)"
                strokeDasharray="5 5"
              />
            )}
            <Label
              x={x}
              y={value === null ? (top + yOf(0)) / 2 : end + (value < 0 ? 0.9 : -0.85) * size}
              size={Math.min(size * 1.2, pitch / 3.2)}
              tone={marked === false ? undefined : 'strong'}
            >
              {value === null ? '?' : text}
            </Label>
            {column.foot && (
              <Blend
                levels={column.foot}
                x={x - foot / 2}
                y={height - foot - size * 1.6}
                side={foot}
              />
            )}
          </g>
        );
      })}
      {feet && (
        <>
          {muted(middle, height - size * 0.65, feet.title)}
          {muted(left + side / 2, height - size * 0.65, feet.blendTitle)}
          <Blend levels={feet.blend} x={left} y={height - side - size * 1.6} side={side} />
        </>
      )}
    </>
  );
  return { drawing, controls: input && <TileControl tile={input} {...inputAt} /> };
}

/** The input, and what each of some images makes of it, as a bar. */
export function Columns(props: ColumnsProps) {
  const texts = props.columns.map(({ value, text }) => (value === null ? '?' : text));
  return (
    <Board
      label={`${props.title}: ${texts.join('; ')}`}
      draw={(box, size) => layOut(props, box, size)}
    />
  );
}
