import { isEven, marksOf, widthOf, type Block, type Row } from '../block.ts';
import { isNumber } from '../../cells.ts';
import { isTableHeader, withRowNumbers } from './headed-table.ts';
import { takenApart } from './parts.ts';

export interface HeadingLine extends Pick<Block, 'name' | 'label' | 'heads' | 'answers'> {
  /** It was given with `=` or `:`, so a title under it does not replace it. */
  readonly firm?: boolean;
  /** The rows under it go on the right of those above. */
  readonly more?: boolean;
  readonly delimiter?: string;
}

/** A line outside brackets. An empty one has its number. */
export type Line = Row | HeadingLine | { readonly gap: number };

export const isRow = (line?: Line): line is Row => !!line && 'cells' in line;
export const isHeading = (line?: Line): line is HeadingLine =>
  !!line && !isRow(line) && !('gap' in line);

/** A lone `1` or `X`, or a ruled line: either may be a row of a drawing. */
function loneIn(line?: Line): string | undefined {
  const [word = '', other] = isRow(line) && !line.label ? line.cells.filter(Boolean) : [];
  return !other && /^([\p{L}\p{N}]{1,2}|[-+−]\d+|\d+[.,]\d+|-{3,}|_{3,})$/u.test(word)
    ? word
    : undefined;
}

/** Takes such a line as a label or a gap, unless the rows around it show that it is one of them. */
function settled(line: Line, at: number, lines: readonly Line[]): Line {
  // In some data sets, a row such as `.B.....` names the letter above it.
  const word =
    loneIn(line) ?? (isRow(line) ? /^\.*([^\P{L}xo])\.*$/iu.exec(line.art ?? '')?.[1] : undefined);
  if (!word || /\W\d/.test(word)) return line;
  const near = lines
    .slice(Math.max(0, at - 3), at + 4)
    .filter(isRow)
    .filter((row) => row !== line && !loneIn(row) && (row.art || row.cells.length > 1));
  const marks = marksOf(near);
  const foreign = !marks.has(word[0]);
  if (word.length > 2) {
    const fits = !foreign && near.some(({ art }) => art?.trim().length === word.length);
    return fits ? line : { gap: (line as Row).line };
  }
  const alone = !loneIn(lines[at - 1]) && !loneIn(lines[at + 1]);
  const short =
    alone && loneIn(line) && marks.size > 1 && (word.length === 1 || !isRow(lines[at - 1]));
  return near.length > 0 && (short || foreign) ? { name: word, label: word } : line;
}

interface Run {
  readonly rows: Row[];
  readonly gaps: number[];
  heading?: HeadingLine;
  /** The heading straight under it. */
  under?: HeadingLine;
  /** It has an empty line after every row. */
  spaced?: boolean;
}

/** An empty line may be no end: it may follow every line, be a row of paper, or have slipped in. */
function join(runs: readonly Run[], { rows, gaps, heading }: Run): boolean {
  const last = runs.at(-1)!;
  if (heading?.more && rows.length === last.rows.length) {
    rows.forEach(({ cells }, r) => last.rows[r].cells.push(...cells));
    return true;
  }
  if (heading || gaps.length > 1) return false;
  const both = [...last.rows.slice(-32), ...rows];
  const [above, below] = [last.rows.length, rows.length];
  const short = Math.min(above, below) < 3;
  const stray = runs.length === 1 && (above < 3 || below === 2) && above !== below;
  if (below === 1 && (last.spaced || above === 1) && isEven(both)) last.spaced = true;
  else if (short && marksOf(both).size < 2)
    last.rows.push({ line: gaps[0], cells: [], art: rows[0].art && '' });
  else if (!(short && stray && isEven(both) && both[0].cells.length > 2)) return false;
  for (const row of rows) last.rows.push(row);
  return true;
}

/** Lines outside brackets as blocks: runs of rows, each under the heading that is its own. */
export function blocksOf(lines: readonly Line[]): Block[] {
  const runs: Run[] = [];
  let next: Run = { rows: [], gaps: [] };
  for (const line of [...lines.map(settled), { gap: 0 }]) {
    if (isRow(line)) next.rows.push(line);
    else if (next.rows.length > 0) {
      if (runs.length === 0 || !join(runs, next)) runs.push(next);
      runs.at(-1)!.under = isHeading(line) && !line.firm ? line : undefined;
      next = { rows: [], gaps: [] };
    }
    if ('gap' in line) next.gaps.push(line.gap);
    // A name stays in force over a line such as "5×3 logical array".
    else if (isHeading(line))
      next.heading =
        next.heading?.firm && !line.firm ? { ...next.heading, heads: line.heads } : line;
  }
  const numbered = runs.every(({ under }) => isNumber(under?.label ?? ''));
  const captioned = numbered || (!runs[0]?.heading?.label && runs.every(({ under }) => under));
  let name: string | undefined;
  return runs.flatMap(({ rows: typed, heading, under }, r) => {
    const rows = withRowNumbers(typed, heading);
    // A heading over several runs is their title.
    const title =
      runs[r + 1] && !runs[r + 1].heading && widthOf(runs[r + 1].rows) === widthOf(typed);
    const label = captioned ? under!.label : title ? undefined : heading?.label;
    name = heading ? heading.name : name;
    const heads = heading?.heads?.filter(Boolean);
    const listed = heading && isTableHeader(heading, rows);
    return takenApart({ rows, name, label, heads, listed, answers: heading?.answers });
  });
}
