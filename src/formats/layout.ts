import type { Grid } from '../engine/index.ts';

export type Size = Pick<Grid, 'rows' | 'cols'>;

/** How a flat vector runs over its grid. */
export type Order = 'columns' | 'rows';

/** What exported patterns say of themselves, in every language: "5x3 by columns, codes 1x4". */
export interface PatternLayout {
  readonly grid: Grid;
  readonly order: Order;
  readonly code?: Size;
}

const LAYOUT = /\b(\d\d?)x(\d\d?)(?:x(\d+))? by (rows|columns)(?:, codes (\d+)x(\d+))?/g;
/** Release 0.1.0 gave the grid in a comment, and always ran by columns. */
const OLD_LAYOUT = /^[%#] [^\d\n]*(\d\d?) x (\d\d?)\b[^\d\n]*(?:(\d+).*)?\r?\nimages = /m;

export function layoutText({ grid: { rows, cols, depth }, order, code }: PatternLayout): string {
  const codes = code ? `, codes ${code.rows}x${code.cols}` : '';
  return `${rows}x${cols}${depth > 1 ? `x${depth}` : ''} by ${order}${codes}`;
}

export function layoutIn(text: string): PatternLayout | undefined {
  // It comes after the labels, any of which may look like it.
  const match = [...text.matchAll(LAYOUT)].at(-1) ?? OLD_LAYOUT.exec(text);
  if (!match) return undefined;
  const [, rows, cols, depth, , codeRows, codeCols] = match.map(Number);
  const code = codeRows ? { rows: codeRows, cols: codeCols } : undefined;
  return { grid: { rows, cols, depth: depth || 1 }, order: (match[4] ?? 'columns') as Order, code };
}
