import { cellLevel, type Grid, type Notation, type Vector } from '../../engine/index.ts';

/** A grid's cells, which run by columns in an image and by rows in a code. */
export interface CellLayout extends Grid {
  readonly byRows?: boolean;
  /** Its cells are bits, and show their signs. */
  readonly bits?: boolean;
}

/** A code wrapped into rows of at most `cols` bits. */
export function codeLayout(width: number, cols: number): CellLayout {
  return {
    rows: Math.ceil(width / cols),
    cols: Math.min(width, cols),
    depth: 1,
    byRows: true,
    bits: true,
  };
}

/** A code as a picture, if it is set to be one, or else wrapped into rows of at most `cols` bits. */
export const codeLayoutIn = ({ code }: Notation, width: number, cols: number): CellLayout =>
  isPicture(code.grid, width) ? { ...code.grid, bits: true } : codeLayout(width, cols);

const LONGEST_ROW = 12;

/** How many values of a long plain vector stand in a row: 16 are wrapped by 4, and 32 by 6. */
export const wrappedRow = (length: number) => Math.ceil(Math.sqrt(length));

/** An image's own grid, but a long plain vector is wrapped, so that its cells stay large enough. */
export const imageLayout = (grid: Grid): CellLayout =>
  grid.rows === 1 && grid.depth === 1 && grid.cols > LONGEST_ROW
    ? { ...codeLayout(grid.cols, wrappedRow(grid.cols)), bits: false }
    : grid;

export const isPicture = ({ rows, cols }: Grid, width: number) => rows > 1 && rows * cols === width;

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

/** A state in one character: its sign, or 1 and 0 where states are binary. */
export function signGlyph(value: number, binary = false): string {
  if (binary) return value > 0 ? '1' : '0';
  return value > 0 ? '+' : value < 0 ? '−' : '0';
}
