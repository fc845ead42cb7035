import type { LayerNotation } from '../../engine/index.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A drawing's size, in the app's own pixels. */
export interface Box {
  readonly width: number;
  readonly height: number;
}

/** Past this many neurons, a layer is drawn as a picture. */
export const MOST_NEURONS = 64;

/** Where a layer's neurons are, by unit. */
export interface Placed {
  readonly points: readonly Point[];
  readonly radius: number;
}

/** A layer in a line from `start` to `end`, in the order in which its units are numbered. */
export function inLine(
  { numbers }: Pick<LayerNotation, 'numbers'>,
  start: Point,
  end: Point,
  largest: number,
): Placed {
  const pitch = Math.hypot(end.x - start.x, end.y - start.y) / numbers.length;
  const points = numbers.map((number) => {
    const share = (number - 0.5) / numbers.length;
    return { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
  });
  return { points, radius: Math.min(largest, 0.42 * pitch) };
}

/** A layer round a circle, clockwise from the top. */
export function inRing(
  { numbers }: LayerNotation,
  centre: Point,
  reach: number,
  largest: number,
): Placed {
  const radius = Math.min(largest, (2.4 * reach) / (numbers.length + 2.4));
  const points = numbers.map((number) => {
    const angle = (2 * Math.PI * (number - 1)) / numbers.length;
    return {
      x: centre.x + (reach - radius) * Math.sin(angle),
      y: centre.y - (reach - radius) * Math.cos(angle),
    };
  });
  return { points, radius };
}

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

/** From one neuron to another, leaving and arriving level (`across`), upright (`down`), or in a straight line. */
export function curveBetween(a: Point, b: Point, way: 'across' | 'down' | 'straight'): Curve {
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const along = (share: number) => ({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
  if (way === 'straight') return [a, along(1 / 3), along(2 / 3), b];
  return way === 'across'
    ? [a, { ...a, x: middle.x }, { ...b, x: middle.x }, b]
    : [a, { ...a, y: middle.y }, { ...b, y: middle.y }, b];
}

export const reversed = ([a, b, c, d]: Curve): Curve => [d, c, b, a];

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t;
  const at = (axis: keyof Point) =>
    s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
  return { x: at('x'), y: at('y') };
}

export const spell = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const pathOf = ([a, ...rest]: Curve) => `M${spell(a)}C${rest.map(spell).join(' ')}`;

/** A connection. `from` and `to` are the units at its curve's two ends. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
  readonly curve: Curve;
  readonly address?: string;
}

const SAMPLES = 40;
const WITHIN_REACH = 9;

/** The edge that passes nearest to a point, if any passes near. */
export function edgeNear(edges: readonly Edge[], { x, y }: Point): Edge | undefined {
  let [nearest, least]: [Edge | undefined, number] = [undefined, WITHIN_REACH];
  for (const edge of edges) {
    for (let at = 1, last = edge.curve[0]; at <= SAMPLES; at++) {
      const next = pointOn(edge.curve, at / SAMPLES);
      const [dx, dy] = [next.x - last.x, next.y - last.y];
      const along = Math.max(
        0,
        Math.min(1, ((x - last.x) * dx + (y - last.y) * dy) / (dx * dx + dy * dy)),
      );
      const away = Math.hypot(last.x + along * dx - x, last.y + along * dy - y);
      if (away < least) [nearest, least] = [edge, away];
      last = next;
    }
  }
  return nearest;
}
