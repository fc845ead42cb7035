import type { ReactNode } from 'react';
import { range, type Grid, type Vector } from '../../../engine/index.ts';
import { HEBB_CAPACITY } from '../../../engine/overload.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { formatPercent } from '../../../i18n/numbers.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { linearScale, ticksOf } from '../../../ui/chart/scale.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { colourOf } from '../../../networks/diagram/edges.tsx';
import { Label } from '../../../networks/diagram/figure.tsx';
import { spell, type Box, type Point } from '../../../networks/diagram/geometry.ts';
import { Board, isNarrow } from './board.tsx';

/** Where a chart is drawn, and the size of its type. */
export interface Area extends Point, Box {
  readonly size: number;
}

interface OverloadProps {
  grid: Grid;
  /** All that can be stored, of which the first `count` are. */
  patterns: readonly Vector[];
  count: number;
  /** What comes back from the first of them. */
  recalled: Vector;
  /** Without a chart, the stored patterns take its place. */
  chart?: (area: Area) => ReactNode;
}

const ORIGIN = { x: 0, y: 0 };

/** The places of the picture, of a shelf with so many cells, and of the chart. */
function arrange(box: Box, size: number, cells: number, charted: boolean) {
  const { width, height } = box;
  const narrow = isNarrow(box);
  const head = size * 1.8;
  // On a phone, the shelf stands under the picture until the chart needs that room.
  const stacked = narrow && !charted;
  const side = narrow
    ? Math.min(width * (stacked ? 0.6 : 0.42), height * (stacked ? 0.46 : 0.4))
    : Math.min(width * 0.34, height - head - 4);
  const rest = stacked ? 0 : side + size * (narrow ? 1 : 2.5);
  const across = stacked ? 10 : charted && !narrow ? 14 : 8;
  const rows = Math.ceil(cells / across);
  const pitch = Math.min(
    (width - rest) / across,
    ((stacked ? height - side - head : height * (charted ? 0.42 : 1)) - head) / rows,
  );
  const centred = (tall: number) => (height - tall + head) / 2;
  const picture = { x: stacked ? (width - side) / 2 : 0, y: narrow ? head : centred(side) };
  const shelf = stacked
    ? { x: (width - pitch * across) / 2, y: side + 2 * head }
    : { x: rest, y: charted ? head : centred(pitch * rows) };
  const top = head + Math.max(narrow ? side : 0, pitch * rows) + size * 0.7;
  const left = narrow ? 0 : rest;
  const area = { x: left, y: top, width: width - left, height: height - top, size };
  return { picture, side, shelf, across, pitch, area };
}

/** The patterns in a memory, what has become of the first, and a chart. */
export function Overload({ grid, patterns, count, recalled, chart }: OverloadProps) {
  const words = useWords(lessonWords).capacity.figure;
  return (
    <Board
      label={`${words.stored(count)}; ${words.recalled}`}
      draw={(box, size) => {
        const { picture, side, shelf, across, pitch, area } = arrange(
          box,
          size,
          patterns.length,
          chart !== undefined,
        );
        const drawing = (
          <>
            <Label x={picture.x + side / 2} y={picture.y - size} size={size} tone="muted">
              {words.recalled}
            </Label>
            <Picture grid={grid} image={recalled} against={patterns[0]} size={side} at={picture} />
            <Label x={shelf.x} y={shelf.y - size} size={size} anchor="start" tone="muted">
              {words.stored(count)}
            </Label>
            {patterns.map((image, p) => (
              <g
                key={p}
                transform={`translate(${shelf.x + (p % across) * pitch} ${shelf.y + Math.floor(p / across) * pitch})`}
              >
                {p < count ? (
                  <Picture {...{ grid, image }} size={pitch * 0.86} at={ORIGIN} />
                ) : (
                  <rect width={pitch * 0.86} height={pitch * 0.86} rx={3} fill="var(--sunken)" />
                )}
              </g>
            ))}
            {chart?.(area)}
          </>
        );
        return { drawing };
      }}
    />
  );
}

/** A random guess has half of the pixels wrong. */
const WORST = 0.5;

/** How the wrong pixels grow as patterns are added, with 0.14·n marked. */
export function DecayChart({
  patterns,
  count,
  area,
}: Pick<OverloadProps, 'patterns' | 'count'> & { area: Area }) {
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

/** A dot for each neuron, placed by how hard its sum pulls it towards its stored state. */
export function PullChart({
  pulls,
  signal,
  area,
}: {
  pulls: readonly number[];
  signal: number;
  area: Area;
}) {
  const words = useWords(lessonWords).capacity.figure;
  const { size } = area;
  const [from, to] = [-signal, 3 * signal];
  const x = linearScale([from, to], [area.x + size, area.x + area.width - size]);
  const [top, bottom] = [area.y + size * 2, area.y + area.height - size * 1.8];
  const radius = size * 0.24;
  const dots = (wrong: boolean) =>
    range(pulls.length)
      .filter((i) => pulls[i] < 0 === wrong)
      .map(
        (i) =>
          `M${spell({ x: x(Math.max(from, Math.min(to, pulls[i]))), y: top + radius + (i / pulls.length) * (bottom - top - 2 * radius) })}h0`,
      )
      .join('');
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
        <path d={dots(false)} stroke={colourOf(1)} />
        <path d={dots(true)} stroke="var(--damage)" />
      </g>
      {(
        [
          [-signal / 2, words.wrongWay],
          [0, '0'],
          [signal, words.signal(signal)],
        ] as const
      ).map(([at, text]) => (
        <Label
          key={at}
          x={x(at) - (at < 0 ? size * 0.6 : 0)}
          y={bottom + size}
          size={size * 0.9}
          tone="muted"
        >
          {text}
        </Label>
      ))}
    </>
  );
}
