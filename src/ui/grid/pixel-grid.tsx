import { memo, useState, type CSSProperties, type ReactNode } from 'react';
import { cellIndex, cellLevel, range, type Vector } from '../../engine/index.ts';
import { editingWords } from '../../i18n/en/editing.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useCommonWords, useLanguage, useWords } from '../appearance.ts';
import { Checkbox } from '../controls/choice.tsx';
import { useMedia } from '../use-media.ts';
import { inkName, inkOf, isMarked, signGlyph, type CellLayout } from './cells.ts';
import styles from './grid.module.css';
import { useNotation } from './notation.ts';
import { Picture } from './picture.tsx';
import { usePainting, type Brush, type Paint } from './use-painting.ts';

/** Cells smaller than this are drawn as one picture, with a single button as the cursor. */
export const BUTTON_PITCH = 24;
const NUMBERED_PITCH = 32;
/** Cells smaller than this are a preview, too small for a finger to draw on. */
const FINGER_PITCH = 6;
const MOST_CELLS_FOR_STROKES = 8 * 8;

interface PixelGridProps {
  label: string;
  /** For a code, use `codeLayout`: its cells are named as bits, and show their signs. */
  grid: CellLayout;
  values: Vector;
  /** A cell's side, in pixels. */
  pitch: number;
  onPaint: Paint;
  brush?: Brush;
  /** A finger draws strokes on it. Otherwise, and at first above 8 × 8, a tap flips one cell and a swipe scrolls the page. */
  strokes?: boolean;
  /** The undamaged vector: cells that differ from it get a dot. */
  against?: Vector | null;
  /** Each unit's term in the sum on show. Cells whose term is not 0 light up. */
  lit?: Vector | null;
  unnumbered?: boolean;
  /** `lit` only marks cells, and holds no terms to print on them. */
  marksOnly?: boolean;
  /** The pointer has come over a cell without painting, or has left. */
  onHover?: (cell: number | null) => void;
  /** A mark at the foot of a cell, with the words that a screen reader says for it. */
  noteOf?: (cell: number) => { mark: ReactNode; text: string } | undefined;
}

interface CellProps {
  name: string;
  row: number;
  col: number;
  ink: number | null;
  tabStop: boolean;
  damaged: boolean;
  description?: string;
  glyph?: string;
  number?: number;
  light?: 'plus' | 'minus' | 'mark';
  mark?: ReactNode;
  /** For a cursor over a picture: the pitch that places it. */
  floating?: number;
}

const Cell = memo(function Cell(props: CellProps) {
  const { row, col, ink, light, floating } = props;
  const share =
    inkName(ink) === 'part' ? ({ '--share': `${(ink ?? 0) * 100}%` } as CSSProperties) : undefined;
  return (
    <div role="gridcell" aria-colindex={col + 1}>
      <button
        type="button"
        className={floating ? styles.cursor : styles.cell}
        style={floating ? { top: row * floating, left: col * floating } : share}
        aria-label={props.name}
        aria-pressed={ink === null ? 'mixed' : ink >= 0.5}
        aria-description={props.description}
        tabIndex={props.tabStop ? 0 : -1}
        data-row={row}
        data-col={col}
        data-ink={inkName(ink)}
        data-glyph={props.glyph}
        data-number={props.number}
        data-noted={props.mark ? '' : undefined}
        data-lit={light}
      >
        {props.damaged && !floating && <span className={styles.damage} />}
        {props.mark && !floating && <span className={styles.note}>{props.mark}</span>}
      </button>
    </div>
  );
});

