import { range } from '../../../engine/index.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { colourOf } from '../../../networks/diagram/edges.tsx';
import { Label } from '../../../networks/diagram/figure.tsx';
import { spell } from '../../../networks/diagram/geometry.ts';
import { useWords } from '../../../ui/appearance.ts';
import { linearScale } from '../../../ui/chart/scale.ts';
import { Note } from './board.tsx';
import type { ChartArea } from './overload-layout.ts';

/** A dot for each neuron, placed by how hard its sum pulls it towards its stored state. */
export function PullChart({
  pulls,
  signal,
  area,
}: {
  pulls: readonly number[];
  signal: number;
  area: ChartArea;
}) {
  const words = useWords(lessonWords).capacity.figure;
  const { size } = area;
  const [from, to] = [-signal, 3 * signal];
  const x = linearScale([from, to], [area.x + size, area.x + area.width - size]);
  const [top, bottom] = [area.y + size * 2, area.y + area.height - size * 1.8];
  const radius = size * 0.24;
  const dotOf = (neuron: number) => ({
    x: x(Math.max(from, Math.min(to, pulls[neuron]))),
    y: top + radius + (neuron / pulls.length) * (bottom - top - 2 * radius),
  });
  const dots = (keep: (pull: number) => boolean) =>
    range(pulls.length)
      .filter((neuron) => keep(pulls[neuron]))
      .map((neuron) => `M${spell(dotOf(neuron))}h0`)
      .join('');
  const tick = { y: bottom + size, size: size * 0.9 };
  return (
    <>
      <Label x={area.x} y={area.y + size * 0.6} size={size} anchor="start" tone="muted">
        {words.pulls}
      </Label>
      <rect
        x={x(from) - radius}
        y={top}
        width={x(0) - x(from) + radius}
        height={bottom - top}
        fill={colourOf(-1)}
        fillOpacity={0.12}
      />
      <path d={`M${x(0)} ${top}V${bottom}`} stroke={colourOf(-1)} strokeWidth={2} />
      <path
        d={`M${x(signal)} ${top}V${bottom}`}
        stroke="var(--line-strong)"
        strokeWidth={2}
        strokeDasharray="5 4"
      />
      <g strokeWidth={2 * radius} strokeLinecap="round">
        <path d={dots((pull) => pull >= 0)} stroke={colourOf(1)} />
        <path d={dots((pull) => pull < 0)} stroke="var(--damage)" />
      </g>
      <Note {...tick} x={x(from / 2) - size * 0.6} text={words.wrongWay} />
      <Note {...tick} x={x(0)} text="0" />
      <Note {...tick} x={x(signal)} text={words.signal(signal)} />
    </>
  );
}
