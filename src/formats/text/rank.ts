import { distance, sameGrid, sum, type Grid } from '../../engine/index.ts';
import { glyphsOn } from '../../workspace/glyphs.ts';
import type { Order } from '../layout.ts';
import { oneHotFrom, type Item } from './list/cuts.ts';
import { signsOf, type Plan } from './list/index.ts';

// A score is in bits: the logarithm of how much likelier a reading is than chance.

type Image = readonly number[];

/** The memory at hand, whose grid, numbering and images are likelier than others. */
export interface Familiar {
  readonly grid: Grid;
  readonly order: Order;
  readonly images: readonly Image[];
}

/** The chances that a pixel of a glyph is flipped, and that two neighbours in a picture agree. */
const [FLIPPED, ALIKE] = [0.08, 0.68];

/** log₂ of the mean of 2^value. */
function mixture(values: readonly number[]): number {
  const most = Math.max(...values);
  return most + Math.log2(sum(values.map((value) => 2 ** (value - most))) / values.length);
}

/** How much an image is a picture: its neighbours agree, or it is a known glyph with a few flips. */
function likeness(
  image: Image,
  { rows, depth }: Grid,
  fonts: readonly (readonly Image[])[],
): number {
  const [same, other] = [Math.log2(2 * ALIKE), Math.log2(2 - 2 * ALIKE)];
  let smooth = 0;
  for (let i = 0; i < image.length; i++) {
    if (i % (rows * depth) >= depth) smooth += image[i] === image[i - depth] ? same : other;
    if (i >= rows * depth) smooth += image[i] === image[i - rows * depth] ? same : other;
  }
  const near = (glyph: Image) =>
    image.length * Math.log2(2 - 2 * FLIPPED) +
    distance(image, glyph) * Math.log2(FLIPPED / (1 - FLIPPED));
  const noise = -1 - image.length / 12;
  const known = fonts.filter(({ length }) => length > 0).map((font) => mixture(font.map(near)));
  return mixture([smooth, noise, ...known]);
}

/** Bits a pixel against a grid: most are square or a little taller, and plain vectors are one row. */
function oddness({ rows, cols }: Grid): number {
  if (rows === 1) return cols > 2 && cols < 9 ? 0.1 : 0.4;
  const thin = Math.min(rows, cols) < 3 ? 0.7 : rows < cols ? 0.9 / rows : 0;
  return thin + 0.15 * (Math.log2(rows / cols) - 0.3) ** 2;
}

