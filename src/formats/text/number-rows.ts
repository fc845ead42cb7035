import { isNumber, valueOf } from '../cells.ts';
import { cellsOf, reject } from './block.ts';
import { findBlocks } from './find/index.ts';
import {
  bareRow,
  namedRows,
  signRows,
  stateRows,
  withoutFactor,
  withoutPrintout,
  type NumberRow,
  type Wanted,
} from './worked-numbers.ts';

/** ½ as 1/2. 1½ is left as it is, since it would become 11/2. */
export const withPlainFractions = (text: string) =>
  text.replace(/(?<!\d)[¼-¾⅐-⅞]/g, (fraction) => fraction.normalize('NFKC')).replaceAll('⁄', '/');

const isEntry = (cell: string) => cell === '?' || isNumber(cell);

function rowsIn(text: string, terse: boolean): NumberRow[] {
  const { blocks } = findBlocks(text, { isValue: isNumber, terse });
  const [unfollowed] = blocks.flatMap(({ unapplied = [] }) => unapplied);
  if (unfollowed) reject({ code: 'code-in-numbers', line: unfollowed.line });
  return blocks
    .filter(({ rows, bracketed }) => terse || !bracketed || cellsOf(rows).length > 1)
    .flatMap(({ rows }) =>
      rows
        .filter((row) => row.cells.some(Boolean) && !/^\p{L}+$/u.test(row.art ?? ''))
        .map(({ line, cells }) => {
          const inner = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
          const bad = inner.find((cell) => !isEntry(cell));
          if (bad === '') reject({ code: 'missing-value', line });
          if (bad) reject({ code: 'not-a-number', line, value: bad.slice(0, 20) });
          return { line, values: inner.map(valueOf) };
        }),
    );
}

/** As `readNumberRows`, but a `?` is allowed, and gives NaN. */
export function readRowsWithUnknowns(typed: string, wanted?: Wanted): NumberRow[] {
  const printed = withoutPrintout(withPlainFractions(typed), wanted);
  const spelled =
    namedRows(printed, wanted) ??
    signRows(printed) ??
    (wanted?.part === 'state' ? stateRows(printed) : undefined) ??
    bareRow(printed);
  if (spelled) return spelled;
  const { text, factor } = withoutFactor(printed);
  const rows = rowsIn(text, false);
  return (rows.length > 0 ? rows : rowsIn(text, true)).map(({ line, values }) => ({
    line,
    values: values.map((value) => factor * value + 0),
  }));
}

/** The rows of numbers in typed or pasted text, whatever brackets, names and comments surround them. */
export function readNumberRows(typed: string, wanted?: Wanted): NumberRow[] {
  const rows = readRowsWithUnknowns(typed, wanted);
  const unknown = rows.find(({ values }) => values.some(Number.isNaN));
  if (unknown) reject({ code: 'not-a-number', line: unknown.line, value: '?' });
  return rows;
}
