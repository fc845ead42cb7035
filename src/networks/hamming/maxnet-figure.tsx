import type { Step, Vector } from '../../engine/index.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage } from '../../ui/appearance.ts';
import styles from '../diagram/diagram.module.css';
import { colourOf } from '../diagram/edges.tsx';
import { Label } from '../diagram/figure.tsx';
import { pathOf, type Curve } from '../diagram/geometry.ts';
import { Signals } from '../diagram/signals.tsx';

/** A MAXNET unit: its index in the trace, its name and its place across. */
export interface Competitor {
  readonly unit: number;
  readonly name: string;
  readonly x: number;
  readonly address?: string;
}

interface MaxnetProps {
  competitors: readonly Competitor[];
  steps: readonly Step[];
  /** −1 shows no bars yet. */
  step: number;
  travelling: boolean;
  epsilon: number;
  /** The band of the drawing that it fills, a unit's share of its width, and the size of its type. */
  top: number;
  bottom: number;
  pitch: number;
  size: number;
  /** The output of a bar of full height, where that is not the largest one at the start. */
  full?: number;
  lit?: number;
}

/** In sizes of the type: the room for the arcs with their caption, for that caption, and for the tallest bar's number. */
const EMS = { underNeurons: 3.4, caption: 1.4, overBars: 1.5 };

/** The line that the bars stand on, their full height, and the units' radius. */
export function maxnetLayout({
  top,
  bottom,
  pitch,
  size,
}: Pick<MaxnetProps, 'top' | 'bottom' | 'pitch' | 'size'>) {
  const radius = Math.min(size * 1.15, pitch * 0.27);
  const floor = bottom - 2 * radius - size * EMS.underNeurons;
  return { radius, floor, tallest: floor - top - size * EMS.overBars };
}

/** As many decimals as tell the outputs apart, and fit in a column. */
function decimalsOf(output: number, full: number, roomy: boolean): number {
  if (full < 2 || output < 0.01) return 3;
  if (roomy || output < 10) return 2;
  return output < 100 ? 1 : 0;
}

/** Outputs as bars over their units. Each unit feeds itself, and pushes every other down by ε times its output. */
export function Maxnet(props: MaxnetProps) {
  const { competitors, steps, step, travelling, epsilon, bottom, pitch, size, lit } = props;
  const language = useLanguage();
  const { radius, floor, tallest } = maxnetLayout(props);
  const centre = floor + radius + 5;
  const now: Vector | undefined = steps[travelling ? step - 1 : step]?.state;
  const before: Vector | undefined = travelling ? undefined : steps[step - 1]?.state;
  const full = props.full ?? Math.max(1e-9, ...competitors.map(({ unit }) => steps[0].state[unit]));
  const heightOf = (output: number) => (tallest * output) / full;
  const barWidth = Math.min(props.full ? pitch * 0.5 : pitch * 0.8, size * 4);
  const span =
    competitors.length > 1 ? competitors[competitors.length - 1].x - competitors[0].x : 1;

  function arc(from: Competitor, to: Competitor): Curve {
    const depth =
      (bottom - centre - radius - size * EMS.caption) *
      (0.45 + (0.85 * Math.abs(to.x - from.x)) / span);
    const y = centre + radius;
    return [
      { x: from.x, y },
      { x: from.x, y: y + depth },
      { x: to.x, y: y + depth },
      { x: to.x, y },
    ];
  }
  const links = competitors.flatMap((from) =>
    competitors.filter((to) => to !== from).map((to) => ({ from, to, curve: arc(from, to) })),
  );
  const pathsOf = (some: typeof links) => some.map(({ curve }) => pathOf(curve)).join('');
  const loop = (x: number) =>
    `M${x + radius * 0.8} ${centre - radius * 0.55}a${radius * 0.62} ${radius * 0.62} 0 1 1 0 ${radius * 1.1}`;
  const last = competitors.at(-1);

  return (
    <>
      <g fill="none" strokeWidth={size / 9}>
        <path
          d={pathsOf(links.filter(({ from, to }) => from.x < to.x))}
          stroke={colourOf(-1)}
          opacity={lit === undefined ? Math.min(0.8, 3 / competitors.length) : 0.2}
        />
        <path
          d={pathsOf(links.filter(({ to }) => to.unit === lit))}
          stroke={colourOf(-1)}
          strokeWidth={size / 6}
        />
        <path d={competitors.map(({ x }) => loop(x)).join('')} stroke={colourOf(1)} />
      </g>
      {travelling && step > 0 && now && (
        <Signals
          key={step}
          size={size * 0.8}
          signals={links.map(({ from, curve }) => ({ curve, value: -epsilon * now[from.unit] }))}
        />
      )}
      {competitors.map(({ unit, name, x, address }) => {
        const output = now?.[unit] ?? 0;
        const [height, lost] = [heightOf(output), heightOf((before?.[unit] ?? output) - output)];
        // The number stands on its own bar, inside the old one where that has room for it.
        const label = floor - height - size * 0.75 - (lost < size * 1.6 ? lost : 0);
        const digits = decimalsOf(output, full, pitch > size * 5);
        const bar = { x: x - barWidth / 2, width: barWidth, rx: Math.min(4, barWidth / 6) };
        return (
          <g key={unit} data-points-at={address}>
            {lost > 0.5 && (
              <rect
                {...bar}
                y={floor - height - lost}
                height={height + lost}
                fill={colourOf(-1)}
                fillOpacity={0.14}
                stroke={colourOf(-1)}
                strokeDasharray="3 3"
              />
            )}
            {lost > size * 2.4 && (
              <path
                d={`M${x} ${floor - height - lost + 3}V${label - size * 0.8}m-4 -5l4 5l4 -5`}
                fill="none"
                stroke={colourOf(-1)}
                strokeWidth={1.6}
              />
            )}
            <rect
              {...bar}
              className={step > 0 ? styles.bar : undefined}
              y={floor - height}
              height={height}
              fill={colourOf(1)}
              fillOpacity={0.75}
            />
            <path d={`M${bar.x - 3} ${floor}h${barWidth + 6}`} stroke="var(--line-strong)" />
            {now && (
              <Label
                x={x}
                y={label}
                size={Math.min(size * 1.1, pitch / 2.9)}
                tone={output > 0 ? 'strong' : 'muted'}
              >
                {formatNumber(language, output, digits)}
              </Label>
            )}
            <circle
              cx={x}
              cy={centre}
              r={radius}
              fill={output > 0 ? 'var(--ink)' : 'var(--blank)'}
              stroke={unit === lit ? 'var(--accent)' : 'var(--line-strong)'}
              strokeWidth={unit === lit ? 3 : Number(output === 0)}
            />
            <text
              x={x}
              y={centre}
              dy="0.35em"
              fontSize={radius * Math.min(1.1, 2.4 / (name.length + 1))}
              fontWeight={600}
              fill={output > 0 ? 'var(--on-ink)' : 'var(--muted)'}
            >
              {name}
            </text>
          </g>
        );
      })}
      {last && pitch > size * 7 && (
        <Label x={last.x + radius * 1.9} y={centre} size={size} anchor="start" tone="muted">
          +1
        </Label>
      )}
      {last && competitors.length > 1 && (
        <Label
          x={(competitors[0].x + last.x) / 2}
          y={bottom - size * 0.55}
          size={size}
          tone="muted"
        >
          −ε = {formatNumber(language, -epsilon, 3)}
        </Label>
      )}
    </>
  );
}
