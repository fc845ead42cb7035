import { memo } from 'react';
import { signOf } from '../../engine/index.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage } from '../../ui/appearance.ts';
import { tint } from '../../ui/matrix/scale.ts';
import { Label } from './figure.tsx';
import { pathOf, pointOn, type Edge } from './geometry.ts';

export const colourOf = (value: number) => (value < 0 ? 'var(--minus-line)' : 'var(--plus-line)');

const STRENGTHS = 4;

/** Things by sign and by one of a few strengths, from 0 to 1, so that thousands make a few paths. */
export function bySignAndStrength<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  limit?: number,
) {
  const most =
    limit ?? items.reduce((largest, item) => Math.max(largest, Math.abs(valueOf(item))), 0);
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const value = valueOf(item);
    const level =
      signOf(value) * Math.min(STRENGTHS, Math.ceil((STRENGTHS * Math.abs(value)) / most - 1e-9));
    // With every weight 0 there is no level.
    if (!level) continue;
    if (!groups.has(level)) groups.set(level, []);
    groups.get(level)?.push(item);
  }
  return [...groups]
    .map(([level, members]) => ({ level, strength: Math.abs(level) / STRENGTHS, members }))
    .sort((a, b) => a.strength - b.strength);
}

interface EdgesProps {
  edges: readonly Edge[];
  /** The strongest edge's width. */
  width: number;
  limit?: number;
  opacity: number;
}

/** Blue for a positive weight and orange for a negative one, the wider the stronger. */
export const Edges = memo(function Edges({ edges, width, limit, opacity }: EdgesProps) {
  return (
    <g fill="none" opacity={opacity}>
      {bySignAndStrength(edges, ({ weight }) => weight, limit).map(
        ({ level, strength, members }) => (
          <path
            key={level}
            d={members.map(({ curve }) => pathOf(curve)).join('')}
            stroke={colourOf(level)}
            strokeWidth={width * Math.max(0.3, strength)}
            strokeOpacity={0.65 + 0.35 * strength}
          />
        ),
      )}
    </g>
  );
});

interface ConnectionsProps {
  edges: readonly Edge[];
  /** Those that are pointed at, which are drawn in full over the others. */
  lit: readonly Edge[];
  /** The strongest edge's width. */
  width: number;
  limit?: number;
}

/** How much of their colour the other edges keep while some are lit. */
const BEHIND = 0.4;

/** A network's edges, of which some may be lit. */
export function Connections({ edges, lit, width, limit }: ConnectionsProps) {
  const ink = inkFor(edges.length, width);
  return (
    <>
      <g opacity={lit.length > 0 ? BEHIND : undefined}>
        <Edges {...{ edges, limit }} {...ink} />
      </g>
      {lit.length > 0 && <Edges {...{ limit, width }} edges={lit} opacity={1} />}
    </>
  );
}

/** Many edges are each drawn fainter and thinner, so that the whole stays as dark. */
export function inkFor(count: number, largest: number) {
  const thinning = Math.min(1, (50 / count) ** 0.35);
  return { width: largest * thinning, opacity: 0.45 * thinning };
}

/** Each edge's weight, written on it. `along` is how far along, from 0 to 1. */
export function EdgeNumbers(props: { edges: readonly Edge[]; along: number; size: number }) {
  const { edges, along, size } = props;
  const language = useLanguage();
  return edges.map((edge) => {
    const value = edge.weight;
    const { x, y } = pointOn(edge.curve, along);
    const text = `${signOf(value) > 0 ? '+' : ''}${formatNumber(language, value)}`;
    const [width, height] = [size * (0.62 * text.length + 0.9), size * 1.45];
    const shape = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
    return (
      <g key={`${edge.from} ${edge.to}`} pointerEvents="none">
        <rect {...shape} fill="var(--surface)" />
        <rect
          {...shape}
          fill={tint(signOf(value), 2.4)}
          stroke={signOf(value) ? colourOf(value) : 'var(--line-strong)'}
        />
        <Label {...{ x, y, size }} tone="strong">
          {text}
        </Label>
      </g>
    );
  });
}
