import { cellsOf, type Block, type Remark, type Row } from '../block.ts';
import { ARROW, linesAsBlocks } from '../find/lines.ts';
import { isPixel } from '../marks.ts';
import { blocksOfArray } from './array.ts';
import { addedRows } from './assign.ts';
import { evaluate, isPair, joinsMatrices } from './evaluate.ts';
import { callOf, formOf, isModule, type Call } from './functions.ts';
import { isOwnText, stringIn } from './literal.ts';
import { nameBlocks, wordOf } from './names.ts';
import {
  isAssignment,
  isPlainAssignment,
  isWord,
  keyBefore,
  type Expression,
  type LineFinder,
} from './parse.ts';
import { asksNetwork, isContainer, onlyUses, setsUpPlot, stacksRows } from './vocabulary.ts';

/** A text, and the line of each offset in it. */
export interface Script {
  readonly text: string;
  readonly lineAt: LineFinder;
}

const CONSTRUCTOR = /^(array|asarray|tensor|Tensor|matrix|mat)$/;

const lengthOf = ({ art, cells }: Row) => (art ?? cells).length;

/** A few values beside code are a size or a subscript, and a short string is no drawing. */
const isFew = ({ rows }: Block) => rows.length === 1 && lengthOf(rows[0]) < 4;

/** One number in brackets is arithmetic, or the number of an item. */
const hasSeveral = (block: Block) => cellsOf(block.rows).length > 1 || !isFew(block);

function mostlyPixels({ rows }: Block): boolean {
  const cells = cellsOf(rows);
  return rows[0].art !== undefined || 2 * cells.filter(isPixel).length > cells.length;
}

/** `[… for v in …]` and `… if … else …` */
const hasKeywords = ({ parts }: Expression, ...words: string[]) =>
  words.every((word) => parts.slice(1).some((part) => isWord(part, word)));

/** Whether a call only gathers the arrays that it is given, as `cat(3, …)` or `rbind(…)` of vectors does. */
function keepsArguments({ name, args, options }: Call, given: readonly Block[]): boolean {
  if (name === 'cat') return args.at(0)?.text === '3';
  if (stacksRows(name)) return given.length === 1;
  return isContainer(name) && !options.has('axis');
}

/** In `[[1] * 3, [0, 1, 0], row]`, code makes some rows of a table, and they would be missed. */
function hasComputedRow({ parts }: Expression): boolean {
  const isRow = ({ literal }: Expression) => literal?.rows.length === 1;
  const isComputed = ({ kind, parts: own }: Expression) =>
    kind === 'list'
      ? own.some((part) => part.kind === 'name')
      : !['string', 'number', 'chain', 'phrase'].includes(kind);
  return parts.some(isRow) && parts.some((part) => !part.literal && isComputed(part));
}

const endsInWord = ({ kind, parts }: Expression) =>
  kind === 'phrase' && wordOf(parts.at(-1)) !== undefined;

/** In "x = (1 0 1) in a network. Test it with (1 1 1)", the name is only the first array's. */
function beforeWords(blocks: Block[], { kind, parts }: Expression): Block[] {
  const word =
    kind === 'phrase' && parts[0].kind !== 'name' && parts.find((part) => part.kind === 'name');
  return word ? blocks.filter(({ offset = 0 }) => offset < word.start) : blocks;
}

/** A part of a chain, unless it is the key of the next. In prose, "(1 0 1) and x2 =" is a value and a key. */
function valuesIn(part: Expression, nextSign: string): readonly Expression[] {
  const isKey = isAssignment(nextSign) || (nextSign === ':' && part.kind === 'string');
  if (!isKey) return [part];
  return part.kind === 'phrase' ? part.parts.slice(0, -1) : [];
}

/**
 * The arrays that are written out in a statement's items. Code around a literal is either followed
 * completely, or else the literal is taken as it is written, with a remark.
 */
