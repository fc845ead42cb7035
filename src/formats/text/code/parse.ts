import { ARROW } from '../find/lines.ts';
import { literalIn, type Literal } from './literal.ts';
import type { Token } from './tokens.ts';

/**
 * A piece of a statement. One loose grammar serves every language, and prose too:
 *
 * - `chain`: parts joined by `=`, `:` or an arrow
 * - `phrase`: parts side by side, as in `int x[5]` or "store (1 0) and (0 1)"
 * - `sum`, `product` and `operation` (any other sign): parts with `signs` between them
 * - `call`: a function or an array, and the `list` in brackets after it
 * - `member`: `part.text`
 * - `nothing`: stands where a part is missing, as before the minus of `-x`
 */
export interface Expression {
  readonly kind:
    | 'chain'
    | 'phrase'
    | 'operation'
    | 'sum'
    | 'product'
    | 'negative'
    | 'transposed'
    | 'call'
    | 'member'
    | 'list'
    | 'number'
    | 'name'
    | 'string'
    | 'nothing';
  /** The word itself, a member's name, or a list's opening bracket. */
  readonly text: string;
  readonly parts: readonly Expression[];
  /** What stands between the parts. */
  readonly signs: readonly string[];
  /** A list's values, if it is written out. */
  readonly literal?: Literal;
  readonly start: number;
  readonly end: number;
}

export type LineFinder = (offset: number) => number;

export const isAssignment = (sign: string) => /^(<<?-|(?![<>=!~]=)\S*=)$/.test(sign);

export const isPlainAssignment = (sign: string) => ['=', '<-', ':='].includes(sign);

