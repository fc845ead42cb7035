import { reject } from './block.ts';

/** Room for a full memory written as NumPy saves it, or with one value a line. */
const LIMIT = { characters: 10_000_000, lines: 400_000 };

/** What consoles put before a line: MATLAB, Python, IPython, Octave and R. */
const PROMPT =
  /^(?:>>>? ?(?:\w+$)?|\.\.\. (?=\s*[[(])|(?:In |Out)\[\d+\]: ?| +\.\.\.: |octave:\d+> | *\[\d+,?\](?= +-?\d))/gm;

/** A list's mark before numbers, among which no other sign stands apart. */
const BULLET = /^\s*[-–—•*>]\s+(?=[-+–—−]?\d[\s,;]+[-+–—−]?\d)(?!.*[-–—−]\s)/;

/** A dash is a bullet, not a minus sign, in a list of lines that write paper in another way. */
function withoutBullets(lines: readonly string[]): string[] {
  const items = lines.map((line) => (BULLET.test(line) ? line.replace(BULLET, '') : undefined));
  const signsStandClose = items.some((item) => /0|[-–—−]1/.test(item ?? ''));
  return lines.map((line, at) => {
    const listed = signsStandClose && (items[at - 1] ?? items[at + 1]) !== undefined;
    return listed || !/^\s*[-–—]/.test(line) ? (items[at] ?? line) : line;
  });
}

/** MATLAB comments out the lines between `%{` and `%}`. */
function withoutBlockComments(lines: readonly string[]): string[] {
  let depth = 0;
  return lines.map((line) => {
    if (line.trim() === '%{') depth++;
    if (depth === 0) return line;
    if (line.trim() === '%}') depth--;
    return '';
  });
}

/** The text without prompts, bullets and block comments. Every line keeps its number. */
export function cleanText(typed: string): string {
  if (typed.length > LIMIT.characters) reject({ code: 'text-too-long', ...LIMIT });
  const lines = typed
    .replace(/^\ufeff/, '')
    .replace(/\r{0,2}\n|[\r\v\f\u2028\u2029]/g, '\n')
    .replace(PROMPT, '')
    .split('\n', LIMIT.lines + 1);
  if (lines.length > LIMIT.lines) reject({ code: 'text-too-long', ...LIMIT });
  return withoutBullets(withoutBlockComments(lines)).join('\n');
}
