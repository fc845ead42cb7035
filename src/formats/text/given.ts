import { Fault, LIMITS, weightsFault } from '../../engine/index.ts';
import { asOneRow, readMatrix } from './matrix.ts';

/** The numbers that a problem gives beside its vectors, or in place of them. */
export interface GivenNumbers {
  readonly weights?: number[][];
  readonly activations?: number[];
}

const WEIGHTS_NAME = /(?<![\p{L}\d_.])(?:W|w|weights) ?=/gu;
/** A factor such as `1/3` or `(1/4) ·`, and what a program or LaTeX puts before the values. */
const OPENING =
  /\s{0,9}(?:\([\d./]{1,9}\)|[-−\d.,/¼-¾⅐-⅞]{1,9}|\\frac\{\d+\}\{\d+\})?\s?[*·×]?\s?(?:np\.array|\\left)?(?=[[(]|\\begin)/uy;
const BRACKET = /[[\]()]|\\begin\{\w+\}|\\end\{\w+\}/g;
const CLOSING = /(?:\\right\W)?'?(?: ?\/ ?\d+)?/y;
const LINES_OF_NUMBERS = /\s{0,9}(?:[-+−–\d.,/| \t]{1,1000}(?:\r?\n|$)){2,40}/y;

/** A problem is a page or two, and only its first few matrices are looked at. */
const LIMIT = { characters: 100_000, matrices: 5 };

function lengthAt(form: RegExp, text: string, at: number): number | undefined {
  form.lastIndex = at;
  return form.exec(text)?.[0].length;
}

/** Where a matrix that starts at an offset ends. */
function endOfMatrix(text: string, start: number): number | undefined {
  const opening = lengthAt(OPENING, text, start);
  if (opening === undefined) {
    const lines = lengthAt(LINES_OF_NUMBERS, text, start);
    return lines && start + lines;
  }
  let depth = 0;
  for (const { 0: bracket, index } of text.slice(start + opening).matchAll(BRACKET)) {
    depth += /^([[(]|\\begin)/.test(bracket) ? 1 : -1;
    const end = start + opening + index + bracket.length;
    if (depth === 0) return end + lengthAt(CLOSING, text, end)!;
  }
  return undefined;
}

function rowsIn(text: string): number[][] {
  try {
    return readMatrix(text);
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

/** The part of a text that is `W = […]`, if W is written out there. */
export function weightsTextIn(text: string): string | undefined {
  if (text.length > LIMIT.characters) return undefined;
  for (const { 0: name, index } of [...text.matchAll(WEIGHTS_NAME)].slice(0, LIMIT.matrices)) {
    const part = text.slice(index, endOfMatrix(text, index + name.length) ?? index);
    if (rowsIn(part).length > 1) return part;
  }
  return undefined;
}

/** The first list in a text about MAXNET that is no vector of states. */
function activationsTextIn(text: string): string | undefined {
  if (text.length > LIMIT.characters || !/maxnet/i.test(text)) return undefined;
  return text
    .match(/[[(][-+−\d.,;/ ]+[\])]/g)
    ?.find((list) => /[2-9]|\d\.\d/.test(list) && /\d[,;]? +\S/.test(list));
}

/** In a font, `W = […]` is the letter. */
function mayBePicture(rows: readonly number[][]): boolean {
  const only = (ink: number, paper: number) =>
    rows.flat().every((one) => one === ink || one === paper);
  return only(1, -1) || only(1, 0) || only(255, 0);
}

/** Takes a weight matrix or MAXNET's activations out of a problem. The rest keeps its lines. */
export function withoutGivenNumbers(typed: string): { text: string; given?: GivenNumbers } {
  const without = (part: string) => typed.replace(part, part.replace(/.+/g, ''));
  const matrix = weightsTextIn(typed);
  const weights = matrix && readMatrix(matrix);
  // Any size within the limits will do for a BAM.
  if (weights && !mayBePicture(weights) && !weightsFault('bam', weights))
    return { text: without(matrix), given: { weights } };
  const list = activationsTextIn(typed);
  const activations = list ? rowsIn(asOneRow(list)).flat() : [];
  const isUsable =
    activations.length <= LIMITS.pairs &&
    activations.every((one) => Math.abs(one) <= LIMITS.givenValue);
  return activations.length > 1 && isUsable
    ? { text: without(list!), given: { activations } }
    : { text: typed };
}
