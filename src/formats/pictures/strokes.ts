import type { Ink } from './ink.ts';

export type Stroke = readonly (readonly [x: number, y: number])[];

const SIDE = 96;

/**
 * Strokes drawn again to fill a square, with a pen that is `pen` of its side: a small digit and a
 * large one then have the same weight.
 */
export function inkOfStrokes(strokes: readonly Stroke[], pen: number): Ink {
  const points = strokes.flat();
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const least = points.reduce((value, point) => Math.min(value, point[axis]), Infinity);
    return [least, points.reduce((value, point) => Math.max(value, point[axis] - least), 0)];
  });
  const radius = (pen * SIDE) / 2;
  const scale = (SIDE - 2 * radius) / Math.max(width, height, 1);
  const levels = new Float32Array(SIDE * SIDE);
  const span = (a: number, b: number) => [
    Math.max(0, Math.floor(Math.min(a, b) - radius)),
    Math.min(SIDE, Math.max(a, b) + radius),
  ];

  for (const stroke of strokes) {
    const placed = stroke.map(([x, y]) => [
      (x - left) * scale + radius,
      (y - top) * scale + radius,
    ]);
    placed.forEach(([x1, y1], i) => {
      const [x0, y0] = placed[Math.max(0, i - 1)];
      const [dx, dy] = [x1 - x0, y1 - y0];
      const [[fromX, toX], [fromY, toY]] = [span(x0, x1), span(y0, y1)];
      for (let y = fromY; y < toY; y++) {
        for (let x = fromX; x < toX; x++) {
          // The distance from the pixel's centre to the nearest point of the segment.
          const px = x + 0.5 - x0;
          const py = y + 0.5 - y0;
          const t = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
          if ((px - t * dx) ** 2 + (py - t * dy) ** 2 <= radius ** 2) levels[y * SIDE + x] = 1;
        }
      }
    });
  }
  return { width: SIDE, height: SIDE, levels };
}
