import { withPlainMinus } from '../../../i18n/parse-number.ts';
import { STRING } from '../find/clean.ts';
import { ARROW } from '../find/lines.ts';

/** A word or a sign of a script. A `group` is a pair of brackets, and its `text` is the opening one. */
export interface Token {
  readonly kind: 'number' | 'name' | 'string' | 'sign' | 'open' | 'close' | 'group';
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly inside?: readonly Token[];
  /** The text between a group's brackets. */
  readonly body?: string;
}

const either = (...forms: RegExp[]) =>
  new RegExp(forms.map(({ source }) => source).join('|'), 'uy');

/** What means nothing here. */
const IGNORED = either(
  /[^\S\n]+|\p{Cf}/u,
  // A line that is carried on.
  /(?:\.\.\.|…|(?<!\\)\\) *\n/,
  // The punctuation of a sentence.
  /\.(?=\s|$)|[?!](?=\n|$)|(?<= )[–—](?= [\p{L}(])/u,
  // The dash of a list's item: "A - (1 0 1)".
  /(?<=(?:^|\n) ?\w{1,20} )-(?= \()/,
  // LaTeX's frames and spaces.
  /\\(?:[[\],;! ]|q?quad|(?:left|right)(?=\W)|resizebox\{\\linewidth\}\{!\})|\$|&(?==)/,
  // The type in `List<int>`.
  /(?<=\w)<[\w:, <>[\]]{1,40}>/,
);

const TEX_MATRIX = /(?:.?matrix|array|tabular)/.source;

/** The first form that matches decides. */
const FORMS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['string', either(STRING)],
  ['open', new RegExp(String.raw`[[({]|\\begin\{${TEX_MATRIX}\}(?:\{[\w| ]*\})?`, 'y')],
  ['close', new RegExp(String.raw`[\])}]|\\end\{${TEX_MATRIX}\}`, 'y')],
  // A long list of numbers is read from its text, so it needs no token for each.
  ['number', /(?<=[[({])[-+−\d\s.,;&]{60,}/y],
  ['number', /(?:\d+(?:\.(?![*/^.])\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\p{L}\d])/iuy],
  ['sign', either(ARROW, /(?<=[\])])(?:\^?T\b|ᵀ)|\^(?:\{T\}|[Tt]\b|\\top)/)],
  // In "1 - [0 1 1]" the dash may be a list's or a minus, so it is a sign that is not followed.
  ['sign', /(?<=(?:^|\n) ?\d{1,3} )- (?=\[)/y],
  ['name', /\\?[\p{L}\p{N}_]+(?:!(?=[[(]))?/uy],
  ['sign', /<<?-|(?:\.?[-+*/^]|\*\*|\/\/|<<|>>|[|&%<>=!~:])=|\.[*/^']|\+\+|--|::|\\\\|[^]/uy],
];

/** Brackets that nest deeper hold no patterns. */
const MAX_DEPTH = 20;

/** At the top of a statement, a brace starts a list only before a value, or after `=`, `:` or `,`. */
const STARTS_LIST = /(?<=[=:,]\s{0,200})\{|\{\s*(?:[-+\d"'{[(]|\w+\s*[,}])/y;

/** A statement that ends in one of these goes on if the next line opens a bracket or a string. */
const LINKS = new Set(['=', '<-', ',', '+']);
const OPENS = /\s*[[({"'`]|[\w. ]{1,40}\((?![^\n]{0,80}= ?\n)/y;
const METHOD_BELOW = /\s*\.\w+\(/y;

function matchAt(form: RegExp, text: string, at: number): string | undefined {
  form.lastIndex = at;
  return form.exec(text)?.[0];
}

/** Gives a function that cuts a text into statements, in time that grows as the text does. */
export function statementReader(text: string) {
  /** The brackets that are known never to close. They are plain signs from then on. */
  const unclosed = new Set<number>();

  function tokenAt(from: number): Token | undefined {
    let start = from;
    for (let skipped; (skipped = matchAt(IGNORED, text, start));) start += skipped.length;
    for (const [kind, form] of FORMS) {
      const found = matchAt(form, text, start);
      if (!found) continue;
      const plain = kind === 'sign' ? withPlainMinus(found) : found;
      return { kind, text: plain, start, end: start + found.length };
    }
    return undefined;
  }

  function groupFrom(open: Token, depth: number): Token | undefined {
    const inside: Token[] = [];
    let token = depth > MAX_DEPTH || unclosed.has(open.start) ? undefined : tokenAt(open.end);
    while (token && token.kind !== 'close') {
      if (token.kind === 'open') token = groupFrom(token, depth + 1);
      if (!token) break;
      inside.push(token);
      token = tokenAt(token.end);
    }
    if (!token) return void unclosed.add(open.start);
    const body = text.slice(open.end, token.start);
    return { ...open, kind: 'group', end: token.end, inside, body };
  }

  /** Whether a statement goes on after a line break. Bare rows under each other are one array. */
  function goesOn(tokens: readonly Token[], next: number): boolean {
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (!last) return false;
    if (LINKS.has(last.text)) return !!matchAt(OPENS, text, next);
    const isRow = ({ kind }: Token) => kind === 'group' || kind === 'string';
    const isBare = isRow(first) && tokens.slice(-2).every((one) => isRow(one) || one.text === ',');
    const below = matchAt(/ *\S/y, text, next)?.at(-1);
    const sameRow = below === last.text[0] && (isBare || last.kind === 'string');
    return (isRow(last) && sameRow) || !!matchAt(METHOD_BELOW, text, next);
  }

  /** The statement at an offset. It stops at a line break, a `;`, or a brace of a block. */
  return (start: number) => {
    const tokens: Token[] = [];
    let token = tokenAt(start);
    for (; token; token = tokenAt(token.end)) {
      if (token.text === '{' && !matchAt(STARTS_LIST, text, token.start)) break;
      if (token.text === ';' || token.text === '}') break;
      if (token.text === '\n' && !goesOn(tokens, token.end)) break;
      if (token.kind === 'open') token = groupFrom(token, 1) ?? token;
      if (token.kind !== 'close' && token.text !== '\n') tokens.push(token);
    }
    return { tokens, stop: token?.text ?? '\n', end: token?.start ?? text.length };
  };
}
