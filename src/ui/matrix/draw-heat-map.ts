import { heatPixels, type HeatValues } from './heat-pixels.ts';
import { UNDER_TEXT } from './scale.ts';

/** A cell of at least this size has room for its number. */
export const READABLE = { width: 38, height: 22 };

interface View {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

/** The cells in sight along one axis, and how many samples they get: never more than there are pixels. */
function span(offset: number, size: number, pitch: number, count: number) {
  const first = Math.max(0, Math.min(count - 1, Math.floor(offset / pitch)));
  const cells = Math.max(1, Math.min(count, Math.ceil((offset + size) / pitch)) - first);
  const samples = Math.min(cells, Math.ceil(size));
  return {
    first,
    cells,
    samples,
    at: (sample: number) => first + Math.floor((sample * cells) / samples),
  };
}

export function drawCells(
  context: CanvasRenderingContext2D,
  field: HeatValues,
  view: View,
  format: (value: number) => string,
): void {
  const { left, top, cellWidth, cellHeight } = view;
  const across = span(left, view.width, cellWidth, field.cols);
  const down = span(top, view.height, cellHeight, field.rows);
  const readable = cellWidth >= READABLE.width && cellHeight >= READABLE.height;
  const tile = new OffscreenCanvas(across.samples, down.samples);
  const pixels = heatPixels(
    field,
    across.samples,
    down.samples,
    down.at,
    across.at,
    readable ? UNDER_TEXT : 1,
  );
  tile.getContext('2d')?.putImageData(pixels, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    tile,
    across.first * cellWidth - left,
    down.first * cellHeight - top,
    across.cells * cellWidth,
    down.cells * cellHeight,
  );
  if (!readable) return;
  const { color, fontFamily } = getComputedStyle(context.canvas);
  context.fillStyle = color;
  context.font = `11px ${fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let row = down.first; row < down.first + down.cells; row++) {
    for (let col = across.first; col < across.first + across.cells; col++) {
      context.fillText(
        format(field.valueAt(row, col)),
        (col + 0.5) * cellWidth - left,
        (row + 0.5) * cellHeight - top,
        cellWidth - 2,
      );
    }
  }
}
