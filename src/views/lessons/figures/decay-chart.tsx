import type { Vector } from '../../../engine/index.ts';
import { HEBB_CAPACITY } from '../../../engine/overload.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { formatPercent } from '../../../i18n/numbers.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import { spell } from '../../../networks/diagram/geometry.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { linearScale, ticksOf } from '../../../ui/chart/scale.ts';
import type { ChartArea } from './overload-layout.ts';

/** A random guess has half of the pixels wrong. */
const WORST = 0.5;

/** How the wrong pixels grow as patterns are added, with 0.14·n marked. */
export function DecayChart({
  patterns,
  count,
  area,
}: {
  patterns: readonly Vector[];
  count: number;
  area: ChartArea;
}) {
  const language = useLanguage();
  const words = useWords(lessonWords).capacity.figure;
  const curve = useJob('lessons.decayCurve', patterns, { keep: true }).output;
  const { size } = area;
  const [left, right] = [area.x + size * 2.8, area.x + area.width - size];
  const [top, bottom] = [area.y + size * 2, area.y + area.height - size * 1.6];
  const x = linearScale([0, patterns.length], [left, right]);
  const y = linearScale([0, WORST], [bottom, top]);
  const limit = HEBB_CAPACITY * patterns[0].length;
  const points = curve?.map((share, last) => ({ x: x(last + 1), y: y(share) }));
  return (
    <>
      <Label x={area.x} y={area.y + size * 0.6} size={size} anchor="start" tone="muted">
        {words.decay}
      </Label>
      <rect
        x={left}
        y={top}
        width={x(limit) - left}
        height={bottom - top}
        fill="var(--accent-wash)"
      />
      {[0, WORST / 2, WORST].map((share) => (
        <g key={share}>
          <path d={`M${left} ${y(share)}H${right}`} stroke="var(--line)" />
          <Label x={left - 6} y={y(share)} size={size * 0.9} anchor="end" tone="muted">
            {formatPercent(language, share)}
          </Label>
        </g>
      ))}
      {ticksOf([0, patterns.length], 4).map((tick) => (
        <Label key={tick} x={x(tick)} y={bottom + size} size={size * 0.9} tone="muted">
          {tick}
        </Label>
      ))}
      <path
        d={`M${x(limit)} ${top}V${bottom}`}
        stroke="var(--accent)"
        strokeWidth={2}
        strokeDasharray="5 4"
      />
      <Label x={x(limit) + 8} y={top + size} size={size} anchor="start" tone="strong">
        {words.limit(HEBB_CAPACITY, limit)}
      </Label>
      {points && (
        <>
          <path
            d={`M${points.map(spell).join('L')}`}
            fill="none"
            stroke="var(--damage)"
            strokeWidth={3}
            strokeLinejoin="round"
          />
          <circle
            cx={points[count - 1].x}
            cy={points[count - 1].y}
            r={size * 0.42}
            fill="var(--damage)"
            stroke="var(--surface)"
            strokeWidth={2}
          />
        </>
      )}
    </>
  );
}
