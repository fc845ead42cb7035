import type { Grid } from '../../../engine/index.ts';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { linearScale } from '../../../ui/chart/scale.ts';
import { isNarrow } from './board.tsx';

/** The widest that the input's part and a column get, in the app's pixels. */
const WIDEST = { input: 340, column: 190, bar: 84 };

/** The input's largest cell in pixels, and the gap after the input in lines of type. */
const INPUT = {
  narrow: { cell: 30, gap: 0.8 },
  wide: { cell: 62, gap: 3 },
};

/** Shares of the height. Pictures at the foot leave less of it to the others. */
const HEIGHTS = {
  plain: { input: 0.8, head: 0.27, foot: 0, output: 0 },
  withFeet: { input: 0.43, head: 0.2, foot: 0.24, output: 0.36 },
};

/** Shares of a column's width. */
const WIDTHS = { head: 0.68, bar: 0.6, foot: 0.86 };

/** Heights, in lines of type. */
const LINES = { title: 1.8, word: 1.4, note: 1.6, value: 1.9, footTitle: 1.6, overFoot: 0.5 };

export interface ColumnsContent {
  readonly grid: Grid;
  readonly count: number;
  /** The lowest and the highest value that a bar must have room for. */
  readonly range: readonly [number, number];
  readonly has: Record<'input' | 'pictures' | 'notes' | 'feet', boolean>;
}

/** From left to right: the input over its output, then the columns. Each has a head, a note, a bar and a foot. */
export function columnsLayout(box: Box, size: number, { grid, count, range, has }: ColumnsContent) {
  const { height } = box;
  const shares = HEIGHTS[has.feet ? 'withFeet' : 'plain'];
  const room = INPUT[isNarrow(box) ? 'narrow' : 'wide'];
  const titleHeight = LINES.title * size;

  const inputCell = Math.floor(Math.min(room.cell, (height * shares.input) / grid.rows));
  const inputWidth = inputCell * grid.cols;
  const outputSide = isNarrow(box) ? inputWidth : Math.max(inputWidth, height * shares.output);
  const beside = has.input
    ? { widest: WIDEST.input, width: outputSide + room.gap * size }
    : { widest: 0, width: 0 };
  const width = Math.min(box.width, beside.widest + count * WIDEST.column);
  const left = (box.width - width) / 2;
  const pitch = (width - beside.width) / count;

  const headCell = Math.min((pitch * WIDTHS.head) / grid.cols, (height * shares.head) / grid.rows);
  const headHeight = has.pictures ? headCell * grid.rows : LINES.word * size;
  const noteHeight = has.notes ? LINES.note * size : 0;
  const footSide = Math.min(pitch * WIDTHS.foot, height * shares.foot);
  const footBottom = height - LINES.footTitle * size;
  const floor = has.feet ? footBottom - footSide - LINES.overFoot * size : height - 2;
  const [low, high] = range;
  const barsTop = titleHeight + headHeight + noteHeight + LINES.value * size;
  // A negative bar has its value under it.
  const barsBottom = floor - (low < 0 ? LINES.note * size : 0);

  return {
    pitch,
    left: left + beside.width,
    right: left + width,
    input: {
      x: left + (outputSide - inputWidth) / 2,
      y: has.feet ? titleHeight : (height - inputCell * grid.rows) / 2,
      cell: inputCell,
    },
    output: { x: left, y: footBottom - outputSide, side: outputSide },
    head: { y: titleHeight, height: headHeight, cell: headCell },
    noteY: titleHeight + headHeight + size,
    bars: {
      top: barsTop,
      bottom: barsBottom,
      width: Math.min(pitch * WIDTHS.bar, WIDEST.bar),
      yOf: linearScale([low, high > low ? high : low + 1], [barsBottom, barsTop]),
    },
    foot: { y: footBottom - footSide, side: footSide },
  };
}

export type ColumnsLayout = ReturnType<typeof columnsLayout>;
