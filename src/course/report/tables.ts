import {
  weightsInto,
  energyAfter,
  layerOfPass,
  range,
  recallFrom,
  written,
  type Link,
} from '../../engine/index.ts';
import type { Check } from '../results.ts';
import { shownLength } from '../wording.ts';
import { MOST, type Context } from './context.ts';
import type { TableContent } from './document.ts';

/** A matrix of short numbers is written in bands of this many columns. */
const BAND = 15;

export function vectorsTable({
  words,
  say,
  nameWidth,
  worksheet: { pairs },
}: Context): TableContent {
  const { name, image, code } = words.columns;
  return {
    head: [name, image, code],
    widths: [nameWidth, 120, pairs[0].code.length > 4 ? 60 : 39],
    groups: pairs.slice(0, MOST.listed).map((pair, index) => ({
      name: say.label({ kind: 'image', index }),
      rows: [[say.pattern('image', pair.image), say.pattern('code', pair.code)]],
    })),
  };
}

/** A matrix with numbered columns, which goes on in bands where it is wider than a page. */
export function bandedTable(
  rows: readonly (readonly string[])[],
  corner: string,
  nameOf: (row: number) => string,
): TableContent {
  const columns = rows[0].length;
  const across = Math.min(columns, rows.flat().every(({ length }) => length <= 3) ? BAND : 8);
  const band = (start: number, text: (i: number) => string) =>
    range(across).map((i) => (start + i < columns ? text(start + i) : ''));
  const numbers = (start: number) => band(start, (i) => String(i + 1));
  const starts = range(Math.ceil(columns / across)).map((at) => at * across);
  return {
    head: [corner, ...numbers(0)],
    widths: [24, ...range(across).map(() => 151 / across)],
    band: rows.length + 1,
    groups: starts.flatMap((start) => [
      ...(start > 0 ? [{ name: corner, rows: [numbers(start)] }] : []),
      ...rows.map((row, r) => ({ name: nameOf(r), rows: [band(start, (i) => row[i])] })),
    ]),
  };
}

/** Wᵀ from its rows of text: a column a pixel and a row a bit, which suits a page better than W. */
export const transposedTable = ({ words }: Context, bits: readonly string[][]) =>
  bandedTable(bits, words.columns.pixel, (j) => words.columns.bit(j + 1));

export function weightsTable(context: Context, link: Link): TableContent {
  const { image, code } = context.worksheet.notation;
  const bits = code.order
    .slice(0, MOST.bits)
    .map((j) =>
      written(weightsInto(link, j), image)
        .slice(0, shownLength(link.source.length))
        .map(context.say.number),
    );
  return transposedTable(context, bits);
}

/** Every pass of these recalls: its net inputs, the state they give, and the energy. */
export function passesTable(context: Context, checks: readonly Check[]): TableContent {
  const { words, say, network, nameWidth, size } = context;
  const { input, pass, net, state } = words.columns;
  const rowsOf = (check: Check) => {
    const run = { ...check, network, result: recallFrom(network, check.side, check.probe) };
    const rows = run.result.steps.map((step, at) => {
      const layer = layerOfPass(check.side, at);
      return [
        `${at + 1}:\u00a0${layer === 'code' ? 'x→y' : 'y→x'}`,
        say.net(layer, step.net),
        say.signs(layer, step.state),
        say.number(energyAfter(run, at) ?? 0),
      ];
    });
    const gap = ['…', '…', '…', '…'];
    return rows.length <= MOST.passes
      ? rows
      : rows.toSpliced(MOST.passes - 2, rows.length - MOST.passes + 1, gap);
  };
  return {
    head: [input, pass, net, state, 'E'],
    widths: [
      nameWidth,
      19,
      72,
      57,
      size.m * size.n * size.k > 2000 ? 23 : network.conventions.scale === 'none' ? 13 : 17,
    ],
    groups: checks.map((check) => ({ name: say.label(check), rows: rowsOf(check) })),
  };
}

export function outcomesTable(
  { words, say, nameWidth }: Context,
  checks: readonly Check[],
): TableContent {
  const { input, first, settled, passes, outcome } = words.columns;
  return {
    head: [input, first, settled, passes, outcome],
    widths: [nameWidth, 48, 52, 24, 35],
    groups: checks.slice(0, MOST.listed).map((check) => ({
      name: say.label(check),
      rows: [[say.first(check), say.settled(check), String(check.passes), say.outcome(check)]],
    })),
  };
}
