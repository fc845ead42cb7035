import type { Row } from './block.ts';
import type { Item } from './list/cuts.ts';

export interface FoundLabel {
  readonly text?: string;
  /** It names a class, so other patterns may have it too. A variable's name or a comment does not. */
  readonly isClass: boolean;
}

/** Words that stand beside a vector in a sentence, and are no name of it. */
const FILLER =
  /^(and|or|then|with|the|to|is|of|for|store|test|vectors?|patterns|і|й|та|и|або|или|вектор[иы]?)$/i;

function theOnly(rows: readonly Row[], key: 'label' | 'note') {
  const texts = new Set(rows.map((row) => row[key]).filter(Boolean));
  return texts.size === 1 ? [...texts][0] : undefined;
}

function textOf({ cut: { block, pieces }, at }: Item): string | undefined {
  const [own, note] = [theOnly(pieces[at], 'label'), theOnly(pieces[at], 'note')];
  if (pieces.length === 1) return own ?? block.label ?? note;
  if (pieces[0][0].line !== pieces[1][0].line)
    return own ?? (pieces.every((piece) => theOnly(piece, 'note')) ? note : undefined);
  return block.heads?.length === pieces.length ? block.heads[at] : undefined;
}

function labelOf(item: Item): FoundLabel {
  const { block, pieces } = item.cut;
  const text = textOf(item);
  const isVariable = block.bracketed && text === block.name && text === text?.toLowerCase();
  if (!text || (FILLER.test(text) && !block.listed && !isVariable)) return { isClass: false };
  const isCell = text === theOnly(pieces[item.at], 'label') && text !== block.name;
  const isTitle = text.length <= 2 && !(block.bracketed && text === block.name);
  return { text, isClass: isCell || isTitle };
}

/** Each pattern's label: from a list of as many labels, or else from the words around it. */
export function labelsOf(patterns: readonly Item[], lists: readonly string[][]): FoundLabel[] {
  // A list may leave out the test inputs, which follow under other names.
  const stored = patterns.filter(({ cut }) => cut.block.name === patterns[0].cut.block.name);
  const listOf = ({ length }: readonly Item[]) => lists.find((list) => list.length === length);
  const listed = listOf(patterns) ?? (stored.length > 1 ? listOf(stored) : undefined);
  return patterns.map((item, p) =>
    listed?.[p] === undefined ? labelOf(item) : { text: listed[p], isClass: true },
  );
}

/** `text (2)`, or the first such that is not taken. It is at most `longest` characters long. */
export function numberedLabel(
  text: string,
  taken: ReadonlySet<string | undefined>,
  longest = Infinity,
) {
  for (let count = 2; ; count++) {
    const tried = `${text.slice(0, longest - ` (${count})`.length)} (${count})`;
    if (!taken.has(tried)) return tried;
  }
}

/** The texts of labels, with a number after each that repeats another by accident. */
export function distinctLabels(
  labels: readonly FoundLabel[],
  longest?: number,
): (string | undefined)[] {
  const taken = new Set(labels.map(({ text }) => text?.slice(0, longest)));
  const firsts = new Map<string, FoundLabel>();
  return labels.map((label) => {
    const text = label.text?.slice(0, longest);
    if (!text) return undefined;
    const first = firsts.get(text);
    if (!first) firsts.set(text, label);
    if (!first || (first.isClass && label.isClass && first.text === label.text)) return text;
    const numbered = numberedLabel(text, taken, longest);
    taken.add(numbered);
    return numbered;
  });
}
