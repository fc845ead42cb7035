import { presentWords } from '../../i18n/en/present.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Figure, Label } from '../../networks/diagram/figure.tsx';
import { spell, type Box } from '../../networks/diagram/geometry.ts';

const MOST_DOTS = 30;

/** A reader hears only the latest energies. */
const MOST_SPOKEN = 8;

/** In the app's pixels: where the axis stands, and the room round the points. */
const [AXIS, INSET] = [24, 10];

/** The energy at each stop so far. Its scale is that of the whole recall, so the line only grows. */
export function EnergyCurve({
  energies,
  reached,
  box,
}: {
  energies: readonly number[];
  reached: number;
  box: Box;
}) {
  const language = useLanguage();
  const words = useWords(presentWords).energy;
  const [high, low] = [Math.max(...energies), Math.min(...energies)];
  const { width, height } = box;
  const points = energies.slice(0, reached).map((energy, at) => ({
    x: AXIS + INSET + (at * (width - AXIS - 2 * INSET)) / Math.max(3, energies.length - 1),
    y: INSET + ((high - energy) / (high - low || 1)) * (height - 2 * INSET),
  }));
  const last = points[points.length - 1];
  return (
    <Figure
      label={words.curve(
        energies
          .slice(0, reached)
          .slice(-MOST_SPOKEN)
          .map((energy) => formatNumber(language, energy)),
      )}
      box={box}
    >
      <path d={`M${AXIS} 0V${height - 0.5}H${width}`} fill="none" stroke="var(--line-strong)" />
      <Label x={10} y={height / 2} size={15} tone="muted">
        E
      </Label>
      <path
        d={`M${points.map(spell).join('L')}`}
        fill="none"
        stroke="var(--damage)"
        strokeWidth={2.5}
        strokeLinejoin="round"
      />
      {energies.length <= MOST_DOTS && (
        <path
          d={points.map((point) => `M${spell(point)}h0`).join('')}
          stroke="var(--damage)"
          strokeWidth={6}
          strokeLinecap="round"
        />
      )}
      <circle
        cx={last.x}
        cy={last.y}
        r={6}
        fill="var(--damage)"
        stroke="var(--surface)"
        strokeWidth={2}
      />
    </Figure>
  );
}
