import { cellLevel, type Grid, type Vector } from '../../engine/index.ts';

/** A grid's cells, which run by columns in an image and by rows in a code. */
export interface CellLayout extends Grid {
  readonly byRows?: boolean;
}

/** A code wrapped into rows of at most `cols` bits. */
export function codeLayout(width: number, cols: number): CellLayout {
  return { rows: Math.ceil(width / cols), cols: Math.min(width, cols), depth: 1, byRows: true };
}

/** The share of ink in a cell, from 0 to 1; `null` where it is unknown. */
export function inkOf(values: Vector, grid: Grid, cell: number): number | null {
  return values[cell * grid.depth] === 0 ? null : (cellLevel(values, grid, cell) + 1) / 2;
}

export function inkName(ink: number | null): 'unknown' | 'none' | 'part' | 'full' {
  if (ink === null) return 'unknown';
  return ink === 0 ? 'none' : ink === 1 ? 'full' : 'part';
}

/** Whether a cell is known, and is not as in `against`. */
export function isMarked(
  values: Vector,
  against: Vector | null | undefined,
  grid: Grid,
  cell: number,
): boolean {
  if (!against) return false;
  for (let unit = cell * grid.depth; unit < (cell + 1) * grid.depth; unit++) {
    if (values[unit] !== 0 && values[unit] !== against[unit]) return true;
  }
  return false;
}

export function signGlyph(value: number): string {
  return value > 0 ? '+' : value < 0 ? '−' : '0';
}
