import { memo } from 'react';
import type { Vector } from '../../../engine/index.ts';
import type { Point } from '../../../networks/diagram/geometry.ts';
import { TileDrawing } from './tile.tsx';

/** A square picture whose pixels lie anywhere from blank, −1, to ink, +1. In a `Picture`, 0 would mean "unknown". */
export const Blend = memo(function Blend({
  levels,
  x,
  y,
  side,
}: Point & { levels: Vector | null; side: number }) {
  if (!levels)
    return (
      <TileDrawing tile={{ grid: { rows: 1, cols: 1, depth: 1 } }} {...{ x, y }} cell={side} />
    );
  const rows = Math.sqrt(levels.length);
  const shades = new Map<string, string>();
  Array.from(levels).forEach((level, i) => {
    const ink = ((level + 1) / 2).toFixed(2);
    shades.set(ink, `${shades.get(ink) ?? ''}M${Math.floor(i / rows)} ${i % rows}h1v1h-1z`);
  });
  return (
    <g transform={`translate(${x} ${y}) scale(${side / (rows + 2)}) translate(1 1)`}>
      <rect x={-1} y={-1} width={rows + 2} height={rows + 2} rx={1} fill="var(--blank)" />
      {[...shades.entries()].map(([ink, d], at) => (
        <path key={at} d={d} fill="var(--ink)" fillOpacity={ink} shapeRendering="crispEdges" />
      ))}
    </g>
  );
});
