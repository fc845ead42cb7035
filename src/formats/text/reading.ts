import type { Grid } from '../../engine/index.ts';
import { valueOf } from '../cells.ts';
import type { Size } from '../layout.ts';
import { widthOf, type Remark } from './block.ts';
import { distinctLabels, labelsOf } from './labels.ts';
import type { Cut } from './list/cuts.ts';
import { inColumns, signsOf, type Plan } from './list/index.ts';
import type { PixelTable } from './list/tables.ts';
import { misfit } from './misfit.ts';

export interface PatternDetails {
  readonly line: number;
  /** What stands for paper, where the pattern is written in numbers. */
  readonly paper?: 0 | -1;
  /** Its label names a class, so other patterns may have it too. */
  readonly isClass?: boolean;
  /** The text seems to give it as a test input, and not as a pattern to store. */
  readonly isTest?: boolean;
  /** Those of the reading's remarks that are about this pattern or its code. */
  readonly remarks: readonly Remark[];
}

/** A test input that is a code, which a BAM recalls an image from. */
export interface CodeTest extends Pick<PatternDetails, 'line' | 'paper' | 'remarks'> {
  readonly label?: string;
  readonly code: number[];
}

/** One way to read a text. */
export interface Reading extends Pick<Plan, 'grid' | 'order'> {
  /** Images run column by column, as do codes that are pictures. */
  readonly patterns: { label?: string; image: number[]; code?: number[] }[];
  /** More about each pattern, in the same order. */
  readonly details: readonly PatternDetails[];
  readonly codeTests?: readonly CodeTest[];
  readonly codeGrid?: Size;
  readonly inColumns: boolean;
  /** What was left out or filled in, and the code that was not followed. */
  readonly remarks: Remark[];
  /** A reading that scores one more is twice as likely. */
  readonly score: number;
}

/** What was found in a text, whichever way it is read. */
interface Found {
  readonly tables: readonly PixelTable[];
  readonly lists: readonly string[][];
  readonly remarks: readonly Remark[];
  readonly code?: Size;
  /** The text states its own layout, as Export writes it. */
  readonly isExport: boolean;
  /** No network that is shown recalls from a code. */
  readonly noCodes?: boolean;
}

function paperIn({ signs }: PixelTable): PatternDetails['paper'] {
  const values = [...signs].filter(([, sign]) => sign < 0).map(([cell]) => valueOf(cell));
  return ([-1, 0] as const).find((paper) => values.includes(paper));
}

/** A drawing with spaces for paper may be smaller than the grid. Editors cut the spaces at the ends of lines. */
function paddingOf({ size, rows, narrowest }: Cut, grid: Grid, widest: number): Remark[] {
  if (!size) return [];
  const cols = narrowest ?? Math.max(size.cols, widest);
  if (size.rows >= grid.rows && cols >= grid.cols) return [];
  const own = { rows: size.rows, cols: narrowest ?? size.cols };
  const [found, expected] = [own, grid].map((one) => `${one.rows} × ${one.cols}`);
  return [{ code: 'padded', line: rows[0].line, found, expected }];
}

/** Why a table that a plan does not read was left out. */
function leftOut(table: PixelTable, grid: Grid, codeLength?: number): Remark {
  const { block } = table;
  const [{ line }] = block.rows;
  if (block.answers) {
    const odd = table.rows.find(
      ({ cells }) => cells.length !== (codeLength ?? widthOf(table.rows)),
    );
    return table.fault ?? { code: 'code-left-out', line: odd?.line ?? line };
  }
  const { fault, isMistake } = misfit(table, grid);
  return isMistake ? fault : { code: 'not-a-pattern', line, label: block.name };
}

const isCodeTest = ({ block, rows, fault }: PixelTable, codeLength: number) =>
  block.isTest && !fault && rows.length === 1 && rows[0].cells.length === codeLength;

function codeTestOf(table: PixelTable): CodeTest {
  const { block, rows, signs } = table;
  return {
    label: block.label,
    code: rows[0].cells.map((cell) => signs.get(cell)!),
    line: rows[0].line,
    paper: paperIn(table),
    remarks: block.unapplied ?? [],
  };
}

/** Carries a plan out. */
export function readingOf(plan: Plan & { score: number }, found: Found): Reading {
  const { grid, order, patterns, codes, score } = plan;
  const cuts = [...new Set([...patterns, ...codes.values()].map(({ cut }) => cut))];
  const images = new Set(patterns.map(({ cut }) => cut));
  const widest = Math.max(...[...images].map(({ size, room }) => Math.max(size?.cols ?? 0, room)));
  const remarksOn = new Map(
    cuts.map((cut) => [
      cut,
      [...(cut.block.unapplied ?? []), ...(images.has(cut) ? paddingOf(cut, grid, widest) : [])],
    ]),
  );
  const read = new Set(cuts.map(({ block }) => block));
  const { size, length } = cuts.at(-1)!;
  const unread = found.tables.filter(({ block }) => !read.has(block));
  const takesCodes = codes.size > 0 && !found.noCodes && !size && !found.code;
  const tested = unread.filter((table) => takesCodes && isCodeTest(table, length));
  const codeTests = tested.map(codeTestOf);
  const others = unread
    .filter((table) => !tested.includes(table))
    .map((table) => leftOut(table, grid, codes.size > 0 ? length : undefined));
  const onPatterns = [...remarksOn.values(), ...codeTests.map((test) => test.remarks)].flat();
  const remarks = new Set([...found.remarks, ...onPatterns, ...others]);

  // A flat code as long as an image is a picture like it.
  const flat = length === grid.rows * grid.cols ? grid : { rows: 1, cols: length };
  const { rows, cols } = found.code ?? size ?? flat;
  const labels = labelsOf(patterns, found.lists);
  // An export has the labels as they were stored.
  const texts = found.isExport ? labels.map(({ text }) => text) : distinctLabels(labels);
  // Beside patterns with codes, one with none is most often a test input.
  const isPaired =
    codes.size > 0 && !found.tables.some(({ block }) => block.answers && !read.has(block));
  const tests = patterns.map((item) => !codes.has(item) && (isPaired || item.cut.block.isTest));
  return {
    grid,
    order,
    score,
    patterns: patterns.map((item, p) => {
      const [label, code] = [texts[p], codes.get(item)];
      return {
        ...(label && { label }),
        image: signsOf(item, grid, order),
        ...(code && { code: signsOf(code, { rows, cols, depth: 1 }, order) }),
      };
    }),
    details: patterns.map((item, p) => ({
      line: item.cut.pieces[item.at][0].line,
      paper: paperIn(item.cut),
      isClass: labels[p].isClass || found.isExport,
      isTest: tests[p] && !tests.every(Boolean),
      remarks: [item, codes.get(item)].flatMap((one) => (one ? remarksOn.get(one.cut)! : [])),
    })),
    codeTests,
    codeGrid: codes.size > 0 && rows > 1 ? { rows, cols } : undefined,
    inColumns: patterns.some(({ cut }) => inColumns(cut)),
    remarks: [...remarks].sort((a, b) => a.line - b.line),
  };
}
