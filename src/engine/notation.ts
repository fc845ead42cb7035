import { cellAt, unitCount, unitsOfCell, type Grid } from './grid.ts';
import type { Layer, Vector } from './types.ts';
import { range } from './vector.ts';

export const NUMBERINGS = ['columns', 'rows'] as const;

export type Numbering = (typeof NUMBERINGS)[number];

/** How a layer's neurons are written down. The engine itself always has them column by column. */
export interface LayerNotation {
  readonly grid: Grid;
  /** The neurons in the order in which they are shown, typed and exported. */
  readonly order: readonly number[];
  /** Each neuron's number on screen, from 1. */
  readonly numbers: readonly number[];
}

export interface Notation extends Readonly<Record<Layer, LayerNotation>> {
  readonly byRows: boolean;
  /** Whether a BAM's or a Hopfield network's states are written as 0 and 1. */
  readonly binary: boolean;
}

function layerNotation(grid: Grid, byRows: boolean): LayerNotation {
  const order = byRows
    ? range(grid.rows).flatMap((row) =>
        range(grid.cols).flatMap((col) => unitsOfCell(grid, cellAt(grid, row, col))),
      )
    : range(unitCount(grid));
  const numbers = Array<number>(order.length);
  order.forEach((unit, place) => (numbers[unit] = place + 1));
  return { grid, order, numbers };
}

export function notationFor(
  grids: Record<Layer, Grid>,
  { byRows = false, binary = false } = {},
): Notation {
  const [image, code] = [grids.image, grids.code].map((grid) => layerNotation(grid, byRows));
  return { image, code, byRows, binary };
}

/** A layer's values in the order in which they are written. */
export const written = (values: Vector, { order }: LayerNotation) =>
  order.map((unit) => values[unit]);

/** The other way: values as someone wrote them, in the engine's order. */
export const fromWritten = (values: Vector, { numbers }: LayerNotation) =>
  numbers.map((number) => values[number - 1]);
