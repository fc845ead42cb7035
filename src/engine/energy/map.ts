import type { Bam } from '../networks/facts/bam-facts.ts';
import type { Hopfield } from '../networks/facts/hopfield-facts.ts';
import { EXACT_PIXELS, unpack } from '../robustness/packed.ts';
import { tableOf } from '../robustness/tables.ts';
import type { Vector } from '../types.ts';
import { dot, opposite, range } from '../vector.ts';
import { landscapeOf, type Landscape } from './landscape.ts';
import { planeOf, type Plane } from './plane.ts';

/** The lowest energy in each cell of a plane, row by row. */
export interface EnergyMap {
  /** Whether every image was tried. Otherwise these are the lowest found. */
  readonly exact: boolean;
  readonly energies: readonly number[];
  readonly lowest: readonly Int8Array[];
  /** The cells in which recall can end on an image that is neither stored nor a negative. */
  readonly spurious: readonly number[];
}

/** So many stored images, with their negatives, lead a search. */
const GUIDES = 6;

type Visit = (cell: number) => void;

/** Every image, in an order in which one pixel changes at a time. */
function visitAll(land: Landscape, plane: Plane, first: Vector, visit: Visit): void {
  const isAcross = range(first.length).map((i) => plane.differing.includes(i));
  const counts = [0, 0];
  land.moveTo(first);
  visit(0);
  for (let step = 1; step < 2 ** first.length; step++) {
    const pixel = 31 - Math.clz32(step & -step);
    land.flip(pixel);
    counts[isAcross[pixel] ? 0 : 1] += land.image[pixel] === first[pixel] ? -1 : 1;
    visit(plane.cellAt(counts[0], counts[1]));
  }
}

/** Through every cell, flipping first the pixels that a guide's own net inputs pull hardest. */
function visitTowards(
  guide: Vector,
  land: Landscape,
  plane: Plane,
  first: Vector,
  visit: Visit,
): void {
  land.moveTo(guide);
  const pull = land.pull();
  const inOrder = (pixels: number[]) =>
    pixels.toSorted((a, b) => pull[a] * first[a] - pull[b] * first[b]);
  const [across, down] = [inOrder(plane.differing), inOrder(plane.shared)];
  for (const col of range(plane.cols)) {
    const count = Math.round((col * across.length) / Math.max(1, plane.cols - 1));
    land.moveTo(first);
    for (const pixel of across.slice(0, count)) land.flip(pixel);
    visit(plane.cellAt(count, 0));
    down.forEach((pixel, flipped) => {
      land.flip(pixel);
      visit(plane.cellAt(count, flipped + 1));
    });
  }
}

/** The map between two stored images; `null` without an energy. `probe` matters only as an external input. */
export function energyMap(
  network: Bam | Hopfield,
  corners: readonly [number, number],
  probe?: Vector,
): EnergyMap | null {
  const land = landscapeOf(network, probe);
  if (!land) return null;
  const { rows: stored, length } = network.memory.image;
  const [first, second] = corners.map((pair) => stored[pair]);
  const plane = planeOf(first, second);
  const energies = Array<number>(plane.rows * plane.cols).fill(Infinity);
  const lowest = energies.map(() => new Int8Array(length));
  function visit(cell: number): void {
    const energy = land?.energy() ?? Infinity;
    if (energy > energies[cell] - 1e-9) return;
    energies[cell] = energy;
    lowest[cell].set(land?.image ?? []);
  }
  function visitImage(image: Vector): void {
    land?.moveTo(image);
    visit(plane.cellOf(image));
  }

  const exact = length <= EXACT_PIXELS;
  const withNegatives = (images: readonly Int8Array[]) =>
    images.flatMap((image) => [image, image.map(opposite)]);
  if (exact) visitAll(land, plane, first, visit);
  else {
    withNegatives(stored).forEach(visitImage);
    const guides = [...new Set([first, second, ...stored])].slice(0, GUIDES);
    for (const guide of withNegatives(guides)) visitTowards(guide, land, plane, first, visit);
  }

  // With an external input every recall has a landscape of its own, so no state is an ending in general.
  const endings = network.conventions.external
    ? []
    : exact
      ? tableOf(network).attractors.flatMap(({ image }) =>
          image < 0 ? [] : [unpack(image, new Int8Array(length))],
        )
      : lowest.flatMap((image) => network.recall({ image }).image ?? []);
  const strays = endings.filter(
    (image) => !image.includes(0) && stored.every((row) => Math.abs(dot(row, image)) < length),
  );
  strays.forEach(visitImage);
  return { exact, energies, lowest, spurious: [...new Set(strays.map(plane.cellOf))] };
}
