import { useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react';
import type { EnergyMap } from '../../engine/energy/map.ts';
import type { Plane } from '../../engine/energy/plane.ts';
import { opposite, type Grid, type Pair, type Vector } from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { pairLabel, shortLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { clampPlace, placeAfterKey, type Place } from '../../ui/arrow-keys.ts';
import { brief } from '../../ui/brief.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import styles from '../diagram/diagram.module.css';
import { Label } from '../diagram/figure.tsx';
import { spell, type Box, type Point } from '../diagram/geometry.ts';

/** From the lowest energy to the highest. */
const SHADES = [
  [40, 26, 110],
  [56, 66, 196],
  [120, 146, 222],
  [186, 208, 236],
  [234, 243, 248],
];

function shadeOf(share: number): string {
  const at = Math.min(SHADES.length - 2, Math.floor(share * (SHADES.length - 1)));
  const rest = share * (SHADES.length - 1) - at;
  return `rgb(${SHADES[at].map((part, i) => Math.round(part + rest * (SHADES[at + 1][i] - part))).join()})`;
}

const CORNER = 46;

/** The smallest type for a name. */
const LEGIBLE = 12;

/** Leaves out each mark that would run into an earlier one. */
function withoutOverlaps<Tag extends Point & { broad: number; tall: number }>(marks: Tag[]) {
  const kept: Tag[] = [];
  for (const mark of marks) {
    const touches = ({ x, y, broad, tall }: Tag) =>
      2 * Math.abs(x - mark.x) < broad + mark.broad && 2 * Math.abs(y - mark.y) < tall + mark.tall;
    if (!kept.some(touches)) kept.push(mark);
  }
  return kept;
}

interface MapProps {
  map: EnergyMap;
  plane: Plane;
  pairs: readonly Pair[];
  corners: readonly [number, number];
  grid: Grid;
  /** The images that the recall has been through so far. */
  path: readonly Vector[];
  box: Box;
  onOpen: (image: Vector) => void;
}

/** The cells of the plane by their lowest energy, with the stored images, their negatives and the spurious states. */
export function EnergyMapFigure({ map, plane, pairs, corners, grid, path, box, onOpen }: MapProps) {
  const language = useLanguage();
  const { quote } = useCommonWords();
  const words = useWords(presentWords).energy;
  const [cursor, setCursor] = useState<Place | null>(null);
  const { rows, cols } = plane;
  const { width, height } = box;
  const cell = Math.min(CORNER / grid.rows, (0.2 * width) / grid.cols);
  // A narrow map names the negatives on two lines.
  const narrow = width < 330;
  const top = Math.max(18, cell * grid.rows) + 6;
  const foot = Math.max(top, narrow ? 44 : 0);
  const bottomEdge = height - foot;
  const [across, down] = [width / cols, (bottomEdge - top) / rows];
  const centre = (at: number) => ({
    x: ((at % cols) + 0.5) * across,
    y: top + (Math.floor(at / cols) + 0.5) * down,
  });
  const side = Math.min(across, down);
  const [least, most] = [Math.min(...map.energies), Math.max(...map.energies)];
  const shareOf = (at: number) => (map.energies[at] - least) / (most - least || 1);

  const size = Math.max(LEGIBLE, Math.min(16, side * 0.46));
  const roomy = across >= 2 * LEGIBLE;

  // Stored images are marked first, then negatives, then spurious states. Quotes keep a name from passing for an energy.
  const wanted = useMemo(() => {
    const named = (p: number) => quote(shortLabel(pairs, p));
    // Small cells leave the corners to be named by their pictures.
    const others = [...pairs.keys()].filter((p) => !corners.includes(p));
    const order = roomy ? [...corners, ...others] : others;
    return [
      ...order.map((p) => ({ at: plane.cellOf(pairs[p].image), text: named(p) })),
      ...order.map((p) => ({
        at: plane.cellOf(Array.from(pairs[p].image, opposite)),
        text: roomy ? `−${named(p)}` : '−',
      })),
      ...map.spurious.map((at) => ({ at, text: '×' })),
    ];
  }, [map, plane, pairs, corners, roomy, quote]);
  const marks = withoutOverlaps(
    wanted.map(({ at, text }) => {
      // A sign stays within its cell. A name keeps its size, and moves in from the map's edge.
      const tall = text.length > 1 ? size : Math.min(16, side * 0.9);
      const broad = 0.5 * tall * text.length;
      const { x, y } = centre(at);
      return { at, text, x: Math.max(broad / 2, Math.min(width - broad / 2, x)), y, broad, tall };
    }),
  );

  function under({ currentTarget, clientX, clientY }: MouseEvent): Place | null {
    const bounds = currentTarget.getBoundingClientRect();
    const scale = width / bounds.width;
    const row = Math.floor(((clientY - bounds.top) * scale - top) / down);
    return row < 0 || row >= rows
      ? null
      : clampPlace(
          { row, col: Math.floor(((clientX - bounds.left) * scale) / across) },
          rows,
          cols,
        );
  }
  const chosen =
    cursor && cursor.row < rows && cursor.col < cols ? cursor.row * cols + cursor.col : null;
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && chosen !== null) onOpen(map.lowest[chosen]);
    setCursor(placeAfterKey(event, cursor ?? { row: 0, col: 0 }, rows, cols) ?? cursor);
  }
  const points = path.map((image) => centre(plane.cellOf(image)));
  const gap = Math.min(2, side / 10);
  const square = (at: number) => ({
    x: centre(at).x - (across - gap) / 2,
    y: centre(at).y - (down - gap) / 2,
    width: across - gap,
    height: down - gap,
    rx: Math.min(4, side / 6),
  });

  return (
    <svg
      role="application"
      aria-label={words.map}
      tabIndex={0}
      className={styles.figure}
      style={{ height: '100%', cursor: 'pointer' }}
      viewBox={`0 0 ${width} ${height}`}
      fill="var(--text)"
      textAnchor="middle"
      onPointerMove={(event) => setCursor(under(event))}
      onPointerLeave={() => setCursor(null)}
      onClick={(event) => {
        const place = under(event);
        if (place) onOpen(map.lowest[place.row * cols + place.col]);
      }}
      onKeyDown={onKeyDown}
    >
      {map.energies.map((energy, at) => (
        <rect key={at} {...square(at)} fill={shadeOf(shareOf(at))}>
          <title>{words.lowest(formatNumber(language, energy))}</title>
        </rect>
      ))}
      {chosen !== null && (
        <rect
          {...square(chosen)}
          fill="none"
          stroke="var(--damage)"
          strokeWidth={2.5}
          pointerEvents="none"
        />
      )}
      <g fontWeight={650} pointerEvents="none">
        {marks.map(({ at, text, x, y, tall }) => (
          <text
            key={at}
            {...{ x, y }}
            dy="0.35em"
            fontSize={tall}
            fill={shareOf(at) < 0.45 ? '#fff' : '#1b2030'}
            stroke={shadeOf(shareOf(at))}
            strokeWidth={text.length > 1 ? 3 : 0}
            strokeLinejoin="round"
            paintOrder="stroke"
          >
            {text}
          </text>
        ))}
        <path
          d={`M${points.map(spell).join('L')}`}
          fill="none"
          stroke="#fff"
          strokeWidth={6}
          strokeLinecap="round"
          strokeLinejoin="round"
          opacity={0.85}
        />
        <path
          d={`M${points.map(spell).join('L')}`}
          fill="none"
          stroke="var(--damage)"
          strokeWidth={3}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
        <circle
          r={Math.min(9, side * 0.42)}
          cx={points.at(-1)?.x}
          cy={points.at(-1)?.y}
          fill="var(--damage)"
          stroke="#fff"
          strokeWidth={2}
        />
      </g>
      {[0, 1, 2, 3].map((corner) => {
        const [right, bottom] = [corner % 2 === 1, corner > 1];
        // Straight below an image is the other one's negative.
        const pair = corners[Number(right !== bottom)];
        const name = quote(brief(pairLabel(pairs, pair)));
        const [broad, tall] = [cell * grid.cols, cell * grid.rows];
        return (
          <g key={corner}>
            <Picture
              grid={grid}
              image={Array.from(pairs[pair].image, (value) => (bottom ? -value : value))}
              size={Math.max(broad, tall)}
              at={{ x: right ? width - broad : 0, y: bottom ? bottomEdge + 6 : top - 6 - tall }}
            />
            <Label
              x={right ? width - broad - 6 : broad + 6}
              y={bottom ? bottomEdge + (right && narrow ? 34 : 15) : top - 14}
              size={14}
              anchor={right ? 'end' : 'start'}
              tone={bottom ? 'muted' : undefined}
            >
              {bottom ? words.negativeOf(name) : name}
            </Label>
          </g>
        );
      })}
    </svg>
  );
}
