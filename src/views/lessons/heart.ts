import { imageFromArt, seededRandom } from '../../engine/index.ts';
import { withRandomPatterns } from '../../engine/overload.ts';
import type { Settings } from '../../workspace/workspace.ts';
import { setupOf } from './setups.ts';

const HEART = imageFromArt([
  '..........',
  '.###..###.',
  '##########',
  '##########',
  '##########',
  '.########.',
  '..######..',
  '...####...',
  '....##....',
  '..........',
]);

export const HEART_GRID = { rows: 10, cols: 10, depth: 1 };

export const MOST_PATTERNS = 40;

export const FIRST_SEED = 3;

/** The pixels that are flipped in a damaged heart. */
export const HEART_FLIPS = seededRandom(FIRST_SEED).sample(HEART.length, 15);

let latest: { seed: number; patterns: number[][] } | undefined;

/** A heart, and random patterns after it. They stay the same objects while a slider moves. */
export function patternsOf(seed: number): number[][] {
  if (latest?.seed !== seed)
    latest = { seed, patterns: withRandomPatterns(HEART, MOST_PATTERNS, seed) };
  return latest.patterns;
}

/** A memory of the first few of them, with the heart as its input. */
export const heartAmong = (
  count: number,
  seed: number,
  flips: readonly number[] = [],
  settings?: Partial<Settings>,
) =>
  setupOf({
    grid: HEART_GRID,
    patterns: () =>
      patternsOf(seed)
        .slice(0, count)
        .map((image, p) => ({ label: String(p + 1), image })),
    flips,
    settings: { networks: ['hopfield'], ...settings },
  });
