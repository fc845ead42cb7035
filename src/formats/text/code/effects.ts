import { callOf, formOf, isModule } from './functions.ts';
import {
  calleeOf,
  everyPart,
  isAssignment,
  isWord,
  keyBefore,
  namesAlong,
  type Expression,
} from './parse.ts';
import { changesInPlace, mayShare, rearranges, runsText } from './vocabulary.ts';

// What a statement may do to variables, judged from its form alone.

const isSubscript = ({ kind, parts }: Expression) => kind === 'call' && parts[1].text === '[';

/** The variables whose memory an expression's value may share, in a language that has references. */
export function sharedWith(expression: Expression): string[] {
  const { kind, text, parts } = expression;
  if (kind === 'name') return [text];
  if (kind === 'member')
    return /^(shape|size|length)$/.test(text) ? [] : [...sharedWith(parts[0]), text];
  if (isSubscript(expression)) return sharedWith(parts[0]);
  if (kind === 'call')
    return mayShare(calleeOf(expression)) ? callOf(expression).args.flatMap(sharedWith) : [];
  if (kind === 'chain') return sharedWith(parts.at(-1)!);
  return kind === 'list' || kind === 'phrase' ? parts.flatMap(sharedWith) : [];
}

/** `x = …`, `x(3) = …`, `x += …` or R's `… -> x`. */
export interface VariableAssignment {
  readonly target: Expression;
  readonly value: Expression;
  readonly sign: string;
}

export function assignmentsOf(item: Expression): VariableAssignment[] {
  const { kind, parts, signs } = item;
  if (kind !== 'chain' || parts.at(-1)!.kind === 'nothing') return [];
  return signs.flatMap((sign, at) => {
    if (sign === '->') return [{ target: parts[at + 1], value: parts[at], sign }];
    return isAssignment(sign)
      ? [{ target: keyBefore(item, at + 1), value: parts.at(-1)!, sign }]
      : [];
  });
}

/** The names of the variables and fields in an expression. */
export const namesUsedIn = (expression: Expression) =>
  everyPart(expression).flatMap(({ kind, text }) =>
    kind === 'name' || kind === 'member' ? [text] : [],
  );

/** The variables that a target changes. R writes `diag(x) <- 0`, and a list of targets has several. */
export function namesIn(target: Expression, sign = '='): string[] {
  if (target.kind === 'list') return target.parts.flatMap((part) => namesIn(part));
  if (target.kind === 'phrase' && target.parts.at(-1)!.kind === 'list')
    return namesIn(target.parts.at(-1)!);
  const [first] = target.kind === 'call' && sign.endsWith('<-') ? target.parts[1].parts : [];
  return [...namesAlong(target), ...(first ? namesAlong(first) : [])];
}

/** The variables that a call changes, whatever is done with its result. */
function changedByCall(expression: Expression, isDiscarded: boolean): string[] {
  const { name, dotted, args, options } = callOf(expression);
  // NumPy also takes the array to write to as a last argument: np.negative(x, x).
  const [first, last] = [args.at(0), args.at(-1)];
  const repeats = isDiscarded && dotted && args.length > 1 && isWord(last!, first!.text);
  const out = options.get('out') ?? (repeats ? last : undefined);
  if (runsText(name))
    return args.flatMap(({ text }) => text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []);
  return [...(out ? [out] : []), ...(changesInPlace(name) ? args.slice(0, 2) : [])].flatMap(
    sharedWith,
  );
}

/** The variables that an item changes in place, anywhere but in its own top assignment. */
export function changedWithin(item: Expression): string[] {
  return everyPart(item).flatMap((part) => {
    const { kind, parts, signs } = part;
    if (kind === 'call') return changedByCall(part, part === item);
    if (kind === 'phrase' && isWord(parts[0], 'del'))
      return parts[1].kind === 'name' ? [] : namesAlong(parts[1]);
    // `[row.sort() for row in x]`
    const source = kind === 'phrase' && parts.findIndex((word) => isWord(word, 'in'));
    if (source && source > 1 && parts[0].kind === 'call' && changesInPlace(calleeOf(parts[0])))
      return parts.slice(source + 1).flatMap(sharedWith);
    if (signs.some((sign) => ['++', '--', '%<>%'].includes(sign))) return parts.flatMap(namesAlong);
    // `f(x=3)` only names an argument.
    const inner = part === item ? [] : assignmentsOf(part);
    return inner.flatMap(({ target, sign }) =>
      target.kind === 'name' && sign === '=' ? [] : namesIn(target, sign),
    );
  });
}

/** The variables that `flipud(x)` or `x[::-1]` makes another picture of. */
export function rearrangedIn(value: Expression): string[] {
  return everyPart(value).flatMap((part) => {
    if (part.kind !== 'call') return [];
    if (rearranges(calleeOf(part))) return callOf(part).args.flatMap(namesAlong);
    return part.parts[1].parts.some(({ signs }) => signs.includes('::')) ? namesAlong(part) : [];
  });
}

/** The calls in an item that are given variables, and are not among the functions that are followed. */
export function callsIn(item: Expression) {
  return everyPart(item).flatMap((part) => {
    if (part.kind !== 'call' || part.parts[1].text !== '(') return [];
    const [callee, list] = part.parts;
    const call = callOf(part);
    const owner = callee.kind === 'member' ? callee.parts[0] : undefined;
    if (formOf(call) || (owner && isModule(owner))) return [];
    const given = list.parts.map(sharedWith);
    const hasKeywords = call.options.size > 0;
    return [
      {
        name: call.name,
        owner: owner ? sharedWith(owner) : [],
        given,
        hasKeywords,
        isDiscarded: part === item,
      },
    ];
  });
}

/** The variables of `for a, b in …` and those that they run through. */
export function loopIn(items: readonly Expression[]) {
  const words = items.flatMap(({ kind, parts }, at) =>
    (kind === 'chain' ? [parts[0]] : [items[at]]).flatMap((part) =>
      part.kind === 'phrase' ? part.parts : [part],
    ),
  );
  const at = words.findIndex((word) => isWord(word, 'in'));
  if (at < 0 || !isWord(words[0], 'for')) return undefined;
  return {
    names: words.slice(1, at).flatMap((word) => namesIn(word)),
    through: words.slice(at + 1).flatMap(sharedWith),
  };
}

/** The name and the parameters of a function, if a statement is its header. */
export function functionIn(items: readonly Expression[], opensBrace: boolean) {
  const parts = items.length > 0 ? everyPart(items[0]) : [];
  const first = parts.find(({ kind }) => kind === 'name')?.text ?? '';
  const isDeclared = first === 'def' || parts.some((part) => isWord(part, 'function'));
  const isControl = /^(if|else|for|foreach|while|switch|catch|using|with)$/.test(first);
  if (!isDeclared && (!opensBrace || isControl)) return undefined;
  const header = parts.find((part) => part.kind === 'call' && part.parts[1].text === '(');
  if (!header) return isDeclared ? { name: '', parameters: [] } : undefined;
  const parameters = header.parts[1].parts
    .map((one) => namesAlong(one.kind === 'chain' ? one.parts[0] : one).at(-1) ?? '')
    .filter((name) => name !== 'self');
  const name = calleeOf(header);
  return { name: name === 'function' ? first : name, parameters };
}
