import { DIGIT_GRID, range } from '../../../engine/index.ts';
import { formatSign } from '../../../i18n/numbers.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import { curveBetween, pathOf } from '../../../networks/diagram/geometry.ts';
import { Neurons } from '../../../networks/diagram/neurons.tsx';
import { Board } from './board.tsx';
import { TileControl, TileDrawing, type Tile } from './tile.tsx';

/** An image, and its columns laid end to end as a row of neurons. */
export function PixelRow({ label, input }: { label: string; input: Tile }) {
  const { rows, cols } = DIGIT_GRID;
  const states = input.image ?? [];
  return (
    <Board
      label={label}
      draw={({ width, height }, size) => {
        const pitch = Math.min(60, width / (rows * cols + 1));
        const radius = pitch * 0.44;
        const cell = Math.floor(Math.min(60, (height * 0.57) / rows));
        const at = { x: Math.round((width - cell * cols) / 2), y: 4, cell };
        const y = height - radius - size * 2;
        const xOf = (neuron: number) =>
          width / 2 +
          pitch * (neuron - (rows * cols - 1) / 2 + (Math.floor(neuron / rows) - 1) / 2);
        const points = range(rows * cols).map((neuron) => ({ x: xOf(neuron), y }));
        const brace = y - radius - size * 1.9;
        const leads = range(cols).map((col) => {
          const [first, last] = [xOf(col * rows) - radius, xOf(col * rows + rows - 1) + radius];
          const from = { x: at.x + (col + 0.5) * cell, y: at.y + cell * rows + 4 };
          return `${pathOf(curveBetween(from, { x: (first + last) / 2, y: brace }, 'down'))}M${first} ${brace + 8}q0 -8 8 -8H${last - 8}q8 0 8 8`;
        });
        const drawing = (
          <>
            <TileDrawing tile={input} {...at} />
            <path d={leads.join('')} fill="none" stroke="var(--line-strong)" strokeWidth={2} />
            <Neurons placed={{ points, radius }} {...{ states }} binary={false} ringed={[]} />
            {points.map(({ x }, neuron) => (
              <g key={neuron}>
                <Label x={x} y={y - radius - size * 0.75} size={size * 0.85} tone="muted">
                  {neuron + 1}
                </Label>
                <Label
                  x={x}
                  y={y + radius + size}
                  size={size}
                  tone={states[neuron] > 0 ? 'strong' : 'muted'}
                >
                  {formatSign(states[neuron])}
                </Label>
              </g>
            ))}
          </>
        );
        return { drawing, controls: <TileControl tile={input} {...at} /> };
      }}
    />
  );
}
