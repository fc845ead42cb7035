import type { Weights } from '../../engine/index.ts';
import {
  curveBetween,
  pointOn,
  spell,
  type Curve,
  type Edge,
  type Placed,
  type Point,
} from '../diagram/geometry.ts';
import { weightAddress } from '../sums/address.ts';

/** How far an edge bends aside, as a share of its length, to leave room for the one that comes back. */
const BEND = 0.12;

/** A loop's length and half of its width, in radii of its neuron. */
const LOOP = { length: 3.6, width: 2.2 };

/** A point that lies `along` the way from a to b and `aside` from it, both in lengths of that way. */
function between(a: Point, b: Point, along: number, aside: number): Point {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return { x: a.x + along * dx - aside * dy, y: a.y + along * dy + aside * dx };
}

/** An edge for each weight. `drawn` has one line for both ways where the two weights are equal. */
export function hopfieldEdges(weights: Weights, { points, radius }: Placed, centre: Point) {
  const isMutual = (i: number, j: number) => Math.abs(weights[i][j] - weights[j][i]) < 1e-9;

  function curveOf(i: number, j: number): Curve {
    const [a, b] = [points[i], points[j]];
    if (i === j) {
      const scale = radius / Math.hypot(centre.x - a.x, centre.y - a.y);
      const [along, aside] = [LOOP.length * scale, LOOP.width * scale];
      return [a, between(a, centre, along, aside), between(a, centre, along, -aside), a];
    }
    if (isMutual(i, j)) return curveBetween(a, b, 'straight');
    return [a, between(a, b, 1 / 3, BEND), between(a, b, 2 / 3, BEND), b];
  }

  const edges = weights
    .flatMap((row, i) =>
      Array.from(row, (weight, j): Edge => ({
        from: i,
        to: j,
        weight,
        curve: curveOf(i, j),
        address: weightAddress('hopfield', i, j),
      })),
    )
    .filter(({ from, to, weight }) => from !== to || weight !== 0);
  return {
    edges,
    drawn: edges.filter(({ from, to }) => from <= to || !isMutual(from, to)),
    oneWay: edges.filter(({ from, to, weight }) => weight !== 0 && !isMutual(from, to)),
  };
}

/** The outline of an arrowhead on the second half of an edge. */
export function arrowhead({ curve }: Edge, size: number): string {
  const [tip, behind] = [pointOn(curve, 0.68), pointOn(curve, 0.66)];
  const scale = size / Math.hypot(behind.x - tip.x, behind.y - tip.y);
  const corners = [-0.45, 0.45].map((side) => between(tip, behind, scale, side * scale));
  return `M${spell(tip)}L${corners.map(spell).join('L')}z`;
}
