import type { Vector } from '../../engine/index.ts';

/** The one signed scale: orange or blue, laid ever more thickly over the theme's neutral. */
export const MINUS_RGB = [236, 122, 28] as const;
export const PLUS_RGB = [52, 118, 226] as const;

/** Thin enough for a number to be read on it, in either theme. */
export const UNDER_TEXT = 0.48;

export function tintOpacity(value: number, limit: number, most = UNDER_TEXT): number {
  return limit > 0 ? Math.min(1, Math.abs(value) / limit) * most : 0;
}

/** A translucent grey, which is a quiet neutral on a light surface and on a dark one. */
const NEUTRAL = { rgb: [128, 140, 175], opacity: 0.1 };

export function tint(value: number, limit: number, most?: number): string {
  const over = tintOpacity(value, limit, most);
  const under = NEUTRAL.opacity * (1 - over);
  const [red, green, blue] = (value < 0 ? MINUS_RGB : PLUS_RGB).map((part, i) =>
    Math.round((part * over + NEUTRAL.rgb[i] * under) / (over + under)),
  );
  return `rgba(${red},${green},${blue},${(over + under).toFixed(2)})`;
}

/** The largest size among the values, to which the scale is fitted. */
export function limitOf(rows: readonly Vector[]): number {
  let limit = 0;
  for (const row of rows) {
    for (let i = 0; i < row.length; i++) limit = Math.max(limit, Math.abs(row[i]));
  }
  return limit;
}
