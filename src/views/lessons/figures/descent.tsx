import { DIGIT_GRID, type Vector } from '../../../engine/index.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import { curveBetween, pathOf, spell } from '../../../networks/diagram/geometry.ts';
import { Board } from './board.tsx';
import { TileDrawing } from './tile.tsx';

/** A state of a recall. */
export interface EnergyLevel {
  readonly title: string;
  readonly image: Vector;
  readonly energy: number;
  readonly text: string;
}

interface DescentProps {
  levels: readonly EnergyLevel[];
  /** So many are shown, and the next is asked about. */
  shown: number;
  against?: Vector;
}

/** The states of a recall, each standing as high as its energy. */
export function Descent({ levels, shown, against }: DescentProps) {
  const { rows, cols } = DIGIT_GRID;
  const known = levels.slice(0, shown);
  return (
    <Board
      label={known.map(({ title, text }) => `${title}: ${text}`).join('; ')}
      draw={({ width, height }, size) => {
        const pitch = width / levels.length;
        const cell = Math.min((pitch * 0.55) / cols, (height * 0.3) / rows);
        const energies = levels.map(({ energy }) => energy);
        const [high, low] = [Math.max(...energies), Math.min(...energies)];
        const [top, bottom] = [cell * rows + size, height - size * 4];
        const points = energies.map((energy, at) => ({
          x: (at + 0.5) * pitch,
          y: top + ((high - energy) / (high - low || 1)) * (bottom - top),
        }));
        const half = pitch * 0.3;
        const ground = points.slice(0, shown).map((point, at) => {
          const from =
            at === 0 ? { ...point, x: 0 } : { ...points[at - 1], x: points[at - 1].x + half };
          return `L${pathOf(curveBetween(from, { ...point, x: point.x - half }, 'across')).slice(1)}`;
        });
        const last = points[known.length - 1];
        const end = shown < levels.length ? last.x + half : width;
        const line = `M${spell({ ...points[0], x: 0 })}${ground.join('')}H${end}`;
        const drawing = (
          <>
            <path d={`${line}V${height}H0z`} fill="var(--accent-wash)" />
            <path d={line} fill="none" stroke="var(--plus-line)" strokeWidth={3} />
            {levels.slice(0, shown + 1).map(({ title, image, text }, at) => {
              const { x, y } = at < shown ? points[at] : { ...points[at], y: last.y };
              return (
                <g key={at}>
                  <TileDrawing
                    tile={at < shown ? { image, against } : {}}
                    x={x - (cell * cols) / 2}
                    y={y - cell * rows - 5}
                    cell={cell}
                  />
                  <Label
                    x={x}
                    y={y + size * 1.2}
                    size={Math.min(size * 1.25, pitch / 4.6)}
                    tone="strong"
                  >
                    {at < shown ? text : 'E = ?'}
                  </Label>
                  <Label x={x} y={height - size} size={Math.min(size, pitch / 5.4)} tone="muted">
                    {title}
                  </Label>
                </g>
              );
            })}
          </>
        );
        return { drawing };
      }}
    />
  );
}
