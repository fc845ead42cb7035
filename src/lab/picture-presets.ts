import type { Preset } from './presets.ts';

export const LETTERS_PRESET: Preset = { grid: { rows: 7, cols: 5, depth: 1 }, patterns: () => [] };

/** `names` gives each picture's label in the user's language. */
export function picturesPreset(_names: Readonly<Record<string, string>>): Preset {
  return { grid: { rows: 16, cols: 16, depth: 1 }, patterns: () => [] };
}
