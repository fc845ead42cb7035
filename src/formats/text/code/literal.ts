import { isNumber, splitCells } from '../../cells.ts';
import { fromTexText } from '../../tex-text.ts';
import { cellsOf, drawnRow, isEven, type Row } from '../block.ts';
import { isArt, isBits } from '../marks.ts';
import type { LineFinder } from './parse.ts';
import type { Token } from './tokens.ts';

/** Dots that stand for values, as in NumPy's print of a large array. At a line's end they only continue it. */
const LEFT_OUT = /(\.\.\.|…)(?! *\r?\n)/;

/** The values in one pair of brackets, as they are written. They may be uneven, or hold mistakes. */
export interface Literal {
  readonly rows: Row[];
  /** The rows are one list, broken into lines. */
  readonly wrapped?: boolean;
  /** It has only commas between its values, as a Python list does. */
  readonly commas?: boolean;
  /** Semicolons end its rows, as in MATLAB. */
  readonly hasRowEnds?: boolean;
  /** Its values may not be what they look like: MATLAB subtracts in `[1 - 1]`, and `[x, o]` has variables. */
  readonly mayBeCode?: boolean;
}

/** The text of a string, without its quotes. */
export function stringIn(token: string): string {
  if (/^("""|'''\s)/.test(token)) return token.slice(3, -3);
  if (token[0] === "'") return token.slice(1, -1).replaceAll("''", "'");
  if (token[0] === '\\') return fromTexText(token);
  try {
    return JSON.parse(token) as string;
  } catch {
    return token.slice(1, -1);
  }
}

/** Whether a string holds lines or numbers, and so is read as a text of its own. */
export const isOwnText = (text: string) => /\n|\d[ ,]+-?\d[ ,;]/.test(text);

/** Whether a string is one row of a drawing. */
export const isDrawnRow = (text: string) =>
  !isOwnText(text) && text.length > (isNumber(text) ? 2 : 1) && (isBits(text) || isArt(text));

const isMark = (cell: string) => /^[_xo.#*-]$/i.test(cell);
const isValue = (cell: string) => cell === '?' || isNumber(cell) || /^0x|^0?b[01]{2}/i.test(cell);

/** The lines of a list. Where `;` or LaTeX's `\\` ends the rows, dots or a comma carry a line on. */
function linesOf(body: string, hasRowEnds: boolean) {
  const pieces = body.matchAll(hasRowEnds ? /(?:(?:\.\.\.|…|,) *\n|\\h|[^;\n\\])+/g : /.+/g);
  return [...pieces].filter(([piece]) => /[\d\p{L}_?"']/u.test(piece.replace('\\hline', '')));
}

/** The rows of a list of values. One that was wrapped unevenly is joined. */
function valuesIn(body: string, lineAt: LineFinder): Literal | undefined {
  const hasRowEnds = /;|\\\\/.test(body);
  const lines = linesOf(body, hasRowEnds);
  const rows = lines.map(({ 0: piece, index }) => {
    const bare = piece.replace(/["'] ["']/g, '_').replace(/\\hline|\.\.\.|[…\\\t\n&"']/g, ' ');
    const line = lineAt(index + piece.search(/\S/));
    return { line, cells: splitCells(bare).cells.filter(Boolean) };
  });
  const cells = cellsOf(rows);
  const marks = cells.length > 2 && cells.every(isMark);
  if (!marks && 2 * cells.filter(isValue).length <= cells.length) return undefined;
  if (cells.every((cell) => /^0?b/i.test(cell)))
    return { rows: cells.map((cell) => drawnRow(cell.replace(/0?b/i, ''), rows[0].line)) };
  if (hasRowEnds) return { rows, hasRowEnds };

  const endings = lines.slice(0, -1).map(([piece]) => piece.trimEnd());
  const wrapped = endings.every((piece) => /(,|\.\.\.|…|\\)$/.test(piece));
  const commas = wrapped && body.includes(',') && !body.includes('...');
  if (rows.length === 1) return { rows, commas };
  const filled = isEven(rows.slice(0, -1)) && rows.at(-1)!.cells.length < rows[0].cells.length;
  const uneven = filled || (wrapped && (!isEven(rows) || cells.length === rows.length));
  return uneven ? { rows: [{ ...rows[0], cells }], commas } : { rows, wrapped, commas };
}

/** Strings are the rows of a drawing if most of them look so. The others may hold mistakes. */
function drawingIn(strings: readonly Token[], lineAt: LineFinder): Literal | undefined {
  const texts = strings.map(({ text }) => stringIn(text));
  if (texts.some(isOwnText) || 2 * texts.filter(isDrawnRow).length <= texts.length)
    return undefined;
  return { rows: texts.map((text, r) => drawnRow(text, lineAt(strings[r].start))) };
}

/** The values that a pair of brackets holds, if it holds values and not code or other lists. */
export function literalIn(group: Token, lineAt: LineFinder): Literal | undefined {
  const { inside = [], body = '' } = group;
  const ofKind = (wanted: Token['kind']) => inside.filter(({ kind }) => kind === wanted);
  const [strings, groups, signs] = [ofKind('string'), ofKind('group'), ofKind('sign')];
  if (signs.some(({ text }) => /[=:]/.test(text))) return undefined;
  // A little code among many numbers, as in `[1 1 1 1 x(2)]`, is a bad value in a literal.
  const fewGroups = ofKind('number').length > 3 * groups.length;
  if (groups.length > 0 && !(fewGroups && groups.every(({ start, end }) => end - start < 20)))
    return undefined;
  // So is a word among numbers, as in `["n/a", 1, 1]`.
  const fewWords =
    ofKind('number').length > strings.length &&
    strings.every(({ text }) => /^.\S{0,8}.$/.test(text));
  if (strings.length > 0 && !fewWords) {
    const onlyStrings = strings.length + signs.length === inside.length;
    if (!onlyStrings || signs.some(({ text }) => !',;\n'.includes(text))) return undefined;
    if (!strings.every(({ text }) => /^.(.|-1).$/.test(text))) return drawingIn(strings, lineAt);
  }
  const values = valuesIn(body, (offset) => lineAt(group.start + group.text.length + offset));
  const hasSum = group.text === '[' && /\d ?[-+] \d|\d[-+]\d/.test(body);
  const hasVariables = ofKind('name').some(({ text }) => isMark(text));
  return values && { ...values, mayBeCode: hasSum || hasVariables || LEFT_OUT.test(body) };
}
