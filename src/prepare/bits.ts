import { LIMITS, range, TOLERANCE, unitCount, type Grid, type Vector } from '../engine/index.ts';
import { cellsOfFeatures } from './encode.ts';
import type { Shape } from './roles.ts';
import { shareOf, type Span } from './statistics.ts';
import { rowOf, type Frame, type PackedFrame } from './table.ts';
import { mapValues, plain } from './values.ts';

/** Where the kept features stand in the Recall view. The other cells stay blank. */
export interface FeatureLayout {
  /** Its depth is the number of levels. */
  readonly grid: Grid;
  /** The cell of each kept feature. */
  readonly cells: readonly number[];
  /** Whether every feature is at its own place in the picture. */
  readonly pictorial: boolean;
}

/**
 * Pixels keep their places if the whole picture fits the Recall view. Otherwise the features fill the
 * squarest grid that does, one to a cell. `null` if there is none.
 */
export function layoutOf(
  kept: readonly number[],
  depth: number,
  shape: Shape | null,
): FeatureLayout | null {
  const fits = (grid: Grid) => grid.cols <= LIMITS.side && unitCount(grid) <= LIMITS.pixels;
  if (shape && fits({ ...shape, depth })) {
    const cells = cellsOfFeatures(shape);
    const grid = { rows: shape.rows, cols: shape.cols, depth };
    return { grid, cells: kept.map((f) => cells[f]), pictorial: true };
  }
  const oddness = ({ rows, cols }: Grid) => Math.abs(rows - cols) + rows * cols;
  const [grid] = range(LIMITS.side)
    .map((r) => ({ rows: r + 1, cols: Math.ceil(kept.length / (r + 1)), depth }))
    .filter(fits)
    .sort((a, b) => oddness(a) - oddness(b));
  return grid ? { grid, cells: range(kept.length), pictorial: false } : null;
}

/** The most levels, up to `wanted`, at which this many features fit the Recall view. */
export function levelsThatFit(features: number, wanted: number): number {
  return range(wanted).findLastIndex((less) => layoutOf(range(features), less + 1, null)) + 1;
}

/** The kept features, on the thermometer's scale of 0 to 1. */
export function unitFrame(
  { columns, labels }: PackedFrame,
  kept: readonly number[],
  span: Span,
): Frame {
  const share = (value: number) => shareOf(value, span);
  return { labels, columns: kept.map((f) => plain(mapValues(columns[f], share))) };
}

/** Bit i of L is +1 from i/(L + 1) up. Rounding error does not keep a value below its threshold. */
export function thresholdsOf(levels: number): number[] {
  return range(levels).map((i) => (i + 1) / (levels + 1) - TOLERANCE);
}

/** Gives a function that writes the thermometer code of a row of features from 0 to 1. */
export function thermometer({
  grid,
  cells,
}: FeatureLayout): (row: Vector, out?: Int8Array) => Int8Array {
  const thresholds = thresholdsOf(grid.depth);
  return (row, out = new Int8Array(unitCount(grid))) => {
    out.fill(-1);
    for (let f = 0; f < cells.length; f++) {
      const first = cells[f] * grid.depth;
      for (let i = 0; i < grid.depth && row[f] >= thresholds[i]; i++) out[first + i] = 1;
    }
    return out;
  };
}

/** The bits of every row, one row after another. */
export function bitsOf(frame: Frame, layout: FeatureLayout): Int8Array<ArrayBuffer> {
  const units = unitCount(layout.grid);
  const write = thermometer(layout);
  const bits = new Int8Array(frame.labels.length * units);
  frame.labels.forEach((_, r) => write(rowOf(frame, r), bits.subarray(r * units, (r + 1) * units)));
  return bits;
}
