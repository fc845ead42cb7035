import { unitCount, type Grid } from '../../engine/index.ts';
import { cellsOf, usual, type Remark } from './block.ts';
import { isPixel } from './marks.ts';
import type { PixelTable } from './list/tables.ts';

/** Why a block is no pattern on a grid, and whether it looks like one with a mistake in it. */
export function misfit(table: PixelTable, grid?: Grid): { fault: Remark; isMistake: boolean } {
  const { block, rows, drawn } = table;
  const [{ line }] = rows;
  const [cells, width] = [cellsOf(rows), usual(rows.map((row) => row.cells.length))];
  const units = grid ? unitCount(grid) : cells.length;
  const pixels =
    drawn || new Set(cells).size === 2 || 2 * cells.filter(isPixel).length > cells.length;
  const near = (count: number) => Math.abs(count - units) <= Math.min(2, units / 6);
  const shaped =
    near(cells.length) ||
    near(width) ||
    (width === grid?.cols && Math.abs(rows.length - grid.rows) === 1);
  const code = drawn ? 'pixel-count' : 'value-count';
  // In a drawing with spaces for paper, only a row that sticks out can be told from the rest.
  const expected = table.loose && rows.length === grid?.rows ? grid.cols : width;
  const odd = rows.find((row) =>
    table.loose ? row.cells.slice(expected).some(Boolean) : row.cells.length !== expected,
  );

  function reason(): Remark {
    if (odd) return { code, line: odd.line, count: odd.cells.length, expected };
    if (table.fault && cells.length % units === 0) return table.fault;
    if (!grid) return { code: 'not-a-pattern', line, label: block.name };
    if (rows.length === 1 || near(width)) return { code, line, count: width, expected: units };
    if (width === 1) return { code, line, count: rows.length, expected: units };
    if (width === grid.cols)
      return { code: 'row-count', line, count: rows.length, expected: grid.rows };
    const found = `${rows.length} × ${width}`;
    return { code: 'wrong-shape', line, found, expected: `${grid.rows} × ${grid.cols}` };
  }
  return { fault: reason(), isMistake: pixels && shaped };
}
