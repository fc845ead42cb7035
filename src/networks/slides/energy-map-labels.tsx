import type { EnergyMap } from '../../engine/energy/map.ts';
import type { Plane } from '../../engine/energy/plane.ts';
import { opposite, type Grid, type Pair } from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { pairLabel, shortLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { brief } from '../../ui/brief.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { Label } from '../diagram/figure.tsx';
import type { Box, Point } from '../diagram/geometry.ts';
import { AXIS, GAP, LINE, type EnergyMapLayout } from './energy-map-layout.ts';
import type { energyShades } from './energy-shades.ts';

/** Sizes of type. */
const [SMALLEST, ROUND_THE_MAP, LARGEST] = [12, 14, 16];

interface LabelsProps {
  pairs: readonly Pair[];
  corners: readonly [number, number];
  layout: EnergyMapLayout;
}

/** The pictures at the corners with their names, and what the two directions mean. */
export function MapFrame({ pairs, corners, grid, layout }: LabelsProps & { grid: Grid }) {
  const { quote } = useCommonWords();
  const words = useWords(presentWords).energy;
  const { left, right, top, bottom, corner } = layout;
  const [first, second] = corners.map((p) => ({
    name: quote(brief(pairLabel(pairs, p))),
    image: pairs[p].image,
    negative: Array.from(pairs[p].image, opposite),
  }));
  const picture = { grid, size: Math.max(corner.width, corner.height) };
  const under = bottom + GAP;
  const size = ROUND_THE_MAP;
  const onLeft = { x: left + corner.width + GAP, anchor: 'start', size } as const;
  const onRight = { x: right - corner.width - GAP, anchor: 'end', size } as const;
  return (
    <>
      <Picture {...picture} image={first.image} at={{ x: left, y: 0 }} />
      <Label {...onLeft} y={LINE / 2}>
        {first.name}
      </Label>
      <Picture {...picture} image={second.image} at={{ x: right - corner.width, y: 0 }} />
      <Label {...onRight} y={LINE / 2}>
        {second.name}
      </Label>
      {/* Straight below an image is the other one's negative. */}
      <Picture {...picture} image={second.negative} at={{ x: left, y: under }} />
      <Label {...onLeft} y={under + LINE / 2} tone="muted">
        {words.negativeOf(second.name)}
      </Label>
      <Picture {...picture} image={first.negative} at={{ x: right - corner.width, y: under }} />
      <Label {...onRight} y={under + LINE * 1.5} tone="muted">
        {words.negativeOf(first.name)}
      </Label>
      <Label x={(left + right) / 2} y={top - GAP - LINE / 2} size={size} tone="muted">
        {words.across(second.name)} →
      </Label>
      <g transform={`translate(${AXIS / 2 - 1} ${(top + bottom) / 2}) rotate(-90)`}>
        <Label x={0} y={0} size={size} tone="muted">
          ← {words.down}
        </Label>
      </g>
    </>
  );
}

/** Leaves out each label that would run into an earlier one. */
function withoutOverlaps<Placed extends Point & Box>(labels: Placed[]) {
  const kept: Placed[] = [];
  for (const label of labels) {
    const touches = ({ x, y, width, height }: Placed) =>
      2 * Math.abs(x - label.x) < width + label.width &&
      2 * Math.abs(y - label.y) < height + label.height;
    if (!kept.some(touches)) kept.push(label);
  }
  return kept;
}

interface CellLabelsProps extends LabelsProps {
  map: EnergyMap;
  plane: Plane;
  shades: ReturnType<typeof energyShades>;
}

/** Names the cells of the stored images first, then those of their negatives, then those of spurious states. */
export function CellLabels({ map, plane, pairs, corners, layout, shades }: CellLabelsProps) {
  const { quote } = useCommonWords();
  const { left, right, cell, side } = layout;
  // Quotes keep a name from passing for an energy.
  const nameOf = (p: number) => quote(shortLabel(pairs, p));
  // Small cells leave the corners to be named by their pictures.
  const isRoomy = cell.width >= 2 * SMALLEST;
  const others = [...pairs.keys()].filter((p) => !corners.includes(p));
  const named = isRoomy ? [...corners, ...others] : others;
  const wanted = [
    ...named.map((p) => ({ at: plane.cellOf(pairs[p].image), text: nameOf(p) })),
    ...named.map((p) => ({
      at: plane.cellOf(Array.from(pairs[p].image, opposite)),
      text: isRoomy ? `−${nameOf(p)}` : '−',
    })),
    ...map.spurious.map((at) => ({ at, text: '×' })),
  ];
  // A sign stays within its cell. A name stays legible, and moves in from the map's edge.
  const sign = { height: Math.min(LARGEST, side * 0.9), halo: 0 };
  const name = { height: Math.max(SMALLEST, Math.min(LARGEST, side * 0.46)), halo: 3 };
  const placed = wanted.map(({ at, text }) => {
    const { height, halo } = text.length > 1 ? name : sign;
    const width = 0.5 * height * text.length;
    const { x, y } = layout.centreOf(at);
    const inside = Math.max(left + width / 2, Math.min(right - width / 2, x));
    return { at, text, halo, x: inside, y, width, height };
  });
  return (
    <g fontWeight={650} strokeLinejoin="round" paintOrder="stroke">
      {withoutOverlaps(placed).map(({ at, text, halo, x, y, height }) => (
        <text
          key={at}
          {...{ x, y }}
          dy="0.35em"
          fontSize={height}
          fill={shades[at].type}
          stroke={shades[at].fill}
          strokeWidth={halo}
        >
          {text}
        </text>
      ))}
    </g>
  );
}
