import { DIGIT_GRID, type Vector } from '../../../engine/index.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import { curveBetween, pathOf, type Box, type Point } from '../../../networks/diagram/geometry.ts';
import { linearScale } from '../../../ui/chart/scale.ts';
import { Board, Note, sizeToFit, type Drawn } from './board.tsx';
import { CodeDrawing, TileDrawing } from './tile.tsx';

/** A state of a recall: both layers, and their energy. */
export interface EnergyLevel {
  readonly title: string;
  readonly image: Vector;
  readonly code: Vector;
  readonly energy: number;
  readonly text: string;
}

interface DescentProps {
  levels: readonly EnergyLevel[];
  /** So many are shown, and the next is asked about. */
  shown: number;
  against?: Vector;
}

/** Shares of a state's width, and of the figure's height. */
const [IMAGE_WIDTH, FLAT_WIDTH, IMAGE_HEIGHT] = [0.55, 0.8, 0.28];

/** The ground from the left edge to `end`: flat under each point, and curved between them. */
function groundThrough(points: readonly Point[], flat: number, end: number): string {
  const slopes = points.slice(1).map((to, at) => {
    const from = { ...points[at], x: points[at].x + flat / 2 };
    return pathOf(curveBetween(from, { ...to, x: to.x - flat / 2 }, 'across')).replace('M', 'L');
  });
  return `M0 ${points[0].y}${slopes.join('')}H${end}`;
}

function draw(
  { levels, shown, against }: DescentProps,
  { width, height }: Box,
  size: number,
): Drawn {
  const { rows, cols } = DIGIT_GRID;
  const pitch = width / levels.length;
  const cell = Math.min((pitch * IMAGE_WIDTH) / cols, (height * IMAGE_HEIGHT) / rows);
  const radius = Math.min(size * 0.7, pitch / 8);
  const codeHeight = 3 * radius;
  const stateHeight = cell * rows + codeHeight;
  const energies = levels.map(({ energy }) => energy);
  const yOf = linearScale(
    [Math.max(...energies), Math.min(...energies)],
    [stateHeight + 2, height - size * 3.6],
  );
  const xOf = (at: number) => (at + 0.5) * pitch;
  const known = energies.slice(0, shown).map((energy, at) => ({ x: xOf(at), y: yOf(energy) }));
  const last = known[known.length - 1];
  const flat = pitch * FLAT_WIDTH;
  const ground = groundThrough(known, flat, shown < levels.length ? last.x + flat / 2 : width);

  const drawing = (
    <>
      <path d={`${ground}V${height}H0z`} fill="var(--accent-wash)" />
      <path d={ground} fill="none" stroke="var(--plus-line)" strokeWidth={3} />
      {levels.slice(0, shown + 1).map(({ title, image, code, text }, at) => {
        const isKnown = at < shown;
        const { x, y } = isKnown ? known[at] : { x: xOf(at), y: last.y };
        return (
          <g key={at}>
            <TileDrawing
              tile={isKnown ? { image, against } : {}}
              x={x - (cell * cols) / 2}
              y={y - stateHeight}
              cell={cell}
            />
            {isKnown && <CodeDrawing {...{ code, x, radius }} y={y - codeHeight / 2} />}
            <Label
              x={x}
              y={y + size * 1.2}
              size={sizeToFit('E = −00', flat, size * 1.25)}
              tone="strong"
            >
              {isKnown ? text : 'E = ?'}
            </Label>
            <Note x={x} y={height - size} size={sizeToFit(title, pitch, size)} text={title} />
          </g>
        );
      })}
    </>
  );
  return { drawing };
}

/** The states of a recall, each standing as high as its energy. */
export function Descent(props: DescentProps) {
  const known = props.levels.slice(0, props.shown);
  return (
    <Board
      label={known.map(({ title, text }) => `${title}: ${text}`).join('; ')}
      draw={(box, size) => draw(props, box, size)}
    />
  );
}
