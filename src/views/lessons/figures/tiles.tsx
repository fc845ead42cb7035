import { DIGIT_GRID, type Pair, type Vector } from '../../../engine/index.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Label } from '../../../networks/diagram/figure.tsx';
import type { Box, Point } from '../../../networks/diagram/geometry.ts';
import { Board, isNarrow, Note, type Drawn } from './board.tsx';
import { CodeDrawing, TileControl, TileDrawing, type Tile } from './tile.tsx';
import { tilesLayout } from './tiles-layout.ts';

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
  /** There is one row, which a phone folds in two. */
  folds?: boolean;
  /** The stored images, small, above them. */
  shelf?: readonly Pair[];
  /** What it all comes to, in a line at the bottom. */
  summary?: string;
}

/** On a phone, the first tile of a row that `folds` stands above the others. */
function folded([first, second, ...others]: readonly Term[]): Term[][] {
  return [[first], [{ ...second, sign: undefined }, ...others]];
}

/** The stored images, small and centred on `x`, under their title. */
function Shelf(props: Point & { pairs: readonly Pair[]; cell: number; size: number }) {
  const { x, y, pairs, cell, size } = props;
  const { stored } = useWords(lessonWords).tiles;
  const [width, gap] = [cell * DIGIT_GRID.cols, cell * 2];
  const left = x - (pairs.length * (width + gap) - gap) / 2;
  return (
    <>
      <Note x={x} y={y + size * 0.6} size={size} text={stored} />
      {pairs.map(({ image }, p) => (
        <TileDrawing
          key={p}
          tile={{ image }}
          x={left + p * (width + gap)}
          y={y + size * 1.5}
          cell={cell}
        />
      ))}
    </>
  );
}

function draw(props: TilesProps, box: Box, size: number): Drawn {
  const { shelf, summary } = props;
  const rows = props.folds && isNarrow(box) ? folded(props.rows[0]) : props.rows;
  const { cell, tile, gap, top, bottom, shelfCell, cornerOf } = tilesLayout(box, size, {
    grid: rows[0][0].grid ?? DIGIT_GRID,
    rows: rows.map((row) => ({
      count: row.length,
      hasTitles: row.some(({ title }) => title),
      hasNotes: row.some(({ note, code }) => note ?? code),
    })),
    hasShelf: shelf !== undefined,
    hasSummary: summary !== undefined,
  });
  const placed = rows.flatMap((row, r) =>
    row.map((term, c) => ({ key: `${r} ${c}`, term, ...cornerOf(r, c) })),
  );

  const drawing = (
    <>
      {shelf && <Shelf pairs={shelf} x={box.width / 2} y={top} cell={shelfCell} size={size} />}
      {placed.map(({ key, term, x, y }) => {
        const middle = x + tile.width / 2;
        const under = { x: middle, y: y + tile.height + size * 1.15 };
        const signSize = Math.min(size * 2, gap * 0.85);
        return (
          <g key={key}>
            {!term.bare && <TileDrawing tile={term} {...{ x, y, cell }} />}
            <Note x={middle} y={y - size * 0.9} size={size} text={term.title} />
            <Note x={x - gap / 2} y={y + tile.height / 2} size={signSize} text={term.sign} />
            <Label {...under} size={size * 1.1} tone="strong">
              {term.note}
            </Label>
            {term.code && (
              <CodeDrawing code={term.code} ringed={term.bit} {...under} radius={size * 0.75} />
            )}
          </g>
        );
      })}
      <Label x={box.width / 2} y={bottom - size * 1.1} size={size * 1.35} tone="strong">
        {summary}
      </Label>
    </>
  );
  const controls = placed.map(
    ({ key, term, x, y }) =>
      term.onPaint && <TileControl key={key} tile={term} {...{ x, y, cell }} />,
  );
  return { drawing, controls };
}

/** Images and tables of their shape, in rows, with signs between them. */
export function Tiles(props: TilesProps) {
  const names = props.rows.flat().map((term) => [term.title, term.note].filter(Boolean).join(': '));
  const label = [...names, props.summary].filter(Boolean).join('; ');
  return <Board label={label} draw={(box, size) => draw(props, box, size)} />;
}
