import { isLinked, RULES, written, type LayerNotation, type Vector } from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { signGlyph } from '../../ui/grid/cells.ts';
import { limitOf, tint } from '../../ui/matrix/scale.ts';
import { Figure, Label, Room } from '../diagram/figure.tsx';
import type { Box, Point } from '../diagram/geometry.ts';
import { farLayer } from '../linked/wiring.ts';
import type { LinkedRun, ShownRun } from '../runs/run.ts';
import { weightAddress } from '../sums/address.ts';
import { usePointed } from '../sums/use-inspected.ts';
import styles from './storing-matrices.module.css';

/** Larger matrices are seen growing in the diagram only. */
const MOST_CELLS = 700;

/** Smaller numbers are left out: a cell still has its colour, and tells its weight when pointed at. */
const LEGIBLE = 9;

/** In the app's pixels: a cell at its largest, the height of a title, and the room kept free. */
const LARGEST_CELL = { width: 56, height: 36 };
const [TITLE, MARGIN] = [26, 6];

export const showsMatrix = (run: ShownRun): run is LinkedRun =>
  isLinked(run.network) &&
  run.network.link.matrix !== null &&
  run.probe.length * run.network.link.target.length <= MOST_CELLS;

interface MatrixProps extends Point {
  title: string;
  rows: readonly (readonly number[])[];
  /** A cell's size. */
  cell: Box;
  limit: number;
  /** The two vectors whose product it is, down its side and along its top. */
  factors?: { side: number[]; top: number[]; binary: boolean };
  addressOf: (row: number, col: number) => string;
}

function Matrix({ x, y, title, rows, cell, limit, factors, addressOf }: MatrixProps) {
  const { width, height } = cell;
  const pointed = usePointed();
  const language = useLanguage();
  const texts = rows.map((values) => values.map((value) => formatNumber(language, value)));
  const longest = Math.max(2, ...texts.flat().map(({ length }) => length));
  const size = Math.min(17, height * 0.85, (width - 4) / (0.58 * longest));
  const box = (
    row: number,
    col: number,
    fill: string,
    text: string,
    { ink, address }: { ink?: string; address?: string },
  ) => (
    <g
      key={`${row} ${col}`}
      data-points-at={address}
      transform={`translate(${x + (col + 1) * width} ${y + TITLE + (row + 1) * height})`}
    >
      <rect
        width={width - 1.5}
        height={height - 1.5}
        rx={3}
        fill={fill}
        stroke={address === pointed ? 'var(--accent)' : undefined}
        strokeWidth={2}
      />
      {size >= LEGIBLE && (
        <text x={width / 2 - 0.75} y={height / 2 - 0.75} dy="0.35em" fontSize={size} fill={ink}>
          {text}
        </text>
      )}
    </g>
  );
  const sign = (row: number, col: number, value: number) =>
    box(row, col, value > 0 ? 'var(--ink)' : 'var(--blank)', signGlyph(value, factors?.binary), {
      ink: value > 0 ? 'var(--on-ink)' : undefined,
    });
  return (
    <g role="group" aria-label={title}>
      <Label
        x={x + (rows[0].length / 2 + (factors ? 0.5 : 1)) * width}
        y={y + 10}
        size={16}
        tone="strong"
      >
        {title}
      </Label>
      {factors?.side.map((value, row) => sign(row, -1, value))}
      {factors?.top.map((value, col) => sign(-1, col, value))}
      {rows.map((values, row) =>
        values.map((value, col) =>
          box(row, col, tint(value, limit), texts[row][col], {
            address: addressOf(row, col),
          }),
        ),
      )}
    </g>
  );
}

/** The room of each of two matrices, and the corner of the second: beside the first, or under it if they are wide. */
function halvesOf({ width, height }: Box, rows: number, cols: number) {
  const areWide = cols / rows > (0.75 * width) / height;
  return areWide
    ? { room: { width, height: height / 2 }, second: { x: 0, y: height / 2 } }
    : { room: { width: width / 2, height }, second: { x: width / 2, y: 0 } };
}

interface StoringMatricesProps {
  run: LinkedRun;
  /** The network without its latest pair; `null` for the first. */
  before: ShownRun | null;
  /** W before any pair, W beside what the latest pair adds, W alone in the same place, or a typed W. */
  shows: 'zeros' | 'change' | 'sum' | 'given';
  limit: number;
}

/** What the latest pair has added to the weights, and the weights so far. */
export function StoringMatrices({ run, before, shows, limit }: StoringMatricesProps) {
  const words = useWords(presentWords).storing;
  const far = farLayer(run);
  const [side, top]: LayerNotation[] = [run.notation.image, run.notation[far]];
  const laidOut = (weights?: readonly Vector[] | null) =>
    side.order.map((i) => top.order.map((j) => weights?.[i][j] ?? 0));
  const now = laidOut(shows === 'zeros' ? null : run.network.weights);
  const earlier = laidOut(before?.network.weights);
  const change = now.map((row, r) => row.map((weight, c) => weight - earlier[r][c]));
  const addressOf = (row: number, col: number) =>
    weightAddress(run.network.kind, side.order[row], top.order[col]);
  const factors = {
    side: written(run.probe, side),
    top: written((far === 'code' && run.startCode) || run.probe, top),
    binary: RULES[run.network.rule].off === 0,
  };

  function draw(box: Box) {
    // One more row and column hold the factors.
    const [rows, cols] = [side.order.length + 1, top.order.length + 1];
    const { room, second } =
      shows === 'given' ? { room: box, second: { x: 0, y: 0 } } : halvesOf(box, rows, cols);
    const cell = {
      width: Math.min(LARGEST_CELL.width, (room.width - MARGIN) / cols),
      height: Math.min(LARGEST_CELL.height, (room.height - TITLE - MARGIN) / rows),
    };
    const left = (room.width - cell.width * cols) / 2;
    return (
      <Figure label={words.figure} box={box}>
        {shows === 'change' && (
          <Matrix
            x={left}
            y={0}
            title={words.change}
            rows={change}
            limit={Math.max(limit, limitOf(change))}
            {...{ cell, factors, addressOf }}
          />
        )}
        <Matrix
          x={left + second.x}
          y={second.y}
          title={shows === 'given' ? 'W' : words.soFar}
          rows={now}
          limit={Math.max(limit, limitOf(now))}
          {...{ cell, addressOf }}
        />
      </Figure>
    );
  }
  return <Room className={styles.room}>{draw}</Room>;
}
