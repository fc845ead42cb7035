import { groupBy } from '../../../engine/group-by.ts';
import { LIMITS } from '../../../engine/index.ts';
import type { Block } from '../block.ts';
import { itemsOf, type Cut, type Item } from './cuts.ts';

const CODE_NAME =
  /^([ty]\p{L}?|(code|target|out|label|desired|expected|код|ціл|цел|ви?ы?х[іо]д)\p{L}*)(?!\p{L})|_(to|out|code|target)s?$/iu;

const stemOf = ({ name = '' }: Block) =>
  name.replace(/^\w+_(?=[a-z]$)|[\d₀-₉_([].*/gi, '').toLowerCase();

/** The end of a name, which a code shares with its pattern: the 2 of `t2`, or the a of `Ya`. */
function tagOf({ cut: { block, pieces } }: Item): string | undefined {
  if (block.answers || pieces.length > 1) return undefined;
  return /\d+$|\p{Lu}$|(?<=^.)\p{L}$/u.exec(block.name ?? '')?.[0];
}

/** The blocks whose place or name says that they hold codes. Each A may have its B, if there is no C. */
export function codeBlocks(blocks: readonly Block[]): Set<Block> {
  const [a, b, c] = ['a', 'b', 'c'].map((stem) => blocks.filter((block) => stemOf(block) === stem));
  const named = blocks.filter((block) => block.answers || CODE_NAME.test(block.name ?? ''));
  return new Set([...named, ...(a.length === b.length && c.length === 0 ? b : [])]);
}

/** The pattern of each code: its namesake, the one just before it, or one of as many under a name. */
function ownersOf(codes: Item[], patterns: readonly Item[], blocks: Block[], named: boolean) {
  const tagged = new Map(patterns.toReversed().map((one) => [tagOf(one), one]));
  const namesakes = codes.map((code) => tagged.get(tagOf(code) ?? ''));
  const found = new Set(namesakes.filter(Boolean)).size;
  if (named && found > 1 && found === codes.filter(tagOf).length) return namesakes;

  const unnumbered = ({ cut }: Item) => cut.block.name?.replace(/[\d₀-₉([].*/, '');
  const families = [patterns, ...groupBy(patterns, unnumbered)];
  const before = codes.map(({ cut: { block, pieces }, at }) => {
    const above = blocks[blocks.indexOf(block) - 1];
    const items = patterns.filter(({ cut }) => cut.block === above);
    return items.length === pieces.length ? items[at] : undefined;
  });
  const separate =
    named && codes.length > 1 && patterns.every(({ cut }) => cut.pieces.length === 1);
  const first = separate ? patterns.slice(0, codes.length) : [];
  const all = [before, ...families, first].find(
    (owners) => owners.length === codes.length && owners.every(Boolean),
  );
  // A spoilt pattern leaves its code over.
  return all ?? (named && before.some(Boolean) ? before : undefined);
}

/** The code of each pattern, from the cuts of the blocks that are no patterns themselves. */
export function matchCodes(patterns: readonly Item[], cuts: readonly Cut[], blocks: Block[]) {
  const own = new Map<Item, Item>();
  for (const item of patterns) if (item.cut.codes) own.set(item, { ...item, cut: item.cut.codes });
  if (own.size > 0 || patterns.length > LIMITS.pairs) return own;
  const { length } = patterns[0].cut;
  const likely = codeBlocks(blocks);
  // A vector that is a value or two short of a pattern is a spoilt pattern.
  const spoilt = (cut: Cut) => length > 8 && [1, 2].includes(Math.abs(cut.length - length));
  const usable = cuts.filter(
    (cut) =>
      cut.length <= LIMITS.bits &&
      (cut.block.answers || !cut.block.isTest) &&
      cut.pieces.length <= patterns.length &&
      (cut.block.answers || cut.block.name === 'codes' || !spoilt(cut)),
  );
  const groups = groupBy(usable, (cut) =>
    [cut.way, cut.length, likely.has(cut.block) || stemOf(cut.block)].join(),
  );
  const tables = usable.filter(({ pieces }) => pieces.length > 1).map((cut) => [cut]);

  // Test inputs have no codes.
  const plain = patterns.filter(({ cut }) => !cut.block.isTest);
  const stored = plain.length > 0 && !usable.some(({ block }) => block.answers) ? plain : patterns;
  let best = { merit: 0, codes: own };
  for (const group of [...groups, ...tables]) {
    const [{ block, cost, pieces, size, length: bits }] = group;
    const named = likely.has(block);
    const codes = groupBy(group, (cut) => cut.block).flatMap(([cut]) => itemsOf(cut));
    // With no telling name, codes are several vectors after the first pattern, and no lone argument.
    const later = blocks.indexOf(block) > blocks.indexOf(patterns[0].cut.block);
    const vectors = !size && bits > 1 && codes.length > 1 && (block.name || group.length > 1);
    const owners = (named || (later && vectors)) && ownersOf(codes, stored, blocks, named);
    // More blocks are better, and within one block more codes, unless it is t1 cut into single bits.
    const spread =
      group.length === 1 && !/\d/.test(block.name ?? '') ? codes.length : 1 / pieces.length;
    const merit = (Number(named) * LIMITS.pairs + group.length) * LIMITS.pairs + spread - cost;
    if (!owners || merit <= best.merit) continue;
    best = { merit, codes: new Map() };
    owners.forEach((owner, c) => owner && best.codes.set(owner, codes[c]));
  }
  return best.codes;
}
