import { LIMITS } from '../engine/index.ts';
import { layoutIn, type Size } from './layout.ts';
import { cellsOf, reject, tooMany, type Remark } from './text/block.ts';
import { findBlocks } from './text/find/index.ts';
import { isLargeDrawing } from './text/large-drawing.ts';
import { listPlans, type Given } from './text/list/index.ts';
import { tablesOf, type PixelTable } from './text/list/tables.ts';
import { isPixel } from './text/marks.ts';
import { misfit } from './text/misfit.ts';
import { offered } from './text/offers.ts';
import { rank, type Familiar } from './text/rank.ts';
import { readingOf, type Reading } from './text/reading.ts';

export interface ReadOptions extends Partial<Size>, Pick<Given, 'order' | 'arrangement'> {
  /** Allows pixels that are unknown, as an input may have. */
  readonly unknown?: boolean;
  /** Prefers separate patterns to pairs, as a network with no codes needs. */
  readonly noCodes?: boolean;
  readonly memory?: Familiar;
}

const MAX_READINGS = 4;

/** A ruled line or a stray mark, which is not worth a remark. */
function isStray({ rows, drawn }: PixelTable): boolean {
  const cells = cellsOf(rows);
  const ruled = new Set(cells).size < 2 && (drawn || rows.length === 1);
  return (ruled || (drawn && cells.length < 4)) && rows.length < 4 && !cells.every(isPixel);
}

/** What the options and an export's own layout settle. */
function givenBy(
  layout: ReturnType<typeof layoutIn>,
  { rows, cols, order, arrangement }: ReadOptions,
): Given {
  if (layout && (!rows || (rows === layout.grid.rows && cols === layout.grid.cols)))
    return { ...layout, order: order ?? layout.order, arrangement: 'stacked' };
  return { grid: rows && cols ? { rows, cols, depth: 1 } : undefined, order, arrangement };
}

/** The readings of a text that are worth offering, the likeliest first. Throws a `Fault` where there is none. */
export function readingsOf(text: string, options: ReadOptions = {}): Reading[] {
  const { memory, unknown } = options;
  const layout = layoutIn(text);
  const given = givenBy(layout, options);
  const { grid, code } = given;

  // 1. Find the arrays and drawings.
  const terse = grid && grid.rows * grid.cols < 3;
  const { source, blocks, lists, remarks } = findBlocks(text, { isValue: isPixel, terse });

  // 2. List the readings that they allow. Unless a size is given, a large drawing is not cut up.
  const seen = blocks.map((block) => tablesOf(block, unknown)).filter(([table]) => !isStray(table));
  const large = seen.filter(([table]) => !grid && isLargeDrawing(table));
  for (const [{ rows }] of large) {
    const found = `${rows.length} × ${rows[0].cells.length}`;
    remarks.push({ code: 'drawing-too-large', line: rows[0].line, found, side: LIMITS.side });
  }
  const usable = seen.filter((ways) => !large.includes(ways));
  const tables = usable.map(([plainest]) => plainest);
  const plans = listPlans(usable.flat(), given, memory?.grid);
  if (plans.length === 0) {
    const [largest] = tables.sort((a, b) => b.pixels - a.pixels);
    reject(remarks.at(0) ?? (largest ? misfit(largest, grid).fault : { code: 'no-pattern' }));
  }

  // 3. Rank them.
  const ranked = rank(plans, source, options);
  const extra = ranked[0].patterns.at(LIMITS.pairs);
  if (extra) tooMany(extra.cut.pieces[extra.at][0].line);
  const { sure, close } = offered(ranked);
  const readings = new Map<string, Reading>();
  for (const plan of [...sure, ...close]) {
    const reading = readingOf(plan, {
      tables,
      lists,
      remarks,
      code,
      isExport: layout !== undefined,
      noCodes: options.noCodes,
    });
    const key = JSON.stringify([reading.grid, reading.patterns]);
    if (!readings.has(key)) readings.set(key, reading);
    if (readings.size === MAX_READINGS) break;
  }
  return [...readings.values()].sort((a, b) => b.score - a.score);
}

/** The remarks that a pattern can come with even when its size is given. */
const isMild = ({ code }: Remark) => code === 'not-applied' || code === 'padded';

/**
 * The patterns in the likeliest reading of a text. Each has its grid, and `remarks` on the code that
 * was not followed and on the text's mistakes. With `rows` and `cols`, flat vectors run by columns
 * unless told, and a mistake throws, as does code around a literal that is not followed.
 */
export function readPatterns(text: string, options: ReadOptions = {}) {
  const isSized = options.rows !== undefined;
  const order = options.order ?? (isSized ? (layoutIn(text)?.order ?? 'columns') : undefined);
  const [{ grid, codeGrid, patterns, details, remarks }] = readingsOf(text, { ...options, order });
  const doubts = remarks.filter(({ code }) => code !== 'not-a-pattern');
  const mistake = isSized && doubts.find((remark) => !isMild(remark));
  if (mistake) reject(mistake);

  const owned = new Set(details.flatMap((one) => one.remarks));
  const size = grid.depth > 1 ? grid : { rows: grid.rows, cols: grid.cols };
  return patterns.map(({ label, image, code }, p) => {
    const own = doubts.filter((one) => !owned.has(one) || details[p].remarks.includes(one));
    return {
      ...(label && { label }),
      image,
      ...(!isSized && { ...(code && { code }), grid: size, ...(codeGrid && { codeGrid }) }),
      ...(own.length > 0 && { remarks: own }),
    };
  });
}