/** Gives the bits for a grid that the text mentions: 7 × 5, `(7, 5)`, `[7][5]`, `width = 5` or a header. */
function mentions(text: string): (grid: Grid) => number {
  const all = (form: RegExp) =>
    new Set(Array.from(text.matchAll(form), (match) => match.slice(1).filter(Boolean).join()));
  const sizes = all(/\b(\d\d?) ?(?:[x×х*,]|\]\[|by) ?(\d\d?)\b|^(\d\d?) (\d\d?)\b/gm);
  const heights = all(/(?:rows?|height|\b[hy])["'\s:=]{1,4}(\d\d?)\b/gi);
  const widths = all(/(?:col(?:umn)?s?|width|\b[wx])["'\s:=]{1,4}(\d\d?)\b/gi);
  return ({ rows, cols }) => {
    const whole = 8 * +sizes.has(`${rows},${cols}`) + 4 * +sizes.has(`${cols},${rows}`);
    const sides = 6 * +heights.has(`${rows}`) + 6 * +widths.has(`${cols}`);
    return Math.min(rows, cols) < 3 ? 0 : whole + sides;
  };
}

/** MATLAB's vectors run by columns, as did release 0.1.0's tables. Other languages' run by rows. */
function customIn(text: string): Order | undefined {
  if (/^"\p{L}+"[,;\t]x1[,;\t].*[,;\t]t1\b/u.test(text)) return 'columns';
  if (/^(import|from|#include) /m.test(text)) return 'rows';
  if (/^[ \t]*%|= ?\[\s*[-+]?\d+ +[-+]?\d|\]'|^[ \t]*(clc|clear)\b/m.test(text)) return 'columns';
  return /[=:(] ?[\w.(]{0,40}[[{"']|^[ \t]*\[\s*\[/m.test(text) ? 'rows' : undefined;
}

/** One A and one B are more often two patterns than a memory of a single pair. */
const isLoneB = (codes: readonly Item[]) =>
  codes.length === 1 && /^b$/i.test(codes[0].cut.block.name ?? '');

/** S and T are more often two letters than a pair, and a y that is much like its x is a damaged copy. */
function looksUnpaired(pattern: Item, code: Item, grid: Grid): boolean {
  const { block, pieces, length } = code.cut;
  if (length <= 8) return false;
  const letter = /(^|_)[a-z]{1,2}$|^[a-z]_/i.test(block.name ?? '') && pieces.length === 1;
  return letter || 5 * distance(signsOf(pattern, grid), signsOf(code, grid)) <= length;
}

/** Bits a pixel for codes that each name one of k classes: (k − log₂ k) / k. Otherwise nothing. */
function oneHotness(codes: readonly Item[]): number | undefined {
  const rows = codes.flatMap(({ cut, at }) => (cut.size ? [] : cut.pieces[at]));
  if (rows.length < 3 || oneHotFrom(rows, codes[0].cut) !== 0) return undefined;
  return 1 - Math.log2(codes[0].cut.length) / codes[0].cut.length;
}

const pixelsIn = (items: readonly Item[]) =>
  sum(items.map(({ cut }) => cut.pixels / cut.pieces.length));

/** Bits against codes in a table's last columns, which a few pictures may mimic by chance. */
const SPLIT = 12;

/** So many patterns of a plan are looked at. */
const SAMPLE = 24;

/** Step 3 of reading patterns: the plans with their scores, the likeliest first. */
export function rank(
  plans: readonly Plan[],
  text: string,
  { memory, noCodes }: { memory?: Familiar; noCodes?: boolean },
) {
  const [mentioned, custom] = [mentions(text), customIn(text)];
  const grids = [...new Set(plans.map(({ grid }) => grid))];
  const glyphs = new Map(grids.map((grid) => [grid, glyphsOn(grid)]));

  function score({ grid, order, patterns, codes, paired }: Plan): number {
    const { rows, cols } = grid;
    const own = memory && sameGrid(grid, memory.grid) ? memory : undefined;
    const sample = patterns.filter((_, p) => p % Math.ceil(patterns.length / SAMPLE) === 0);
    const looks = sample.map((item) => {
      const { cost, size, length } = item.cut;
      // A drawing is judged without the margins that the grid would give it.
      const on = size && length !== rows * cols ? { ...size, depth: 1 } : grid;
      const known = on === grid ? [glyphs.get(grid)!, own?.images ?? []] : [];
      const like = rows === 1 ? -1 : likeness(signsOf(item, on, order), on, known);
      return like / length - cost - Math.max(0, 1 - length / (rows * cols));
    });
    const coded = [...codes.values()];
    const exercise =
      coded.some(({ cut }) => cols < 13 || cut.block.answers) ||
      (cols < 13 && patterns.some(({ cut }) => cut.block.isTest));
    const shape = own ? 0 : rows === 1 && exercise ? 0.05 : oddness(grid);
    const look = sum(looks) / looks.length - shape;
    const [images, answers] = [pixelsIn(patterns), pixelsIn(coded)];
    // Each pixel that is read at all earns two bits, and each pattern costs half a bit.
    let bits = 2 * (images + answers) + images * look - patterns.length / 2;
    // Pictures that are taken for codes keep the bits of their look.
    bits += answers * (oneHotness(coded) ?? (paired ? look : 0));
    if (patterns.some(({ cut }) => cut.codes)) bits -= SPLIT;
    if (paired) {
      const unpaired =
        noCodes ||
        isLoneB(coded) ||
        [...codes].every(([one, code]) => looksUnpaired(one, code, grid));
      bits += unpaired ? -answers / 2 : 3;
    }
    // A square picture is as smooth as its transpose, so there the custom decides.
    if (order && order !== (custom ?? own?.order ?? 'rows'))
      bits -= rows === cols ? 2 * patterns.length : 1;
    return bits + mentioned(grid) + (own ? 4 : 0);
  }
  return plans.map((plan) => ({ ...plan, score: score(plan) })).sort((a, b) => b.score - a.score);
}
