import type { Block } from '../block.ts';
import type { Script } from '../code/collect.ts';

/** Words that announce test inputs (the first group), and words that announce patterns to store. */
const CUE =
  /(?<!\p{L})(?:(test|probe|trial|quer[yi]|nois[ey]|damaged|distort|corrupt|unknown|recall|retriev|predict|recogni[sz]e|classify|класифік|классифиц|closest|sim\b|тест|на вх[іо]д|пред['’ъ]яв|перевір|провер|спотвор|искаж|зашумл|пошкодж|поврежд|розпізна|распозна)|stor(?:e|ing)|memori[sz]|train|learn|exemplar|prototype|еталон|эталон|запам|запомн|навч|обуч)/giu;

/** Only as a variable's name, because an exercise may well store "the input vectors". */
const INPUT_NAME = /^(input|inp|вхід|вход)(?!s)/i;

/** A sentence may have an equation in it, as in "Test the network, with ε = 0.2, on". */
const SENTENCE = /\p{Lu}\p{Ll}{2,20} \p{Ll}{2}/u;

const isCode = (line: string, withoutComment: string) =>
  /=|\w\(/.test(line) && !SENTENCE.test(withoutComment);

const stemOf = ({ name = '' }: Block) => name.replace(/[\d₀-₉([].*/, '');

/** Whether the last cue in some words is for test inputs. Nothing, if they have no cue. */
function cueIn(words: string): boolean | undefined {
  const last = [...words.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').matchAll(CUE)].at(-1);
  return last && last[1] !== undefined;
}

/** Whether a text speaks of storing anything, or of pairs. */
export const mentionsStoring = (text: string) =>
  /\bpairs?\b|(?<!\p{L})пар[аиуы]?(?!\p{L})/iu.test(text) ||
  [...text.matchAll(CUE)].some(([, test]) => test === undefined);

/** Marks the blocks that their name, or the sentence or comment before them, calls test inputs. */
export function markTestInputs(blocks: readonly Block[], source: string, { text, lineAt }: Script) {
  const [lines, bare] = [source, text].map((one) => (blocks.length > 1 ? one.split('\n') : []));
  blocks.forEach((block, b) => {
    const { name = '', label = '', offset, rows } = block;
    const previous = blocks[b - 1] as Block | undefined;
    const line = offset === undefined ? rows[0].line : lineAt(offset);
    const lead = offset === undefined ? '' : text.slice(Math.max(0, offset - 200), offset);
    const lastLine = previous?.rows.at(-1)!.line ?? 0;
    const from = Math.max(lastLine, line - 3);
    const above = lines.slice(from, line - 1).filter((one, at) => !isCode(one, bare[from + at]));
    const words = [...above, lead.slice(lead.lastIndexOf('\n') + 1), name, label];
    const cue = INPUT_NAME.test(name) || cueIn(words.map((one) => one.slice(-200)).join(' '));
    // x2 and x3 follow x1, unless something stands between them.
    const follows = previous && stemOf(previous) === stemOf(block) && line - lastLine <= 2;
    block.isTest = cue ?? (follows ? previous.isTest : undefined);
  });
  // Words that cover the whole text, as in "A test of my network", tell nothing apart.
  if (blocks.every(({ isTest, answers }) => isTest ?? answers))
    for (const block of blocks) block.isTest = false;
}
