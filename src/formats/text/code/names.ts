import { LABEL_KEY, type Block } from '../block.ts';
import { STRING } from '../find/clean.ts';
import { isLongArt } from '../marks.ts';
import { stringIn } from './literal.ts';
import { namesAlong, type Expression } from './parse.ts';

/** Keys that say what a value is, not whose it is. */
const COMMON_KEY =
  /^(image|img|pixel|pattern|data|bit|bitmap|vector|grid|matrix|value|row|input)s?$/i;

const plain = (word: string) => (/^["'‘“«\\]/.test(word) ? stringIn(word) : word);

/** A single word, number or string, as a label. */
export const wordOf = (expression?: Expression) =>
  expression && ['name', 'number', 'string'].includes(expression.kind)
    ? plain(expression.text)
    : undefined;

/** The name in what stands before `=` or `:`, without a declaration's type and sizes. */
function nameIn(key: Expression, text: string): string | undefined {
  const [written, last] = [text.slice(key.start, key.end), key.parts.at(-1)];
  if (key.kind === 'member') return key.text;
  // The dash or the star of a list's item.
  if (['negative', 'product', 'operation'].includes(key.kind)) return nameIn(last!, text);
  if (key.kind === 'call' && last!.parts[0]?.kind === 'string') return wordOf(last!.parts[0]);
  // `\mathbf{x}`
  if (key.kind === 'call' && last!.text === '{' && written[0] === '\\')
    return wordOf(last!.parts[0]);
  if (key.kind !== 'phrase') return wordOf(key) ?? (written.slice(-80) || undefined);

  // "Digit 2" is a name, but `const int two[5][3]` and "Store the vector x1" end in one.
  if (key.parts.length === 2 && /^\p{Lu}/u.test(written) && last!.kind === 'number') return written;
  const named = key.parts.findLast((part) => part.text !== 'PROGMEM')!;
  const isDeclared = named.kind === 'call' && named.parts[1].text === '[';
  return isDeclared ? namesAlong(named).at(-1) : nameIn(named, text);
}

/** Gives arrays the name of their key. It is also the label of an array that stands alone under it. */
export function nameBlocks(blocks: readonly Block[], key: Expression, sign: string, text: string) {
  const name = nameIn(key, text);
  const isField = sign === ':' || (key.kind === 'member' && key.parts[0].kind === 'call');
  const isLabel =
    (name !== 'ans' || key.kind === 'string') && !(isField && COMMON_KEY.test(name ?? ''));
  const patterns = blocks.filter((block) => !block.answers && block.name === blocks[0].name);
  for (const block of blocks) block.name ??= name;
  if (isLabel && patterns.length === 1 && patterns[0].name !== '') patterns[0].label ??= name;
}

const WORD = String.raw`(?:${STRING.source}|[\p{L}\p{N}]+)`;
/** A short key with a list, or with one word that ends an item or a statement. */
const KEYED = new RegExp(
  String.raw`(?<!\p{L})(\p{L}{3,9})["']? ?[=:]\s{0,80}(?:(?:[\w.]{1,20}\()?[[{(]((?:${STRING.source}|[^[\]{}()"'])*)|(${WORD})(?=\s{0,80}[,}]|(?<=["']) ?[;\n]))`,
  'gu',
);
/** `chars = ['A', 'B']`. Under such a key, anything longer may be a pattern. */
const LETTERS =
  /(?:chars|letters|digits) ?= ?[[{(]((?:\s*["'][\p{L}\p{N}]["'],?){2,256})\s*[\]})]/giu;

/**
 * Takes out of a text what stands under keys such as `labels` and `name`, since a label may look like
 * anything. Each list of labels is given, and all the single ones as one more.
 */
export function withoutLabels(typed: string) {
  const lists: string[][] = [[]];
  const text = typed.replace(KEYED, (all, key: string, list?: string, word?: string) => {
    const isLabel = list ? /[sиія]$/i.test(key) : word && !isLongArt(plain(word));
    if (!LABEL_KEY.test(key) || !isLabel) return all;
    if (word) lists[0].push(plain(word));
    else lists.push((list!.match(new RegExp(WORD, 'gu')) ?? []).map(plain));
    return all.slice(0, -(list ?? word!).length) + (list?.replace(/.+/g, '') ?? '_');
  });
  for (const [, list] of text.matchAll(LETTERS)) lists.push(list.match(/[\p{L}\p{N}]/gu)!);
  return { text, lists };
}
