import { LIMITS, range } from '../../engine/index.ts';
import { isEven } from './block.ts';
import type { PixelTable } from './list/tables.ts';

/** In a drawing, neighbours differ at most this share as often as two pixels picked at random. */
const SMOOTH = 0.5;

/** So many rows are looked at. */
const SAMPLE = 200;

/**
 * Whether a table is one drawing that is too large for any grid. The other tables of that size are lists
 * of flattened pictures, whose rows repeat themselves, and pictures that are stacked.
 */
export function isLargeDrawing({ rows, signs, height: abreast }: PixelTable): boolean {
  const [height, width] = [rows.length, rows[0].cells.length];
  const [shorter, longer] = [Math.min(height, width), Math.max(height, width)];
  if (longer <= LIMITS.side || shorter < 8 || abreast || !isEven(rows)) return false;
  if (rows.some(({ label, code }) => label ?? code)) return false;
  const ink = rows.map(({ cells }) => cells.map((cell) => signs.get(cell) === 1));
  const sample = range(height - 1).filter((r) => r % Math.ceil(height / SAMPLE) === 0);

  /** The share of pixels that differ from the one so far down and to the right. */
  function unlike(down: number, right: number): number {
    let count = 0;
    for (const r of sample)
      for (let c = 0; c + right < width; c++)
        count += Number(ink[r][c] !== ink[r + down][c + right]);
    return count / (sample.length * (width - right));
  }
  const share = sample.flatMap((r) => ink[r]).filter(Boolean).length / (sample.length * width);
  const isSmooth = Math.max(unlike(1, 0), unlike(0, 1)) < SMOOTH * 2 * share * (1 - share);
  const repeats = range(LIMITS.side + 1).some(
    (step) =>
      step > 2 &&
      width % step === 0 &&
      width >= 3 * step &&
      unlike(0, step) < 0.7 * unlike(0, step >> 1),
  );
  if (!isSmooth || repeats) return false;
  if (width > LIMITS.side) return true;

  const inked = ink.map((row) => row.includes(true));
  const hasGap = inked.slice(inked.indexOf(true), inked.lastIndexOf(true)).includes(false);
  return height < 3 * width && !hasGap;
}
