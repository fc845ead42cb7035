import { valueOf } from '../cells.ts';
import type { Size } from '../layout.ts';
import type { Remark, Row } from './block.ts';
import type { Item } from './list/cuts.ts';
import { inColumns, signsOf, type Plan } from './list/index.ts';
import type { Table } from './list/tables.ts';
import { misfit } from './misfit.ts';

export interface PatternDetails {
  /** What stands for paper, where the pattern is written in numbers. */
  readonly paper?: 0 | -1;
}

/** One way to read a text. */
export interface Reading extends Pick<Plan, 'grid' | 'order'> {
  /** Images run column by column, as do codes that are pictures. */
  readonly patterns: { label?: string; image: number[]; code?: number[] }[];
  /** More about each pattern, in the same order. */
  readonly details: readonly PatternDetails[];
  readonly codeGrid?: Size;
  readonly inColumns: boolean;
  /** What was left out, and the changes that were not applied. */
  readonly remarks: Remark[];
  /** A reading that scores one more is twice as likely. */
  readonly score: number;
}

/** What was found in a text, whichever way it is read. */
interface Found {
  readonly tables: readonly Table[];
  readonly lists: readonly string[][];
  readonly remarks: readonly Remark[];
  readonly code?: Size;
}

function labelOf({ cut: { block, pieces }, at }: Item): string | undefined {
  function theOnly(rows: readonly Row[], key: 'label' | 'note') {
    const texts = new Set(rows.map((row) => row[key]).filter(Boolean));
    return texts.size === 1 ? [...texts][0] : undefined;
  }
  const [own, note] = [theOnly(pieces[at], 'label'), theOnly(pieces[at], 'note')];
  if (pieces.length === 1) return own ?? block.label ?? note;
  if (pieces[0][0].line !== pieces[1][0].line)
    return own ?? (pieces.every((piece) => theOnly(piece, 'note')) ? note : undefined);
  return block.heads?.length === pieces.length ? block.heads[at] : undefined;
}

function paperIn({ signs }: Table): PatternDetails['paper'] {
  const values = [...signs].filter(([, sign]) => sign < 0).map(([cell]) => valueOf(cell));
  return ([-1, 0] as const).find((paper) => values.includes(paper));
}

/** Carries a plan out. */
export function readingOf(plan: Plan & { score: number }, found: Found): Reading {
  const { grid, order, patterns, codes, score } = plan;
  const cuts = [...patterns, ...codes.values()].map(({ cut }) => cut);
  const read = new Set(cuts.map(({ block }) => block));
  const remarks = found.tables.flatMap((table): Remark[] => {
    const { block } = table;
    if (read.has(block)) return block.unapplied ?? [];
    const { fault, slip } = misfit(table, grid);
    return [slip ? fault : { code: 'not-a-pattern', line: block.rows[0].line, label: block.name }];
  });
  // A flat code as long as an image is a picture like it.
  const { size, length } = cuts.at(-1)!;
  const flat = length === grid.rows * grid.cols ? grid : { rows: 1, cols: length };
  const { rows, cols } = found.code ?? size ?? flat;
  // A list of labels may leave out the test inputs, which follow under other names.
  const stored = patterns.filter(({ cut }) => cut.block.name === cuts[0].block.name);
  const listOf = ({ length }: readonly Item[]) =>
    found.lists.find((list) => list.length === length);
  const labels = listOf(patterns) ?? (stored.length > 1 ? listOf(stored) : undefined);
  return {
    grid,
    order,
    score,
    patterns: patterns.map((item, p) => {
      const [label, code] = [labels?.[p] ?? labelOf(item), codes.get(item)];
      return {
        ...(label && { label }),
        image: signsOf(item, grid, order),
        ...(code && { code: signsOf(code, { rows, cols, depth: 1 }, order) }),
      };
    }),
    details: patterns.map(({ cut }) => ({ paper: paperIn(cut) })),
    codeGrid: codes.size > 0 && rows > 1 ? { rows, cols } : undefined,
    inColumns: patterns.some(({ cut }) => inColumns(cut)),
    remarks: [...new Set([...found.remarks, ...remarks])].sort((a, b) => a.line - b.line),
  };
}
