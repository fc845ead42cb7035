import { DIGIT_GRID, type Grid, type Vector } from '../../../engine/index.ts';
import { colourOf } from '../../../networks/diagram/edges.tsx';
import { Label } from '../../../networks/diagram/figure.tsx';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { Blend } from './blend.tsx';
import { Board, Note, sizeToFit, type Drawn } from './board.tsx';
import { columnsLayout, type ColumnsLayout } from './columns-layout.ts';
import { CodeDrawing, TileControl, TileDrawing, type Tile } from './tile.tsx';

/** A bar under an image, or under a word. */
export interface Column {
  readonly head: Vector | string;
  /** What stands between the two. */
  readonly note?: string;
  readonly code?: Vector;
  readonly bit?: number;
  /** `null` until it is revealed. */
  readonly value: number | null;
  readonly text: string;
  /** Where it is not that of the value's sign. */
  readonly colour?: string;
  readonly marked?: boolean;
  /** A square picture under the bar. */
  readonly foot?: Vector;
}

interface ColumnsProps {
  input?: Tile;
  /** The code that is drawn under the input. */
  code?: Vector;
  /** What the bars measure. */
  title: string;
  columns: readonly Column[];
  /** The values that the bars have room for, besides their own. */
  span?: readonly [number, number];
  /** What the pictures under the bars are, and what they make together. */
  feet?: { title: string; blendTitle: string; blend: Vector | null };
}

interface ColumnProps {
  column: Column;
  /** Its middle. */
  x: number;
  size: number;
  layout: ColumnsLayout;
}

function Head({ column: { head }, x, size, layout, grid }: ColumnProps & { grid: Grid }) {
  const { y, height, cell } = layout.head;
  if (typeof head !== 'string')
    return (
      <TileDrawing tile={{ grid, image: head }} x={x - (cell * grid.cols) / 2} {...{ y, cell }} />
    );
  return (
    <Label x={x} y={y + height / 2} size={sizeToFit(head, layout.pitch, size * 1.15)} tone="strong">
      {head}
    </Label>
  );
}

function Bar({ column: { value, text, colour, marked }, x, size, layout }: ColumnProps) {
  const { top, bottom, width, yOf } = layout.bars;
  const across = { x: x - width / 2, width, rx: 4 };
  const label = { x, size: Math.min(size * 1.2, layout.pitch / 3.2) };
  if (value === null) {
    return (
      <>
        <rect
          {...across}
          y={top}
          height={bottom - top}
          fill="var(--sunken)"
          stroke="var(--line-strong)"
          strokeDasharray="5 5"
        />
        <Label {...label} y={(top + yOf(0)) / 2} tone="strong">
          ?
        </Label>
      </>
    );
  }
  const [base, end] = [yOf(0), yOf(value)];
  const pastTheEnd = (value < 0 ? 0.9 : -0.85) * size;
  return (
    <>
      <rect
        {...across}
        y={Math.min(end, base)}
        height={Math.abs(end - base)}
        fill={colour ?? colourOf(value)}
        fillOpacity={marked === false ? 0.45 : 1}
      />
      <Label {...label} y={end + pastTheEnd} tone={marked === false ? undefined : 'strong'}>
        {text}
      </Label>
    </>
  );
}

function draw(props: ColumnsProps, box: Box, size: number): Drawn {
  const { input, code, title, columns, span = [0, 0], feet } = props;
  const grid = input?.grid ?? DIGIT_GRID;
  const values = [...span, ...columns.map(({ value }) => value ?? 0)];
  const layout = columnsLayout(box, size, {
    grid,
    count: columns.length,
    range: [Math.min(...values), Math.max(...values)],
    has: {
      input: input !== undefined,
      pictures: columns.some(({ head }) => typeof head !== 'string'),
      notes: columns.some((column) => column.note ?? column.code),
      feet: feet !== undefined,
    },
  });
  const { left, right, pitch, output, noteY, foot } = layout;
  const [middle, inputMiddle] = [(left + right) / 2, output.x + output.side / 2];
  const underInput = layout.input.y + layout.input.cell * grid.rows + size * 1.15;
  const footTitleY = box.height - size * 0.65;

  const drawing = (
    <>
      {input && <TileDrawing tile={input} {...layout.input} />}
      <Note x={inputMiddle} y={layout.input.y - size} size={size} text={input?.title} />
      {code && <CodeDrawing code={code} x={inputMiddle} y={underInput} radius={size * 0.75} />}
      <Note x={middle} y={layout.head.y - size} size={size} text={title} />
      <path d={`M${left} ${layout.bars.yOf(0)}H${right}`} stroke="var(--line-strong)" />
      {columns.map((column, at) => {
        const x = left + (at + 0.5) * pitch;
        return (
          <g key={at}>
            <Head {...{ column, x, size, layout, grid }} />
            <Note x={x} y={noteY} size={size} text={column.note} />
            {column.code && (
              <CodeDrawing
                code={column.code}
                x={x}
                y={noteY}
                ringed={column.bit}
                radius={size * 0.62}
              />
            )}
            <Bar {...{ column, x, size, layout }} />
            {column.foot && <Blend levels={column.foot} x={x - foot.side / 2} {...foot} />}
          </g>
        );
      })}
      {feet && (
        <>
          <Note x={middle} y={footTitleY} size={size} text={feet.title} />
          <Note x={inputMiddle} y={footTitleY} size={size} text={feet.blendTitle} />
          <Blend levels={feet.blend} {...output} />
        </>
      )}
    </>
  );
  return { drawing, controls: input && <TileControl tile={input} {...layout.input} /> };
}

/** The input, and what each of some images makes of it, as a bar. */
export function Columns(props: ColumnsProps) {
  const texts = props.columns.map(({ value, text }) => (value === null ? '?' : text));
  return (
    <Board
      label={`${props.title}: ${texts.join('; ')}`}
      draw={(box, size) => draw(props, box, size)}
    />
  );
}
