import { valueOf } from '../cells.ts';

/** "001" is three pixels, not the number 1. In an image's array, 255 stands for 1. */
export const isPixel = (cell: string) =>
  [1, 0, -1, 255].includes(valueOf(cell)) && !/^0\d/.test(cell);

export const PAPER = /[.\-_·∙•'`~–—−□▢▫◻◽⬜░]/u;
/** Paper beside another mark, and ink beside paper. */
export const HOLLOW = /[0oOоО○◯⚪▒]/u;
const INK = /[#*@+%&$xXхХ█▓■▪◼◾⬛●⚫]/u;
const KNOWN = new RegExp(`${PAPER.source}|${HOLLOW.source}|${INK.source}|[\\s/|]|\\ufe0f`, 'gu');

/** Whether a text could be a drawing: the usual marks, and at most one character of its own. */
export function isArt(text: string): boolean {
  if (/^\s*(#+|%+|\/\/)\s*[\p{L}\p{N}]\s*$/u.test(text) && !/^[#%]+[0o]$/i.test(text.trim()))
    return false;
  const own = new Set(text.replace(KNOWN, ''));
  return own.size <= 1 && !/[:=[\]{}()"]/.test(text);
}

/** A string of bits, perhaps with a mistake in it. */
export const isBits = (cell: string) =>
  cell.length > 1 && 3 * cell.replace(/[01]/g, '').length <= cell.length && !/[.,]/.test(cell);

export const unquote = (text: string) =>
  text.replace(/^\s*["'‘“«]([^"'‘“«]*)["'’”»][,;]?\s*$/, '$1');

/** A whole pattern in one word, which no comment or ruled line would be. */
export const isLongArt = (cell: string) =>
  cell.length > 5 && (isBits(cell) || (isArt(cell) && !/^(.)\1*$|[^\P{L}xo]/iu.test(cell)));
