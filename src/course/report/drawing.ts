import { cellAt, cellLevel, range, type Grid, type Vector } from '../../engine/index.ts';

/** Greys run from 0 (black) to 1 (white). */
export interface Shape {
  /** SVG path data, which a canvas reads too. */
  readonly path: string;
  readonly fill?: number;
  readonly stroke?: number;
  readonly width?: number;
}

/** Centred on `x`, with its baseline at `y`. */
export interface Lettering {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly size: number;
  readonly grey?: number;
}

/** A black-and-white figure, in millimetres. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  readonly texts: readonly Lettering[];
}

export const FIGURE_FONT = "'Times New Roman', 'Liberation Serif', serif";

/** Fits the narrowest text that the margins allow. */
export const FIGURE_WIDTH = 130;

export const greyColour = (grey: number) => `hsl(0 0% ${Math.round(grey * 100)}%)`;

export interface Tile {
  readonly title: string;
  readonly image: Vector;
  /** Cells that differ from this image are crossed. */
  readonly against?: Vector;
  /** Written in the cells, one for each. */
  readonly numbers?: readonly number[];
}

const GAP = 7;
const TITLE = { size: 3.9, height: 7, letterWidth: 1.95 };

function drawTile(grid: Grid, tile: Tile, left: number, top: number, pitch: number) {
  const { rows, cols, depth } = grid;
  const { image, against } = tile;
  const fills = new Map<number, string>();
  const crosses = ['', ''];
  const texts: Lettering[] = [];
  const short = (length: number) => Math.round(length * 100) / 100;
  const [side, inset, arm] = [pitch, pitch * 0.2, pitch * 0.6].map(short);
  for (const row of range(rows)) {
    for (const col of range(cols)) {
      const cell = cellAt(grid, row, col);
      const [x, y] = [short(left + col * pitch), short(top + row * pitch)];
      const unknown = image[cell * depth] === 0;
      const grey = unknown ? 0.8 : (1 - cellLevel(image, grid, cell)) / 2;
      const contrast = grey < 0.5 ? 1 : 0;
      if (grey < 1) fills.set(grey, `${fills.get(grey) ?? ''}M${x} ${y}h${side}v${side}h-${side}z`);
      if (unknown || tile.numbers) {
        const text = unknown ? '?' : String(tile.numbers?.[cell]);
        texts.push({ x: x + pitch / 2, y: y + pitch * 0.72, text, size: arm, grey: contrast });
      } else if (against && cellLevel(against, grid, cell) !== cellLevel(image, grid, cell)) {
        crosses[contrast] += `M${x} ${y}m${inset} ${inset}l${arm} ${arm}m0 -${arm}l-${arm} ${arm}`;
      }
    }
  }
  const lines = [
    ...range(rows + 1).map((row) => `M${left} ${short(top + row * pitch)}h${cols * pitch}`),
    ...range(cols + 1).map((col) => `M${short(left + col * pitch)} ${top}v${rows * pitch}`),
  ];
  const shapes: Shape[] = [
    ...[...fills].map(([fill, path]) => ({ path, fill })),
    { path: lines.join(''), stroke: 0.5, width: Math.min(0.2, pitch / 16) },
    ...crosses.map((path, stroke) => ({ path, stroke, width: pitch / 8 })),
  ];
  return { shapes: shapes.filter(({ path }) => path !== ''), texts };
}

/** Images side by side with a title under each, in as many rows as they need. */
export function drawTiles(grid: Grid, tiles: readonly Tile[]): Drawing {
  // Many images are drawn smaller, so that the figure still fits on a page.
  const [box, fewestAcross] = tiles.length > 12 ? [18, 5] : [38, 3];
  const pitch = Math.min(6, box / Math.max(grid.rows, grid.cols));
  const [tileWidth, tileHeight] = [grid.cols * pitch, grid.rows * pitch];
  const longest = Math.max(...tiles.map(({ title }) => title.length));
  const columnWidth = Math.min(
    FIGURE_WIDTH / fewestAcross,
    Math.max(tileWidth + GAP, longest * TITLE.letterWidth + 4),
  );
  const lines = Math.ceil(tiles.length / Math.floor(FIGURE_WIDTH / columnWidth + 1e-9));
  const across = Math.ceil(tiles.length / lines);
  const letters = Math.floor(columnWidth / TITLE.letterWidth);
  const parts = tiles.map((tile, at) => {
    const x = ((at % across) + 0.5) * columnWidth;
    const top = 1 + Math.floor(at / across) * (tileHeight + TITLE.height + 2);
    const { shapes, texts } = drawTile(grid, tile, x - tileWidth / 2, top, pitch);
    const text = tile.title.length > letters ? `${tile.title.slice(0, letters - 1)}…` : tile.title;
    return { shapes, texts: [...texts, { x, y: top + tileHeight + 5, text, size: TITLE.size }] };
  });
  return {
    width: across * columnWidth,
    height: lines * (tileHeight + TITLE.height + 2) - 1,
    shapes: parts.flatMap(({ shapes }) => shapes),
    texts: parts.flatMap(({ texts }) => texts),
  };
}
