import { labelFrom, reject } from '../block.ts';
import { isArt, isLongArt } from '../marks.ts';

/** Room for a full memory written as NumPy saves it, or with one value a line. */
const LIMIT = { characters: 10_000_000, lines: 400_000 };

/** No row of a table or a drawing is longer. */
export const LONGEST_LINE = 50_000;

/** What consoles put before a line: MATLAB, Python, IPython, Octave and R. */
const PROMPT =
  /^(?:>>>? ?(?:\w+$)?|> [a-zA-Z]\w*$|\.\.\. (?=\s*[[(])|(?:In |Out)\[\d+\]: ?| +\.\.\.: |octave:\d+> | *\[\d+,?\](?= +-?\d))/gm;

/** R prints a long vector on several lines, each after the index of its first value. */
const R_VECTOR = /^ *\[1\] .*(?:\n *\[(?!1\])\d+\] .*)+/gm;

/** Blank lines take the others' place, so that later lines keep their numbers. */
const onOneLine = (printed: string) =>
  printed.replace(/\n *\[\d+\]/g, '') + printed.replace(/.+/g, '');

/** NumPy 2 prints each number of a list with its type. */
const NUMPY_SCALAR = /\bnp\.(?:u?int|float)\d{1,2}\(([-+\d.e]{1,30})\)/g;

/** A list's mark before numbers, among which no other sign stands apart. */
const BULLET = /^\s*[-–—•*>]\s+(?=\(?[-+–—−]?\d[\s,;]+[-+–—−]?\d)(?!.*[-–—−]\s)/;

/** A dash is a bullet, not a minus sign, in a list of lines that write paper in another way. */
function withoutBullets(lines: readonly string[]): string[] {
  const items = lines.map((line) => (BULLET.test(line) ? line.replace(BULLET, '') : undefined));
  const signsStandClose = items.some((item) => /0|[-–—−]1/.test(item ?? ''));
  return lines.map((line, at) => {
    const listed = signsStandClose && (items[at - 1] ?? items[at + 1]) !== undefined;
    return listed || !/^\s*[-–—]/.test(line) ? (items[at] ?? line) : line;
  });
}

/** Empties the lines between MATLAB's `%{` and `%}`, or Octave's `#{` and `#}`, which may be nested. */
function withoutBlockComments(lines: readonly string[]): string[] {
  let depth = 0;
  return lines.map((line) => {
    if (/^\s*[%#]\{\s*$/.test(line)) depth++;
    if (depth === 0) return line;
    if (/^\s*[%#]\}\s*$/.test(line)) depth--;
    return '';
  });
}

/** The code cells of a Jupyter notebook, as one script. */
export function scriptOf(text: string): string {
  if (!/"cell_type" ?:/.test(text)) return text;
  try {
    const { cells } = JSON.parse(text) as { cells: { cell_type: string; source: string[] }[] };
    const code = cells.filter((cell) => cell.cell_type === 'code');
    return code.map(({ source }) => [source].flat().join('')).join('\n\n');
  } catch {
    return text;
  }
}

export const STRING =
  /"""[^]*?"""|'{3}\s[^]*?'{3}|`[^`]*`|"(?:[^"\\\n]|\\.){0,4000}"|(?<![\p{L}\p{N}\])}.'])'(?:[^'\n]|''){0,4000}'|[‘“«][^‘“«\n]{0,4000}?[’”»](?!\p{L})|\\text\{(?:[^{}\\\n]|\\.|\{\}){0,4000}\}/u;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?<![^\s;,[\]{}().])(?:%|#|\/\/)(?![,;\t]|[A-Z/\d]+[!?A]).*/u;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|(${COMMENT.source})`, 'gu');

/** `#` and `%` start a comment, but they are also ink. A ruled comment stands among other lines. */
function isInk(comment: string, before: string, around: (string | undefined)[]): boolean {
  const afterNumbers = /\d[ ,]+-?\d/.test(before);
  if (afterNumbers || comment.length > LONGEST_LINE || /^\/|^\S+ [\d.]+$(?<=\d.*)/.test(comment))
    return false;
  if (/^\S ?(.)\1{9,}\s*$/.test(comment) && !around.some((line) => line?.trim() && isArt(line)))
    return false;
  return isArt((before + comment).replace(/[,;"']|->/g, '')) || isLongArt(comment);
}

const PYTHON = /\b(np|numpy|torch)\.\w+\(|^ {0,80}def \w+\(/m;
const R = /<- ?(c|matrix)\(|matrix\(c\(|byrow/;

/** After code, `%` and `//` are signs in Python and R, and so is one in `x[0] = x[0] % 2` or `x %= 2`. */
function isOperator(comment: string, before: string, { python, r }: Record<string, boolean>) {
  if (!/^(%|\/\/)/.test(comment) || !/[\w\])] ?$/.test(before)) return false;
  return (
    python ||
    r ||
    /^(%|\/\/)=[^=]/.test(comment) ||
    (/^\s*\w+\[.*\] ?[-+*]?=/.test(before) && /^\W+\d/.test(comment))
  );
}

/**
 * `source` is the text without prompts and bullets, and `text` is without comments too. Every line
 * keeps its number. `notes` has the short comments, each under the line that it is about.
 */
export function cleanText(typed: string) {
  if (typed.length > LIMIT.characters) reject({ code: 'text-too-long', ...LIMIT });
  const lines = scriptOf(typed.replace(/^\ufeff/, ''))
    .replace(/\r{0,2}\n|[\r\v\f\u2028\u2029]/g, '\n')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(R_VECTOR, onOneLine)
    .replace(PROMPT, '')
    .replace(NUMPY_SCALAR, '$1')
    .split('\n', LIMIT.lines + 1);
  if (lines.length > LIMIT.lines) reject({ code: 'text-too-long', ...LIMIT });
  const source = withoutBlockComments(withoutBullets(lines)).join('\n');
  const lineAt = lineFinder(source);
  const language = { python: PYTHON.test(source), r: R.test(source) };
  const notes = new Map<number, string | undefined>();
  function blank(token: string, comment: string | undefined, at: number) {
    if (!comment) return token;
    const [line, near] = [lineAt(at), source.slice(Math.max(0, at - 200), at)];
    const before = near.slice(near.lastIndexOf('\n') + 1);
    if (
      isOperator(comment, before, language) ||
      isInk(comment, before, [lines[line - 2], lines[line]])
    )
      return token;
    notes.set(line + (/[\d"']/.test(before) ? 0 : 1), labelFrom(comment));
    return comment.replace(/.+/g, '');
  }
  return { source, text: source.replace(STRING_OR_COMMENT, blank), notes };
}

/** Gives a function from an offset to its line, by a binary search. */
export function lineFinder(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let line = 0;
    for (let step = 2 ** 19; step >= 1; step /= 2) if (ends[line + step - 1] < offset) line += step;
    return line + 1;
  };
}