const isTranspose = (sign: string) => /^(\.?['’′]|ᵀ|\^?T|\^(t|\{T\}|\\top))$/.test(sign);
const isSeparator = (sign: string) => [',', ';', '\n', '\\\\'].includes(sign);

/** The signs that join each kind of expression, from the loosest to the tightest. */
const JOINS = {
  chain: (sign: string) => sign === ':' || isAssignment(sign) || ARROW.test(sign),
  operation: (sign: string): boolean => !isSeparator(sign) && !JOINS.chain(sign),
  sum: (sign: string) => sign === '+' || sign === '-',
  product: (sign: string) => /^\.?[*/]$/.test(sign),
};

/** More calls and subscripts in a row are left unparsed, so that the tree stays shallow. */
const MAX_SUFFIXES = 12;

function node(kind: Expression['kind'], parts: Expression[], more?: Partial<Expression>) {
  const [start, end] = [parts[0]?.start, parts.at(-1)?.end ?? 0];
  return { kind, text: '', parts, signs: [], start, end, ...more } satisfies Expression;
}

/** In brackets, a line break beside a sign only carries the line on. */
const withoutSoftBreaks = (tokens: readonly Token[]) =>
  tokens.filter(
    ({ text }, at) =>
      text !== '\n' || (tokens[at - 1]?.kind !== 'sign' && tokens[at + 1]?.kind !== 'sign'),
  );

/** The items of a statement or of a bracket, as a `list`. Any tokens at all give a tree. */
export function parse(all: readonly Token[], lineAt: LineFinder): Expression {
  const tokens = withoutSoftBreaks(all);
  const groups = new Map<Token, Expression>();
  let at = 0;

  /** The sign that comes next. A bracket that is never closed counts as one. */
  function sign(ahead = 0): string | undefined {
    const token = tokens.at(at + ahead);
    return token?.kind === 'sign' || token?.kind === 'open' ? token.text : undefined;
  }

  function listOf(group: Token): Expression {
    const { text, start, end, inside = [] } = group;
    if (!groups.has(group))
      groups.set(group, {
        ...parse(inside, lineAt),
        text,
        start,
        end,
        literal: literalIn(group, lineAt),
      });
    return groups.get(group)!;
  }

  function atom(): Expression {
    const token = tokens.at(at);
    if (!token || sign() !== undefined) {
      const start = token?.start ?? tokens[at - 1].end;
      return node('nothing', [], { start, end: start });
    }
    at++;
    const { kind, text, start, end } = token;
    return kind === 'group' ? listOf(token) : node(kind as 'name', [], { text, start, end });
  }

  /** Whether a bracket holds the arguments or the subscript of what stands before it. */
  function belongsTo(before: Expression, group: Token): boolean {
    const { literal, parts } = listOf(group);
    if (group.text === '{') return before.end === group.start && group.inside!.length === 1;
    if (before.end === group.start) return group.text.length === 1;
    if (before.kind === 'name' && isAssignment(sign(1) ?? '')) return true;
    const holdsArrays = literal || parts.some(({ kind }) => kind === 'list');
    return group.text === '(' ? before.kind === 'name' && !literal : !holdsArrays;
  }

  function withSuffixes(): Expression {
    let result = atom();
    for (let count = 0; count < MAX_SUFFIXES && result.kind !== 'nothing'; count++) {
      const [next, after] = [tokens.at(at), tokens.at(at + 1)];
      if (next?.kind === 'group' && belongsTo(result, next))
        result = node('call', [result, atom()]);
      else if (isTranspose(sign() ?? ''))
        result = node('transposed', [result], { end: tokens[at++].end });
      else if (sign() === '.' && after?.kind === 'name') {
        result = node('member', [result], { text: after.text, end: after.end });
        at += 2;
      } else break;
    }
    return result;
  }

  function signed(): Expression {
    if (!JOINS.sum(sign() ?? '')) return withSuffixes();
    const { text, start } = tokens[at++];
    return text === '-' ? node('negative', [withSuffixes()], { start }) : withSuffixes();
  }

  function joined(kind: keyof typeof JOINS, part: () => Expression): Expression {
    const [parts, signs]: [Expression[], string[]] = [[part()], []];
    while (sign() !== undefined && JOINS[kind](sign()!)) {
      signs.push(tokens[at++].text);
      parts.push(part());
    }
    return signs.length === 0 ? parts[0] : node(kind, parts, { signs });
  }

  const product = () => joined('product', signed);
  const sum = () => joined('sum', product);

  function phrase(): Expression {
    const parts: Expression[] = [];
    do parts.push(joined('operation', sum));
    while (at < tokens.length && sign() === undefined);
    return parts.length === 1 ? parts[0] : node('phrase', parts);
  }

  const [items, signs]: [Expression[], string[]] = [[], []];
  while (at < tokens.length) {
    if (isSeparator(sign() ?? '')) signs.push(tokens[at++].text);
    else items.push(joined('chain', phrase));
  }
  return node('list', items, { signs });
}

/** An expression and all that is in it. */
export function everyPart(expression: Expression, all: Expression[] = []): Expression[] {
  all.push(expression);
  for (const part of expression.parts) everyPart(part, all);
  return all;
}

export const isWord = ({ kind, text }: Expression, word: string) =>
  kind === 'name' && text === word;

/** The names along `a.b[i].c`, from the left. In a declaration such as `int x[5]`, those of its last part. */
export function namesAlong({ kind, text, parts }: Expression): string[] {
  if (kind === 'name') return [text];
  if (kind === 'member') return [...namesAlong(parts[0]), text];
  if (kind === 'call') return namesAlong(parts[0]);
  return kind === 'phrase' || kind === 'operation' ? namesAlong(parts.at(-1)!) : [];
}

/** What names a part of a chain. In `x: list[int] = …`, a type stands between the name and the sign. */
export function keyBefore({ parts, signs }: Expression, at: number): Expression {
  const type = everyPart(parts[at - 1]).find(({ kind }) => kind === 'name')?.text ?? '';
  const isTyped = signs[at - 2] === ':' && /^(array|list|tuple|np|number|int|Vec)$/i.test(type);
  return parts[at - (isTyped ? 2 : 1)];
}

/** The name of the function that a call runs, without its module or object. */
export const calleeOf = ({ parts: [callee] }: Expression) =>
  callee.kind === 'name' || callee.kind === 'member' ? callee.text : '';
