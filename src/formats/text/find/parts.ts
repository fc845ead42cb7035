import { LIMITS } from '../../../engine/index.ts';
import { drawnRow, marksOf, usual, type Block, type Row } from '../block.ts';
import { isPixel } from '../marks.ts';

const lengthOf = ({ art, cells }: Row) => (art && cells.length === 1 ? art : cells).length;

/** Gives each row its code, where one arrow stands between two drawings. */
function acrossArrow(rows: Row[]): Row[] {
  const arrow = rows.find(({ code }) => code)?.art?.length;
  return rows.map((row) => {
    const { line, art, code } = row;
    if (!arrow || !art || code) return row;
    return {
      ...drawnRow(art.slice(0, arrow), line),
      code: drawnRow(art.slice(arrow).trim(), line),
    };
  });
}

/** The patterns' rows and the codes', where a row of another length follows each pattern. */
function inTurns(rows: readonly Row[]): Row[][] | undefined {
  const period = rows.findIndex((row) => lengthOf(row) !== lengthOf(rows[0])) + 1;
  const isLast = (r: number) => r % period === period - 1;
  const parts = [rows.filter((_, r) => !isLast(r)), rows.filter((_, r) => isLast(r))];
  const uneven = (part: Row[]) => part.some((row) => lengthOf(row) !== lengthOf(part[0]));
  if (rows.length % period !== 0 || parts.some(uneven)) return undefined;
  // One long row that is a value or two short is a mistake.
  const [image, code] = parts.map(([row]) => lengthOf(row));
  const isMistake =
    rows.length === period && (period > 2 || (image > 8 && Math.abs(image - code) < 3));
  return isMistake || marksOf(rows).size < 2 ? undefined : parts;
}

/** A table of long rows, cut around each that is spoilt, so that the rest can be read. */
function aroundMistakes(rows: Row[]): Row[][] {
  const width = usual(rows.map(lengthOf));
  const long = width > Math.min(LIMITS.side, Math.max(8, 1.5 * rows.length));
  if (!long || rows.some(({ art }) => art?.includes(' '))) return [rows];
  // The first and the last cell may be labels.
  const hasPixels = ({ art, cells }: Row) =>
    art !== undefined || (cells.slice(1, -1).every(isPixel) && /^[\d.,+−-]*$/.test(cells[0]));
  const sound = rows.map((row) => lengthOf(row) === width && hasPixels(row));
  if (2 * sound.filter(Boolean).length < rows.length) return [rows];
  const starts = rows.flatMap((_, r) => (sound[r] && sound[r - 1] ? [] : [r]));
  return starts.map((start, s) => rows.slice(start, starts[s + 1]));
}

/** A block as its patterns, each part followed by its codes. */
export function takenApart(block: Block): Block[] {
  if (block.answers) return [block];
  const { bracketed } = block;
  const rows = acrossArrow(block.rows);
  const coded = rows.every(({ code }) => code);
  const turns = coded || block.isLiteral ? undefined : inTurns(rows);
  const parts = turns
    ? [turns]
    : aroundMistakes(rows).map((part) => (coded ? [part, part.map(({ code }) => code!)] : [part]));
  const label =
    parts.length > 1 || (bracketed && parts[0][1]?.length > 1) ? undefined : block.label;
  return parts.flatMap(([images, codes]) => [
    { ...block, rows: images, label },
    ...(codes ? [{ rows: codes, answers: true, bracketed, unapplied: block.unapplied }] : []),
  ]);
}