function Cells(props: PixelGridProps) {
  const { label, grid, values, pitch, against, lit, noteOf } = props;
  const language = useLanguage();
  const words = useCommonWords();
  const notation = useNotation();
  const { cursor, exists, handlers } = usePainting(
    grid,
    values,
    { brush: props.brush ?? 'ink', strokes: props.strokes ?? false },
    props.onPaint,
  );
  const asPicture = pitch < BUTTON_PITCH;

  function cellAt(row: number, col: number) {
    const cell = cellIndex(grid, row, col);
    const ink = inkOf(values, grid, cell);
    const damaged = isMarked(values, against, grid, cell);
    const light = lit ? cellLevel(lit, grid, cell) * grid.depth : 0;
    const note = noteOf?.(cell);
    const roomy = pitch >= NUMBERED_PITCH;
    const sign = grid.bits ? signGlyph(values[cell], notation.binary) : undefined;
    const number = (notation.byRows ? row * grid.cols + col : cell) + 1;
    const term =
      roomy && light !== 0 && !sign && !props.marksOnly
        ? `${light > 0 ? '+' : ''}${formatNumber(language, light)}`
        : sign;
    const facts = [ink === null && words.unknown, damaged && words.damaged, note?.text];
    return (
      <Cell
        key={asPicture ? 'cursor' : col}
        name={(grid.bits ? words.bit : words.pixel)(number)}
        {...{ row, col, ink, damaged }}
        light={light === 0 ? undefined : props.marksOnly ? 'mark' : light > 0 ? 'plus' : 'minus'}
        tabStop={row === cursor.row && col === cursor.col}
        description={facts.filter(Boolean).join(', ') || undefined}
        glyph={ink === null ? '?' : term}
        number={roomy && !props.unnumbered ? number : undefined}
        mark={note?.mark}
        floating={asPicture ? pitch : undefined}
      />
    );
  }

  return (
    <div
      role="grid"
      aria-label={label}
      aria-rowcount={grid.rows}
      aria-colcount={grid.cols}
      className={styles.grid}
      data-strokes={props.strokes || undefined}
      style={{ '--cell': `${pitch}px` } as CSSProperties}
      {...handlers}
      onPointerOver={({ target, buttons, pointerType }) => {
        const { row, col } = (target as HTMLElement).dataset;
        if (pointerType === 'mouse' && buttons === 0 && row)
          props.onHover?.(cellIndex(grid, Number(row), Number(col)));
      }}
      onPointerLeave={() => props.onHover?.(null)}
    >
      {asPicture && (
        <Picture
          {...{ grid, against, lit }}
          measured
          image={values}
          size={pitch * Math.max(grid.rows, grid.cols)}
        />
      )}
      {(asPicture ? [cursor.row] : range(grid.rows)).map((row) => (
        <div
          key={asPicture ? 'cursor' : row}
          role="row"
          aria-rowindex={row + 1}
          className={styles.row}
        >
          {(asPicture ? [cursor.col] : range(grid.cols)).map(
            (col) => exists({ row, col }) && cellAt(row, col),
          )}
        </div>
      ))}
    </div>
  );
}

/** A grid that fills a phone's screen lets a finger scroll the page, until the user turns drawing on. */
function LargeGrid(props: PixelGridProps) {
  const words = useWords(editingWords).input;
  const hasTouch = useMedia('(any-pointer: coarse)');
  const [drawing, setDrawing] = useState(false);
  const offered = hasTouch && props.pitch >= FINGER_PITCH;
  return (
    <div className={styles.large}>
      <Cells {...props} strokes={drawing && offered} />
      {offered && (
        <Checkbox role="switch" checked={drawing} onChange={setDrawing}>
          {words.drawByTouch}
        </Checkbox>
      )}
    </div>
  );
}

/** An image or a code to draw on, by mouse, touch or keyboard. It is one tab stop. */
export const PixelGrid = memo(function PixelGrid(props: PixelGridProps) {
  const isLarge = props.grid.rows * props.grid.cols > MOST_CELLS_FOR_STROKES;
  return props.strokes && isLarge ? <LargeGrid {...props} /> : <Cells {...props} />;
});

/** The largest whole pitch at which a grid fits a box. */
export function pitchToFit(
  { rows, cols }: CellLayout,
  width: number,
  height: number,
  most = 50,
): number {
  return Math.max(1, Math.floor(Math.min(most, width / cols, height / rows)));
}
