import { memo } from 'react';
import { cellIndex, cellLevel, range, type Grid, type Vector } from '../../engine/index.ts';
import type { CellLayout } from '../../ui/grid/cells.ts';
import { bySignAndStrength, colourOf } from './edges.tsx';
import type { Point } from './geometry.ts';

interface HeatTileProps extends Point {
  grid: Grid;
  values: Vector;
  /** A cell's side. */
  pitch: number;
  limit?: number;
}

/** Weights in the shape of the image that they read. */
export const HeatTile = memo(function HeatTile({
  x,
  y,
  grid,
  values,
  pitch,
  limit,
}: HeatTileProps) {
  const groups = bySignAndStrength(
    range(grid.rows * grid.cols),
    (cell) => cellLevel(values, grid, cell),
    limit,
  );
  const square = (cell: number) => `M${Math.floor(cell / grid.rows)} ${cell % grid.rows}h1v1h-1z`;
  return (
    <g transform={`translate(${x} ${y}) scale(${pitch})`}>
      <rect width={grid.cols} height={grid.rows} fill="var(--sunken)" />
      {groups.map(({ level, strength, members }) => (
        <path
          key={level}
          d={members.map(square).join('')}
          fill={colourOf(level)}
          opacity={strength}
        />
      ))}
    </g>
  );
});

/** A picture's place: its corner and its cells' side. */
export interface Plot extends Point {
  readonly grid: CellLayout;
  readonly pitch: number;
}

/** The largest picture of a grid that fits a box, centred on a point. */
export function plotAt(grid: Grid, centre: Point, width: number, height: number): Plot {
  const pitch = Math.min(width / grid.cols, height / grid.rows);
  return {
    grid,
    pitch,
    x: centre.x - (pitch * grid.cols) / 2,
    y: centre.y - (pitch * grid.rows) / 2,
  };
}

/** The first unit of the cell under a point. */
export function unitUnder({ grid, pitch, x, y }: Plot, point: Point): number | undefined {
  const [row, col] = [Math.floor((point.y - y) / pitch), Math.floor((point.x - x) / pitch)];
  return row >= 0 && row < grid.rows && col >= 0 && col < grid.cols
    ? cellIndex(grid, row, col) * grid.depth
    : undefined;
}

/** A frame round one unit's cell. */
export function CellFrame({
  plot: { grid, pitch, x, y },
  unit,
}: {
  plot: Plot;
  unit: number | undefined;
}) {
  if (unit === undefined) return null;
  const cell = Math.floor(unit / grid.depth);
  const row = grid.byRows ? Math.floor(cell / grid.cols) : cell % grid.rows;
  const col = grid.byRows ? cell % grid.cols : Math.floor(cell / grid.rows);
  return (
    <rect
      x={x + col * pitch - 1}
      y={y + row * pitch - 1}
      width={pitch + 2}
      height={pitch + 2}
      rx={1}
      fill="none"
      stroke="var(--accent)"
      strokeWidth={2}
    />
  );
}
