import { codeValue, range, written } from '../../engine/index.ts';
import { divisorOf, weightWorking, whole } from '../working.ts';
import type { Composer } from './composer.ts';
import { MOST, type Context } from './context.ts';
import { drawTiles, type Tile } from './drawing.ts';
import type { Formula } from './formula.ts';
import { vectorsTable, weightsTable } from './tables.ts';

/** The rows of a matrix that a page has room for, the columns over a line's matrices, and the rows over all lines. */
const ROOM = { rows: 36, cols: 12, allRows: 48 };

export function writePatterns(context: Context): void {
  const { out, words, say, worksheet, size, complete, traced } = context;
  const { grid, pairs, notation } = worksheet;
  const { patterns } = words;
  const tiles: Tile[] = pairs
    .slice(0, grid.cols > 16 ? MOST.traced : MOST.listed)
    .map(({ image }, index) => ({ title: say.label({ kind: 'image', index }), image }));
  const numbered = size.m < 12 && grid.depth === 1 && Math.max(grid.rows, grid.cols) <= 7;
  const { numbers } = notation.image;
  const key = { title: patterns.order, image: numbers.map(() => -1), numbers };
  const spelled = pairs.every(
    ({ label, code }) =>
      label.length === 1 && String(codeValue(written(code, notation.code))) === label,
  );
  out.section(patterns.title);
  out.explain(
    patterns.text(grid.rows, grid.cols, out.cite('figure')),
    patterns.read(notation.byRows, size.n),
    grid.depth > 1 && patterns.depth(grid.depth),
    spelled ? patterns.binaryCodes(size.k) : patterns.codes(size.k),
    patterns.seeTable(out.cite('table')),
  );
  if (!complete) {
    const listed = Math.min(size.m, MOST.listed);
    out.say(patterns.abridged({ ...size, drawn: tiles.length, listed, traced, bits: MOST.bits }));
  }
  out.figure(patterns.figure(numbered), drawTiles(grid, numbered ? [key, ...tiles] : tiles));
  out.table(patterns.table, vectorsTable(context));
}

/** How many matrices of this width stand on a line. */
const matricesAcross = (columns: number, divisor: number) =>
  Math.max(1, Math.floor(ROOM.cols / (columns + (divisor === 1 ? 0 : 1))));

/** Whether a page has room for W as a sum of this many matrices. */
export const fitsAsSum = (count: number, rows: number, columns: number, divisor: number) =>
  columns <= ROOM.cols &&
  Math.ceil((count + 1) / matricesAcross(columns, divisor)) * rows <= ROOM.allRows;

/** "W = A + B = C", on as many lines as that takes. The matrices are whole numbers, over `divisor`. */
export function writeMatrixSum(out: Composer, matrices: readonly number[][][], divisor: number) {
  const factor = divisor === 1 ? [] : [{ over: '1', under: String(divisor) }];
  const terms = matrices.map((rows): Formula => [
    ...factor,
    { matrix: rows.map((row) => row.map(whole)) },
  ]);
  const across = matricesAcross(matrices[0][0].length, divisor);
  const sign = (at: number) => (at === 0 ? 'W =' : at === terms.length - 1 ? '=' : '+');
  for (const line of range(Math.ceil(terms.length / across))) {
    const [from, to] = [line * across, (line + 1) * across];
    const shown = terms.slice(from, to).flatMap((term, at) => [sign(from + at), ...term]);
    // The sign at which a formula breaks stands on both lines. LibreOffice wants an operand beside it.
    const [start, end] = [
      line > 0 ? ['\u2003'] : [],
      to < terms.length ? `${sign(to)}\u2003` : '.',
    ];
    out.formula([...start, ...shown, end], { small: true });
  }
}

/** W as the sum of the outer products, or else W alone. */
function writeMatrix({ out, words, network, worksheet, size: { m, n, k } }: Context): void {
  const { pairs, notation } = worksheet;
  const divisor = divisorOf(network);
  const matrix = (at: (i: number, j: number) => number) =>
    notation.image.order.map((i) => notation.code.order.map((j) => at(i, j)));
  const total = matrix((i, j) => divisor * (network.link.matrix?.at(i, j) ?? 0));
  const inTerms = m > 1 && fitsAsSum(m, n, k, divisor);
  out.lead(inTerms ? words.weights.terms : words.weights.matrix);
  const products = (inTerms ? pairs : []).map(({ image, code }) =>
    matrix((i, j) => image[i] * code[j]),
  );
  writeMatrixSum(out, [...products, total], divisor);
}

export function writeWeights(context: Context): void {
  const { out, words, say, network, size } = context;
  const { weights } = words;
  out.section(weights.title);
  out.lead(weights.example(out.citeFormula('hebb')));
  // The first pixel and the first bit are the same in any numbering.
  const { text } = weightWorking(network, 0, 0, 4);
  out.formula([{ base: 'w', sub: '1,1' }, `= ${text}.`], { small: true });
  if (size.n <= ROOM.rows && size.k <= ROOM.cols) writeMatrix(context);
  out.explain(
    weights.seeTable(out.cite('table'), size.n, size.k),
    divisorOf(network) > 1 && weights.rounded(say.digits),
    weights.seeAppendix,
  );
  out.table(weights.table, weightsTable(context, network.link));
}
