import { sum, type Grid } from '../../../engine/index.ts';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { isNarrow } from './board.tsx';

/** With larger pixels, a digit no longer looks like one. */
const LARGEST_CELL = 64;

/** What is kept free round the figure, in the app's pixels. */
const MARGIN = 4;

/** Heights in lines of type. `shelfCell` is a pixel of a stored image above the rows. */
const LINES = {
  title: 1.7,
  note: 2.1,
  betweenRows: 0.7,
  shelfCell: 0.75,
  shelfWords: 3,
  summary: 3,
};

/** The gap between tiles: at least a share of a tile's width, and at most the larger of two. */
const LEAST_GAP = { narrow: 0.27, wide: 0.4 };
const WIDEST_GAP = { ofTile: 0.6, inLines: 4 };

export interface TilesContent {
  readonly grid: Grid;
  readonly rows: readonly { count: number; hasTitles: boolean; hasNotes: boolean }[];
  readonly hasShelf: boolean;
  readonly hasSummary: boolean;
}

/** From the top: the shelf, the rows and the summary. The tiles take what height the words leave. */
export function tilesLayout(box: Box, size: number, content: TilesContent) {
  const { grid, rows } = content;
  const shelfCell = LINES.shelfCell * size;
  const shelfHeight = content.hasShelf ? shelfCell * grid.rows + LINES.shelfWords * size : 0;
  const summaryHeight = content.hasSummary ? LINES.summary * size : 0;
  const titles = rows.map(({ hasTitles }) => (hasTitles ? LINES.title * size : 0));
  const notes = rows.map(({ hasNotes }) => (hasNotes ? LINES.note * size : 0));
  const betweenRows = LINES.betweenRows * size;
  const wordsHeight =
    shelfHeight + sum(titles) + sum(notes) + betweenRows * (rows.length - 1) + summaryHeight;

  const across = Math.max(...rows.map(({ count }) => count));
  const leastGap = LEAST_GAP[isNarrow(box) ? 'narrow' : 'wide'];
  const cellByWidth = (box.width - MARGIN) / (across + (across - 1) * leastGap) / grid.cols;
  const cellByHeight = (box.height - wordsHeight - MARGIN) / rows.length / grid.rows;
  const cell = Math.max(1, Math.floor(Math.min(LARGEST_CELL, cellByWidth, cellByHeight)));
  const tile = { width: cell * grid.cols, height: cell * grid.rows };
  const gap = Math.min(
    Math.max(tile.width * WIDEST_GAP.ofTile, size * WIDEST_GAP.inLines),
    (box.width - MARGIN - across * tile.width) / Math.max(1, across - 1),
  );
  const top = (box.height - wordsHeight - tile.height * rows.length) / 2;

  /** A tile's corner. Each row is centred. */
  function cornerOf(row: number, col: number) {
    const rowWidth = rows[row].count * (tile.width + gap) - gap;
    const wordsAbove = shelfHeight + sum(titles.slice(0, row + 1)) + sum(notes.slice(0, row));
    return {
      x: Math.round((box.width - rowWidth) / 2 + col * (tile.width + gap)),
      y: Math.round(top + wordsAbove + row * (tile.height + betweenRows)),
    };
  }
  return { cell, tile, gap, top, bottom: box.height - top, shelfCell, cornerOf };
}
