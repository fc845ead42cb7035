import { useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react';
import type { EnergyMap } from '../../engine/energy/map.ts';
import type { Plane } from '../../engine/energy/plane.ts';
import type { Grid, Pair, Vector } from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { placeAfterKey } from '../../ui/arrow-keys.ts';
import styles from '../diagram/diagram.module.css';
import { spell, type Box, type Point } from '../diagram/geometry.ts';
import { CellLabels, MapFrame } from './energy-map-labels.tsx';
import { energyMapLayout } from './energy-map-layout.ts';
import { energyShades } from './energy-shades.ts';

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

/** The way that a recall has come, with a dot where it is now. */
function Path({ points, radius }: { points: readonly Point[]; radius: number }) {
  const d = `M${points.map(spell).join('L')}`;
  const { x, y } = points[points.length - 1];
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={d} stroke="#fff" strokeWidth={6} opacity={0.85} />
      <path d={d} stroke="var(--damage)" strokeWidth={3} />
      <circle r={radius} cx={x} cy={y} fill="var(--damage)" stroke="#fff" strokeWidth={2} />
    </g>
  );
}

/** The cells of the plane by their lowest energy, with the stored images, their negatives and the spurious states. */
export function EnergyMapFigure({ map, plane, pairs, corners, grid, path, box, onOpen }: MapProps) {
  const language = useLanguage();
  const words = useWords(presentWords).energy;
  const [cursor, setCursor] = useState<number | null>(null);
  const { rows, cols } = plane;
  const { width, height } = box;
  const chosen = cursor !== null && cursor < rows * cols ? cursor : null;
  const layout = useMemo(
    () => energyMapLayout({ width, height }, plane, grid),
    [width, height, plane, grid],
  );

  // A step of the recall moves only the path, and a pointer only the cursor.
  const { cells, labels } = useMemo(() => {
    const shades = energyShades(map.energies);
    return {
      cells: shades.map(({ fill }, at) => (
        <rect key={at} {...layout.rectangleOf(at)} fill={fill}>
          <title>{words.lowest(formatNumber(language, map.energies[at]))}</title>
        </rect>
      )),
      labels: (
        <>
          <CellLabels {...{ map, plane, pairs, corners, layout, shades }} />
          <MapFrame {...{ pairs, corners, grid, layout }} />
        </>
      ),
    };
  }, [map, plane, pairs, corners, grid, layout, words, language]);

  function cellUnder({ currentTarget, clientX, clientY }: MouseEvent): number | null {
    const bounds = currentTarget.getBoundingClientRect();
    const scale = width / bounds.width;
    return layout.cellAt({ x: (clientX - bounds.left) * scale, y: (clientY - bounds.top) * scale });
  }
  function open(cell: number | null) {
    if (cell !== null) onOpen(map.lowest[cell]);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') open(chosen);
    const from = chosen ?? 0;
    const to = placeAfterKey(event, { row: Math.floor(from / cols), col: from % cols }, rows, cols);
    if (to) setCursor(to.row * cols + to.col);
  }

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
      onPointerMove={(event) => setCursor(cellUnder(event))}
      onPointerLeave={() => setCursor(null)}
      onClick={(event) => open(cellUnder(event))}
      onKeyDown={onKeyDown}
    >
      {cells}
      <g pointerEvents="none">
        {chosen !== null && (
          <rect
            {...layout.rectangleOf(chosen)}
            fill="none"
            stroke="var(--damage)"
            strokeWidth={2.5}
          />
        )}
        {labels}
        <Path
          points={path.map((image) => layout.centreOf(plane.cellOf(image)))}
          radius={Math.min(9, layout.side * 0.42)}
        />
      </g>
    </svg>
  );
}