export function arrayCollector({ text, lineAt }: Script) {
  function doubted(blocks: Block[], { start, end }: Expression): Block[] {
    const value = text.slice(start, Math.min(end, start + 60)).split('\n')[0];
    const remark: Remark = { code: 'code-not-run', line: lineAt(start), value };
    for (const block of blocks) block.unapplied ??= [remark];
    return blocks;
  }

  /** Rows that stand side by side, in the same kind of bracket, are one table. */
  function siblings(items: readonly Expression[], read = arraysIn): Block[] {
    const all: Block[] = [];
    let table: { block: Block; opening: string } | undefined;
    for (const item of items) {
      const blocks = read(item);
      const [block] = blocks;
      const opening = text.slice(item.start, item.start + 1);
      const isRow = blocks.length === 1 && block.rows.length === 1 && !block.name && !block.label;
      const joins = isRow && !block.unapplied && !block.rows[0].code && !block.scaled;
      if (joins && opening === table?.opening) table.block.rows.push(block.rows[0]);
      else {
        for (const one of blocks) all.push(one);
        table = joins
          ? { block: Object.assign(block, { rows: [...block.rows] }), opening }
          : undefined;
      }
    }
    return all;
  }

  /** `('A', […])` and `[[…], 7]` label their one array. */
  function labelled(blocks: Block[], parts: readonly Expression[]): Block[] {
    const words = parts.filter(({ kind }) => kind === 'string' || kind === 'number');
    if (blocks.length === 1 && parts.length === 2 && words.length === 1 && !blocks[0].rows[0].art)
      blocks[0].label ??= wordOf(words[0]);
    return blocks;
  }

  function inList(list: Expression): Block[] {
    const { literal, parts } = list;
    if (isPair(list)) {
      const [image, code] = parts.map((part) => part.literal!.rows[0]);
      return [{ rows: [{ ...image, code }], bracketed: true, offset: list.start }];
    }
    if (literal) {
      const { rows, wrapped, mayBeCode } = literal;
      const blocks = [{ rows, wrapped, bracketed: true, isLiteral: true, offset: list.start }];
      return mayBeCode ? doubted(blocks, list) : blocks;
    }
    const blocks = siblings(parts);
    const isPartial = blocks.length > 0 && hasComputedRow(list);
    return joinsMatrices(list) || isPartial ? doubted(blocks, list) : labelled(blocks, parts);
  }

  /** The last key before an array names it, and an arrow leads to its code or its label. */
  function inChain(chain: Expression, isUsed: boolean): Block[] {
    const { parts, signs } = chain;
    const all: Block[] = [];
    let before: Block[] = [];
    parts.forEach((part, at) => {
      const [sign, next] = [signs[at - 1] ?? '', signs[at] ?? ''];
      const added = sign === '=' && addedRows(parts[at - 1], part);
      const held = siblings(valuesIn(part, next), (one) => arraysIn(one, isUsed || at > 0));
      const blocks = added ? blocksOfArray(added) : held;
      const followsArray = before.length > 0 && !isAssignment(sign) && !endsInWord(parts[at - 1]);
      if (followsArray && blocks.length > 0) blocks[0].answers = true;
      else if (followsArray && ARROW.test(sign))
        before.at(-1)!.label = wordOf(part) ?? before.at(-1)!.label;
      else if (at > 0) nameBlocks(beforeWords(blocks, part), keyBefore(chain, at), sign, text);
      if (isAssignment(sign) && !isPlainAssignment(sign)) doubted(blocks, chain);
      before = blocks;
      for (const block of blocks) all.push(block);
    });
    return all;
  }

  function inPhrase(phrase: Expression, isUsed: boolean): Block[] {
    const { parts } = phrase;
    const blocks = siblings(parts, (part) => arraysIn(part, isUsed)).filter(hasSeveral);
    const isCode = hasKeywords(phrase, 'for', 'in') || hasKeywords(phrase, 'if', 'else');
    if (isCode || isWord(parts[0], 'not')) return doubted(blocks, phrase);
    // `two […]` and `[…] two`
    const word = parts.length === 2 && !isUsed && (wordOf(parts[0]) ?? wordOf(parts[1]));
    const hasList = parts.some(({ kind }) => kind === 'list');
    if (word && hasList && blocks.length === 1 && word !== 'return') blocks[0].label ??= word;
    return blocks;
  }

  function inCall(expression: Expression, isUsed: boolean): Block[] {
    const [callee, list] = expression.parts;
    const call = callOf(expression);
    const owner = callee.kind === 'member' ? callee.parts[0] : callee;
    const inOwner = doubted(arraysIn(owner), expression);
    if (setsUpPlot(call.name)) return inOwner;
    // A constructor that is not followed only because its rows are uneven, or have labels.
    const isPlain = formOf(call) && call.args.length > 0 && !evaluate(call.args[0], { lineAt });
    if (CONSTRUCTOR.test(call.name) && isPlain && (call.dotted || list.parts.length === 1))
      return [...inOwner, ...siblings(list.parts.slice(0, 1))];
    const given = (list.literal ? inList(list) : siblings(list.parts)).filter(
      (block) => !isFew(block) && (!list.literal || mostlyPixels(block)),
    );
    if (list.text === '[' && !isContainer(call.name)) return inOwner;
    const isUse = !isModule(owner) && (isUsed ? asksNetwork(call.name) : onlyUses(call.name));
    // `out = net.sim([…])` names the answer, not the array.
    if (isUse) for (const block of given) block.name ??= '';
    const isHarmless = isUse || keepsArguments(call, given);
    return [...inOwner, ...(isHarmless ? labelled(given, list.parts) : doubted(given, expression))];
  }

  /** `isUsed` says that the expression's value goes somewhere, as it does on the right of `=`. */
  function arraysIn(expression: Expression, isUsed = true): Block[] {
    const { kind, parts, signs, start } = expression;
    const array = evaluate(expression, { lineAt });
    if (array?.shape.length === 0 && kind !== 'list') return [];
    if (array) return blocksOfArray(array).map((block) => ({ ...block, offset: start }));
    if (kind === 'string') {
      const inside = stringIn(expression.text);
      return isOwnText(inside) ? linesAsBlocks(inside, lineAt(start)) : [];
    }
    if (kind === 'list') return inList(expression);
    if (kind === 'chain') return inChain(expression, isUsed);
    if (kind === 'phrase') return inPhrase(expression, isUsed);
    if (kind === 'call') return inCall(expression, isUsed);
    const blocks = siblings(parts);
    // Strings that are added up are the rows of one drawing.
    const isDrawing =
      parts.every((part) => part.kind === 'string') && signs.every((sign) => sign === '+');
    if (kind === 'sum' && isDrawing) return blocks;
    return doubted(blocks.filter(hasSeveral), expression);
  }

  return (items: readonly Expression[]): Block[] => {
    const blocks = siblings(items, (item) => arraysIn(item, false));
    // In "S = (1 0 1), (1 1 0)", the name is that of both.
    const [[first, second], listed] = [blocks, items.at(1)];
    if (first?.name && second?.offset === listed?.start && listed?.kind === 'list' && second) {
      second.name ??= first.name;
      if (first.label === first.name) first.label = undefined;
    }
    return blocks.filter((block) => !(isFew(block) && block.rows[0].art && !block.answers));
  };
}
