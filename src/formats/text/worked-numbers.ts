import { withPlainMinus } from '../../i18n/parse-number.ts';
import { valueOf } from '../cells.ts';
import { reject } from './block.ts';

export interface NumberRow {
  readonly line: number;
  readonly values: readonly number[];
}

/** What is looked for in a text that holds more. Passes count from 0. */
export interface Wanted {
  readonly part: 'weights' | 'net' | 'state';
  readonly pass?: number;
}

/** What the lab's own scripts print for a pass, and above each recall. */
const PRINTED_PASS = /^ *(\d+): net = (\[[^[\]]*\])\s+-> (\[[^[\]]*\]).*/gm;
const PRINTED_INPUT = /^[STD]: /m;

/** What pandas prints under a series or a frame, and R above a matrix. */
const MARGIN =
  /^(?:(?:Name: .*|Length: \d+, )?dtype: \w+|\[\d+ rows x \d+ columns\]|(?: +\[,\d+\])+) *\r?$/gm;

/** The number of a list's item that is one value: "2) −13". */
const ITEM = /^ *\d{1,4}\) +(?=\S+ *\r?$)/gm;

/** A MATLAB command, where its result is printed below it. */
const COMMAND = /^>> .*(?=\s{1,9}\w{1,63} =[ \r]*$)/gm;

/** The wanted part of a program's printout. Any other text stays as it is. */
export function withoutPrintout(text: string, wanted?: Wanted): string {
  const passes = [...text.matchAll(PRINTED_PASS)];
  if (!wanted || passes.length === 0)
    return [MARGIN, ITEM, COMMAND].reduce((rest, part) => rest.replace(part, ''), text);
  if (wanted.part === 'weights') return text.split(PRINTED_INPUT)[0].replace(PRINTED_PASS, '');
  const chosen = passes.filter(([, number]) => Number(number) - 1 === wanted.pass);
  return (chosen.length > 0 ? chosen : passes)
    .map((match) => match[wanted.part === 'net' ? 2 : 3])
    .join('\n');
}

/** "y_in1 =", "net(2) =", "a1(0) =", "w_{1,3} =", or "y1" in a column of names */
const COMPONENT =
  /(?<!\p{L})(\p{L}[\p{L}_]{0,8})[([{]?[\d₀-₉]{1,4}(?:, ?\d{1,4})?[)\]}]?(?:\(\d\))?(?:\s{0,4}=|:? {2}|\t)/gu;

/** Numbers that are named one by one, each perhaps after its sum. Net inputs are named before states. */
export function namedRows(text: string, wanted?: Wanted): NumberRow[] | undefined {
  const [, ...parts] = text.split(COMPONENT);
  const names = parts.filter((_, at) => at % 2 === 0);
  const family = names.at(wanted?.part === 'state' ? -1 : 0);
  const rows: { line: number; values: number[] }[] = [];
  let line = 1;
  for (const [at, name] of names.entries()) {
    const working = parts[2 * at + 1];
    const result = working.slice(working.lastIndexOf('=') + 1).trim();
    const value = valueOf(result.replace(/\s?(?:[<>≥≤] ?0)?[,;.]?\s?(?:→|[-=]>)?$/, ''));
    if (Number.isNaN(value)) return undefined;
    if (name === family) {
      if (rows.at(-1)?.line !== line) rows.push({ line, values: [] });
      rows[rows.length - 1].values.push(value);
    }
    line += working.split('\n').length - 1;
  }
  return rows.length > 0 ? rows : undefined;
}

/** A line of nothing but numbers is no header, though it counts "0 1". */
export function bareRow(text: string): NumberRow[] | undefined {
  const bare = text.trim();
  return /^\d[\d ]*$/.test(bare) ? [{ line: 1, values: bare.split(/ +/).map(Number) }] : undefined;
}

const TRANSPOSE = /(?<=[)\]])(?:\^?[Tt]|['’′ᵀ]|\^\{T\})(?=[.,;]?$)/;

/** A vector without its name, its brackets and, if it is one row, its transpose. */
function withoutFrame(text: string): string {
  const bare = withPlainMinus(text)
    .replace(/^[^=\n]{1,20}=/, '')
    .trimEnd();
  const isOneRow = !/[;\n].*[-+\d?]/.test(bare);
  return (isOneRow ? bare.replace(TRANSPOSE, '') : bare).replace(/[()[\]{}]|\.$/g, ' ');
}

/** The values that `form` matches on each line of a text. A `?` gives NaN. */
function rowsOf(text: string, form: RegExp, toValue: (written: string) => number): NumberRow[] {
  return text
    .split('\n')
    .map((line, at) => ({ line: at + 1, values: (line.match(form) ?? []).map(toValue) }))
    .filter(({ values }) => values.length > 0);
}

const SIGN_VALUES: Record<string, number> = { '-': -1, '0': 0, '+': 1, '?': NaN };

/** A state as its signs alone: "− − + −", with 0 for an undecided neuron. */
export function signRows(text: string): NumberRow[] | undefined {
  const bare = withoutFrame(text);
  if (!/[-+]/.test(bare) || /[^-+0?\s,;]/.test(bare) || /^[-+]0$/.test(bare.trim()))
    return undefined;
  return rowsOf(bare, /[-+0?]/g, (sign) => SIGN_VALUES[sign]);
}

const STATE = /(?:[-+] ?)?[01]|\?/g;

/** A state has single digits, so they need no spaces between them: "011" or "1-1-11". */
export function stateRows(text: string): NumberRow[] | undefined {
  const bare = withoutFrame(text);
  const hasDecimalCommas = /\d,0+[\s;]+[-+]?\d,0/.test(bare);
  if (hasDecimalCommas || /[^\s,;]/.test(bare.replace(STATE, ''))) return undefined;
  return rowsOf(bare, STATE, valueOf);
}

const NUMBER = String.raw`\d{1,9}(?:[.,]\d{1,17})?(?:e[-+]?\d{1,3})?`;
const RATIO = String.raw`\(?(?<top>[-−]?${NUMBER})(?: ?/ ?(?<bottom>${NUMBER}))?\)?`;
const TIMES = String.raw`\.?[*·×⋅]`;
const ARRAY = String.raw`(?:[\w.]{0,20}\()?[[({]`;

/** Before an array, above it as MATLAB and Octave print it, in LaTeX, and after it. */
const FACTORS = [
  String.raw`(?<![\w.,])${RATIO} ?${TIMES} ?(?=${ARRAY}|\r?$)`,
  String.raw`(?<=^|= ?)${RATIO} ?(?=\[)`,
  String.raw`\\d?frac\{(?<top>${NUMBER})\}\{(?<bottom>${NUMBER})\} ?(?:\\cdot)?(?= ?\\(?:begin|left))`,
  String.raw`(?<=[\])]'?) ?${TIMES} ?(?![-−]1\b(?![.,]\d))${RATIO}(?= ?;? ?\r?$)`,
  String.raw`(?<=[\])]'?) ?\.?/ ?(?<bottom>${NUMBER})(?= ?;? ?\r?$)`,
].map((source) => new RegExp(source, 'gm'));

/** A text without the factor that all of its numbers share, and that factor. */
export function withoutFactor(text: string): { text: string; factor: number } {
  let factor = 1;
  const bare = FACTORS.reduce((rest, pattern) => {
    const [first, second] = rest.matchAll(pattern);
    if (!first) return rest;
    if (second) reject({ code: 'several-factors' });
    const { top = '1', bottom = '1' } = first.groups ?? {};
    factor *= valueOf(top) / valueOf(bottom);
    return rest.replace(pattern, '');
  }, text);
  return { text: bare, factor };
}
