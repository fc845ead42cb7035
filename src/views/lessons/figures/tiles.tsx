import { DIGIT_GRID, sum, type Pair, type Vector } from '../../../engine/index.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { Board, isNarrow, type Drawn } from './board.tsx';
import { CodeDrawing, TileControl, TileDrawing, type Tile } from './tile.tsx';

/** A tile in a line of them, which reads as a sum or a story. */
export interface Term extends Tile {
  /** What stands before it: +, ×, = or an arrow. */
  readonly sign?: string;
  /** What stands under it. */
  readonly note?: string;
  readonly code?: Vector;
  readonly bit?: number;
  /** Only its note is shown, which heads the tile below. */
  readonly bare?: boolean;
}

interface TilesProps {
  rows: readonly (readonly Term[])[];
  /** On a phone, the only row's first tile stands above the others. */
  folds?: boolean;
  /** The stored images, small, above them. */
  shelf?: readonly Pair[];
  /** What it all comes to, in a line at the bottom. */
  upshot?: string;
}

/** With larger pixels, a digit no longer looks like one. */
const LARGEST_CELL = 64;

function layOut(props: TilesProps, box: Box, size: number, shelfTitle: string): Drawn {
  const { shelf = [], upshot } = props;
  const folded = props.folds && isNarrow(box);
  const [first, second, ...others] = props.rows[0];
  const rows = folded ? [[first], [{ ...second, sign: undefined }, ...others]] : props.rows;
  const grid = first.grid ?? DIGIT_GRID;
  const across = Math.max(...rows.map(({ length }) => length));
  const above = rows.map((row) => (row.some((term) => term.title) ? size * 1.7 : 0));
  const below = rows.map((row) => (row.some((term) => term.note ?? term.code) ? size * 2.1 : 0));
  const between = size * 0.7;
  const small = size * 0.75;
  const shelved = shelf.length > 0 ? small * grid.rows + size * 3 : 0;
  const words =
    shelved + sum(above) + sum(below) + between * (rows.length - 1) + (upshot ? size * 3 : 0);
  // The gap between tiles, as a share of a tile's width.
  const least = isNarrow(box) ? 0.27 : 0.4;
  const width = Math.min(
    LARGEST_CELL * grid.cols,
    (box.width - 4) / (across + (across - 1) * least),
    (((box.height - words - 4) / rows.length) * grid.cols) / grid.rows,
  );
  const cell = Math.max(1, Math.floor(width / grid.cols));
  const [broad, tall] = [cell * grid.cols, cell * grid.rows];
  const pitch = Math.min(
    broad + Math.max(broad * 0.6, size * 4),
    across > 1 ? (box.width - 4 - broad) / (across - 1) : 0,
  );
  const left = (box.width - broad - pitch * (across - 1)) / 2;
  const top = (box.height - words - tall * rows.length) / 2;
  const placed = rows.flatMap((row, r) => {
    const y =
      top + shelved + r * (tall + between) + sum(above.slice(0, r + 1)) + sum(below.slice(0, r));
    const indent = folded ? (across - row.length) / 2 : 0;
    return row.map((tile, c) => ({
      key: `${r} ${c}`,
      tile,
      x: Math.round(left + (indent + c) * pitch),
      y: Math.round(y),
    }));
  });
  const gap = pitch - broad;

  const drawing = (
    <>
      {shelf.length > 0 && (
        <Label x={box.width / 2} y={top + size * 0.6} size={size} tone="muted">
          {shelfTitle}
        </Label>
      )}
      {shelf.map(({ image }, p) => (
        <TileDrawing
          key={p}
          tile={{ image }}
          x={
            box.width / 2 + small * ((p - (shelf.length - 1) / 2) * (grid.cols + 2) - grid.cols / 2)
          }
          y={top + size * 1.5}
          cell={small}
        />
      ))}
      {placed.map(({ key, tile, x, y }) => (
        <g key={key}>
          {!tile.bare && <TileDrawing {...{ tile, x, y, cell }} />}
          <Label x={x + broad / 2} y={y - size * 0.9} size={size} tone="muted">
            {tile.title}
          </Label>
          <Label
            x={x - gap / 2}
            y={y + tall / 2}
            size={Math.min(size * 2, gap * 0.85)}
            tone="muted"
          >
            {tile.sign}
          </Label>
          <Label x={x + broad / 2} y={y + tall + size * 1.15} size={size * 1.1} tone="strong">
            {tile.note}
          </Label>
          {tile.code && (
            <CodeDrawing
              code={tile.code}
              ringed={tile.bit}
              x={x + broad / 2}
              y={y + tall + size * 1.15}
              radius={size * 0.75}
            />
          )}
        </g>
      ))}
      <Label x={box.width / 2} y={box.height - top - size * 1.1} size={size * 1.35} tone="strong">
        {upshot}
      </Label>
    </>
  );
  const controls = placed.map(
    ({ key, ...place }) => place.tile.onPaint && <TileControl key={key} {...place} cell={cell} />,
  );
  return { drawing, controls };
}

/** Images and tables of their shape, in rows, with signs between them. */
export function Tiles(props: TilesProps) {
  const { stored } = useWords(lessonWords).tiles;
  const names = props.rows.flat().map((term) => [term.title, term.note].filter(Boolean).join(': '));
  const label = [...names, props.upshot].filter(Boolean).join('; ');
  return <Board label={label} draw={(box, size) => layOut(props, box, size, stored)} />;
}
