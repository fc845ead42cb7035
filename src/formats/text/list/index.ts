import { LIMITS, range, unitCount, type Grid } from '../../../engine/index.ts';
import type { Order, Size } from '../../layout.ts';
import { codeBlocks, matchCodes } from './codes.ts';
import { cutsOf, itemsOf, type Cut, type Item } from './cuts.ts';
import type { PixelTable } from './tables.ts';

/** What is known for sure, or has been chosen. */
export interface Given {
  readonly grid?: Grid;
  readonly order?: Order;
  readonly code?: Size;
  /** How a table holds its patterns, where its shape allows both. */
  readonly arrangement?: 'stacked' | 'columns';
}

/** One way to read a whole text. */
export interface Plan {
  readonly grid: Grid;
  /** Where there are flat vectors, whose look it decides. */
  readonly order?: Order;
  readonly patterns: readonly Item[];
  readonly codes: ReadonlyMap<Item, Item>;
  /** Blocks that would fit the grid were taken for codes. */
  readonly paired: boolean;
}

/** So many lengths of pattern are tried, of those that fill most of the text. */
const LENGTHS = 20;

export const inColumns = ({ way, pieces }: Cut) => way === 'columns' && pieces.length > 1;

/** A loose cut may have lost its margins, so it fits a grid that is somewhat larger. */
function fits({ size, length, loose, room, pieces }: Cut, grid: Grid): boolean {
  const [{ rows, cols, depth }, units] = [grid, unitCount(grid)];
  if (!size) return length === units || (loose && length > cols && length < units && room >= units);
  if (!loose) return size.rows === rows * depth && size.cols === cols;
  const isShorter = pieces.length === 1 && size.rows < rows && 3 * size.rows > 2 * rows;
  return size.cols <= cols && (size.rows === rows || isShorter);
}

/** A grid is made up if no pattern fills its height, or none its width. */
function isInvented(grid: Grid, images: readonly Cut[]): boolean {
  const isTall = ({ size }: Cut) => !size || size.rows >= grid.rows;
  const isWide = ({ size, room }: Cut) => !size || Math.max(size.cols, room) >= grid.cols;
  return !images.some(isTall) || !images.some(isWide);
}

/** Every way to fold the lengths of pattern that the cuts give. */
function gridsOf(cuts: readonly Cut[]): Grid[] {
  const filled = new Map<number, number>();
  for (const { length, pieces, cost } of cuts)
    filled.set(length, (filled.get(length) ?? 0) + (length * pieces.length) / (1 + cost));
  const lengths = [...filled]
    .filter(([length]) => length > 1)
    .sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return lengths.slice(0, LENGTHS).flatMap(([length]) =>
    range(LIMITS.side + 1)
      .filter((rows) => length % rows === 0 && length / rows <= LIMITS.side)
      .map((rows) => ({ rows, cols: length / rows, depth: 1 })),
  );
}

/** Step 2 of reading patterns: every grid, pixel order, arrangement and pairing that the blocks allow. */
export function listPlans(tables: readonly PixelTable[], given: Given, likely?: Grid): Plan[] {
  const blocks = [...new Set(tables.map(({ block }) => block))];
  const sound = tables.filter(({ fault }) => !fault);
  const cuts = sound.flatMap((table) => cutsOf(table, given));
  const named = codeBlocks(blocks);
  const codeCuts = cuts.filter((cut) =>
    given.code ? fits(cut, { ...given.code, depth: 1 }) : cut.size?.cols !== 1,
  );

  /** With `columns`, a table holds a pattern in each column wherever it can. */
  function plansOn(grid: Grid, columns: boolean, paired: boolean): Plan[] {
    const fitting = cuts.filter((cut) => fits(cut, grid) && !cut.block.answers);
    const asked = (cut: Cut) => (cut.way === 'columns') === columns;
    const price = (cut: Cut) => cut.cost - cut.length / unitCount(grid) + (asked(cut) ? 0 : 9);
    // The cheapest cut of each block comes last, and stays.
    fitting.sort((a, b) => price(b) - price(a));
    const chosen = new Map(fitting.map((cut) => [cut.block, cut]));
    const fit = blocks.flatMap((block) => chosen.get(block) ?? []);
    // A table of codes may fit the grid by chance, turned on its side.
    const isCode = (cut: Cut) => named.has(cut.block) || (inColumns(cut) && fit[0].way === 'rows');
    const images = fit.filter((cut) => !(paired && isCode(cut)));
    const twoWays = fitting.some((cut) => !asked(cut) && asked(chosen.get(cut.block)!));
    const repeats =
      (paired && images.length === fit.length) || (columns && !given.arrangement && !twoWays);
    if (images.length === 0 || repeats || (!given.grid && isInvented(grid, images))) return [];

    const patterns = images.flatMap(itemsOf);
    const read = new Set(images.map(({ block }) => block));
    const others = codeCuts.filter(({ block }) => !read.has(block));
    const codes = matchCodes(patterns, others, blocks);
    for (const { cut } of codes.values()) read.add(cut.block);
    if (!fit.every(({ block }) => read.has(block))) return [];
    const plan = { grid, patterns, codes, paired };
    const flat = grid.rows > 1 && grid.cols > 1 && images.some(({ size }) => !size);
    if (given.order || !flat) return [{ ...plan, order: given.order }];
    return (['columns', 'rows'] as const).map((order) => ({ ...plan, order }));
  }
  const arrangements = given.arrangement ? [given.arrangement === 'columns'] : [false, true];
  const grids = given.grid ? [given.grid] : [likely ?? [], gridsOf(cuts)].flat();
  const plans = grids.flatMap((grid) =>
    arrangements.flatMap((way) => [...plansOn(grid, way, false), ...plansOn(grid, way, true)]),
  );
  // Our own exports have a code for every image.
  const whole = plans.filter(({ patterns, codes }) => given.code && codes.size === patterns.length);
  return whole.length > 0 ? whole : plans;
}

/** An item's signs on a grid, column by column. A drawing whose margins are lost is centred. */
export function signsOf({ cut, at }: Item, grid: Grid, order?: Order): number[] {
  const [{ size, margin, signs }, piece] = [cut, cut.pieces[at]];
  const { rows, cols, depth } = grid;
  const spare = (size ? cols : unitCount(grid)) - piece[0].cells.length;
  const left = margin <= spare && !cut.height ? margin : spare >> 1;
  return range(unitCount(grid)).map((i) => {
    const [unit, col] = [i % (rows * depth), Math.floor(i / (rows * depth))];
    const index =
      order === 'rows' ? (Math.floor(unit / depth) * cols + col) * depth + (unit % depth) : i;
    return signs.get((size ? piece[unit]?.cells[col - left] : piece[0].cells[index - left]) ?? '')!;
  });
}
