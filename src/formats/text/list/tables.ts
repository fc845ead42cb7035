import { LIMITS, range } from '../../../engine/index.ts';
import { valueOf } from '../../cells.ts';
import {
  cellsOf,
  isEven,
  widthOf,
  withCells,
  type Block,
  type Remark,
  type Row,
} from '../block.ts';
import { isPixel, PAPER } from '../marks.ts';
import { signsIn } from './signs.ts';

/** A block with one pixel in each cell. */
export interface Unsigned {
  readonly block: Block;
  readonly rows: readonly Row[];
  readonly drawn: boolean;
  /** Spaces or empty cells are its paper, so its margins may have been cut off. */
  readonly loose: boolean;
  /** The empty columns that stood on its left. */
  readonly margin: number;
  /** Its width as it was typed, with the empty cells at its sides. */
  readonly room: number;
  /** How unlikely this way to see the block is, in bits a pixel. */
  readonly cost: number;
  /** The height of its pictures, where they stood side by side. */
  readonly height?: number;
  /** The width of the narrowest of them, before it was centred in that of the widest. */
  readonly narrowest?: number;
}

export interface PixelTable extends Unsigned {
  /** What the block weighs in the ranking: its cells, seen in the plainest way. */
  readonly pixels: number;
  readonly signs: ReadonlyMap<string, number>;
  /** Why its cells have no signs. */
  readonly fault?: Remark;
}

/** Takes a first or last column as labels, if it holds numbers that the pixels beside it do not. */
function withNumberLabels(rows: readonly Row[], bracketed?: boolean): readonly Row[] {
  const width = widthOf(rows);
  if (!isEven(rows) || width < 3 || (bracketed && rows.length === 1)) return rows;
  const inner = new Set(rows.slice(0, 32).flatMap(({ cells }) => cells.slice(1, -1).map(valueOf)));
  const paper = inner.has(-1) ? -1 : inner.has(0) ? 0 : undefined;
  const isLabel = (cell: string) =>
    /^\d+$/.test(cell) && (!isPixel(cell) || (cell === '0' && paper === -1));
  const at = (rows.length > 1 ? [0, width - 1] : [0]).find(
    (c) => 3 * rows.filter(({ cells }) => isLabel(cells[c])).length >= rows.length,
  );
  if (at === undefined || [...inner].some((value) => value !== 1 && value !== paper)) return rows;
  return rows.map((row) => ({
    ...row,
    cells: row.cells.toSpliced(at, 1),
    label: row.label ?? row.cells[at],
  }));
}

/** The stretches of columns that have something in them, as [from, to]. */
function spansOf(rows: readonly Row[]): [number, number][] {
  const inked = range(widthOf(rows)).map((c) => (rows.some(({ cells }) => cells[c]) ? '#' : ' '));
  return [...inked.join('').matchAll(/#+/g)].map((run) => [run.index, run.index + run[0].length]);
}

/** Some columns of a table. Where empty cells are paper, they are centred in a `width`. */
function columnsOf(rows: readonly Row[], [from, to]: [number, number], width?: number): Row[] {
  const left = ((width ?? 0) - (to - from)) >> 1;
  const part = withCells(rows, ({ cells }) => cells.slice(from, to));
  return width
    ? withCells(part, ({ cells }) => range(width).map((c) => cells[c - left] ?? ''))
    : part;
}

/** Rows of cells without their margins: as one table, or as pictures with empty columns between them. */
function laidOut(typed: readonly Row[], block: Block, drawn: boolean, cost: number): Unsigned[] {
  const { bracketed } = block;
  const marks = [...new Set(cellsOf(typed))].filter(Boolean);
  const loose = marks.length === 1 && !PAPER.test(marks[0]) && (drawn || !bracketed);
  const spans = spansOf(typed);
  const framed = (bracketed && isEven(typed)) || spans.length === 0;
  const [margin, end] = framed ? [0, widthOf(typed)] : [spans[0][0], spans.at(-1)![1]];
  const inner = columnsOf(typed, [margin, end], loose ? end - margin : undefined);
  const labelled = drawn ? inner : withNumberLabels(inner, bracketed);
  const whole = { block, rows: labelled, drawn, loose, margin, room: widthOf(typed), cost };
  const width = spans.reduce((most, [from, to]) => Math.max(most, to - from), 0);
  const tall = typed.length > 2;
  if (spans.length < 2 || spans.length > LIMITS.pairs || width < 2 || !(drawn || tall))
    return [whole];

  const pieces = spans.map((span) => columnsOf(typed, span, loose ? width : undefined));
  const narrowest = Math.min(...spans.map(([from, to]) => to - from));
  const abreast = tall
    ? [{ ...whole, rows: pieces.flat(), height: typed.length, margin: 0, room: 0, narrowest }]
    : [];
  if (loose) return [whole, ...abreast];
  // Or each line has a picture's rows: 110 001 010 100 111.
  const rows = typed.flatMap((_, r) => pieces.map((piece) => piece[r]));
  return drawn ? [...abreast, { ...whole, rows, height: spans.length, cost: cost + 0.1 }] : abreast;
}

/** The ways to see pixels in a drawing, which may have two characters for each, or a label on top. */
function drawings(block: Block): Unsigned[] {
  const rows = withCells(block.rows, ({ art }) =>
    Array.from(art!.replaceAll('\ufe0f', ''), (char) => char.replace(/[\s/|]/, '')),
  );
  const as = (some: readonly Row[], cost: number) => laidOut(some, block, true, cost);
  const label = rows.length > 3 && /^[\p{L}\p{N}]$/u.exec(rows[0].art!)?.[0];
  const under = rows.slice(1).map((row) => ({ ...row, label: label || undefined }));
  const titled = label ? as(under, 0.2) : [];

  const plain = as(rows, 0);
  const [{ rows: inner, margin, loose }] = plain;
  const everyPair = (test: (left: string, right?: string) => boolean) =>
    inner.every(({ cells }) => cells.every((cell, c) => c % 2 === 1 || test(cell, cells[c + 1])));
  const spaced = everyPair((_, right) => !right);
  const doubled = everyPair((left, right = '') => left === right);
  if (widthOf(inner) < 3 || !(spaced || doubled)) return [...plain, ...titled];
  const halved = withCells(rows, ({ cells }) => cells.filter((_, c) => c % 2 === margin % 2));
  const meant =
    (spaced && !loose) || (rows.length > 1 && widthOf(inner) + Number(spaced) > rows.length);
  return [...as(meant ? halved : rows, 0), ...as(meant ? rows : halved, 0.6), ...titled];
}

/** The ways to see pixels in a block, the plainest first. */
export function tablesOf(block: Block, unknown?: boolean): PixelTable[] {
  const drawn = block.rows.every(({ art }) => art !== undefined);
  const tables = drawn ? drawings(block) : laidOut(block.rows, block, false, 0);
  const pixels = cellsOf(tables[0].rows).length;
  return tables.map((table) => ({ ...table, pixels, ...signsIn(table, unknown) }));
}
