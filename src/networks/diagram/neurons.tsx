import { memo } from 'react';
import type { Vector } from '../../engine/index.ts';
import { signGlyph } from '../../ui/grid/cells.ts';
import type { Placed, Point } from './geometry.ts';

/** In a smaller neuron, a sign cannot be read. */
const LEGIBLE = 6.5;

interface NeuronProps extends Point {
  radius: number;
  state: number;
  binary: boolean;
  ring?: 'accent' | 'damage';
  address?: string;
}

const Neuron = memo(function Neuron({ x, y, radius, state, binary, ring, address }: NeuronProps) {
  const fill = state > 0 ? 'var(--ink)' : state < 0 ? 'var(--blank)' : 'var(--surface)';
  return (
    <g data-points-at={address} data-state={state}>
      <circle
        cx={x}
        cy={y}
        r={radius}
        fill={fill}
        stroke={ring ? `var(--${ring})` : state > 0 ? fill : 'var(--line-strong)'}
        strokeWidth={ring ? Math.max(1.6, Math.min(4, radius / 4)) : 1}
      />
      {radius >= LEGIBLE && (
        <text
          x={x}
          y={y}
          dy="0.34em"
          fontSize={Math.min(radius * 1.35, 8 + radius * 0.7)}
          fill={state > 0 ? 'var(--on-ink)' : state < 0 ? undefined : 'var(--muted)'}
        >
          {signGlyph(state, binary)}
        </text>
      )}
    </g>
  );
});

interface NeuronsProps {
  placed: Placed;
  states: Vector;
  binary: boolean;
  /** The undamaged state: a neuron that opposes it is ringed. */
  clean?: Vector | null;
  /** The units that are being pointed at. */
  ringed: readonly (number | undefined)[];
  addressOf?: (unit: number) => string;
}

/** A layer's neurons: dark where they are on, pale where they are off, and empty while undecided. */
export function Neurons({ placed, states, binary, clean, ringed, addressOf }: NeuronsProps) {
  return placed.points.map((point, unit) => (
    <Neuron
      key={unit}
      {...point}
      radius={placed.radius}
      state={states[unit]}
      binary={binary}
      ring={
        ringed.includes(unit)
          ? 'accent'
          : clean && states[unit] * clean[unit] < 0
            ? 'damage'
            : undefined
      }
      address={addressOf?.(unit)}
    />
  ));
}
