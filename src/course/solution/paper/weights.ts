import {
  isLinked,
  range,
  RULES,
  transpose,
  type Hamming,
  type LinkedNetwork,
  type Network,
  type RuleName,
} from '../../../engine/index.ts';
import type { Formula } from '../../report/formula.ts';
import { bandedTable } from '../../report/tables.ts';
import { scaleFactor, sumOver, transposed } from '../../report/theory.ts';
import { fitsAsSum, writeMatrixSum } from '../../report/weights.ts';
import { workedWeights, workedWeightsBack, type WorkedMatrix } from '../worked.ts';
import { weightDivisor, type SolutionContext } from './context.ts';
import { MOST } from './limits.ts';

/** What a page has room for in a formula: rows, and letters across, with two for each gap. */
const ROOM = { rows: 20, letters: 48 };

const indexed = (base: string, sub: string) => ({ base, sub });

const outerProducts = (target: string) =>
  sumOver('p', 'm', [transposed('s', 'p'), indexed(target, 'p')]);

/** Each rule's formula. Its target is t for the BAM, and s for the Hopfield network. */
const FORMULAS: Record<RuleName, (target: string, network: LinkedNetwork) => Formula | null> = {
  hebb: (target, { conventions }) => [
    'W =',
    ...scaleFactor(conventions.scale),
    outerProducts(target),
    '.',
  ],
  hebb01: (target) => ['W =', outerProducts(target), '.'],
  projection: (target) => ['W =', { base: 'S', sup: '+' }, `${target.toUpperCase()}.`],
  exponential: () => [
    indexed('v', 'p'),
    '=',
    { base: 'b', sup: 'o − M' },
    ',\u2003o = x',
    transposed('s', 'p'),
    '.',
  ],
  storkey: () => [
    indexed('Δw', 'i,j'),
    '= (',
    indexed('s', 'i'),
    indexed('s', 'j'),
    '−',
    indexed('s', 'i'),
    indexed('h', 'j,i'),
    '−',
    indexed('h', 'i,j'),
    indexed('s', 'j'),
    ') / n,\u2003',
    indexed('h', 'i,j'),
    '=',
    { from: 'k ≠ i, j', to: 'n', sum: [indexed('w', 'i,k'), indexed('s', 'k')] },
    '.',
  ],
  given: () => null,
};

/** A matrix as a formula where it fits, and otherwise as a table. Its entries are written whole, over a divisor. */
function writeMatrix(
  context: SolutionContext,
  network: Network,
  name: string,
  matrix: WorkedMatrix,
) {
  const { out, words, say } = context;
  const { weights } = words;
  const divisor = weightDivisor(network);
  const [height, width] = [matrix.rows.length, matrix.rows[0].length];
  const whole = height * width <= MOST.weights;
  const side = whole ? Infinity : MOST.corner;
  const rows = matrix.rows.slice(0, side).map((row) => Array.from(row).slice(0, side));
  const texts = (values: readonly ArrayLike<number>[]) =>
    values.map((row) => Array.from(row, (weight) => say.number(weight * divisor)));
  const cells = texts(rows);
  const letters = width * (Math.max(...cells.flat().map(({ length }) => length)) + 2);
  if (height <= ROOM.rows && letters <= ROOM.letters) {
    const factor = divisor === 1 ? [] : [{ over: '1', under: String(divisor) }];
    out.lead(weights.matrix(name, height, width));
    out.formula([`${name} =`, ...factor, { matrix: cells }, '.'], { small: true });
    return;
  }
  const turned = whole && height > ROOM.rows && height > width;
  out.explain(
    weights.seeTable(name, height, width, out.cite('table')),
    turned && weights.transposed,
    !whole && weights.corner(rows.length, rows[0].length),
    divisor !== 1 && weights.divided(divisor),
  );
  const shown = turned ? texts(transpose(rows)) : cells;
  out.table(
    context.titled(network, weights.table(name, turned)),
    bandedTable(shown, turned ? 'j \\ i' : 'i \\ j', (row) => String(row + 1)),
  );
}

/** One weight as a sum over the pairs, then W as the sum of their matrices. It returns whether that had room. */
function writeOuterProducts(
  context: SolutionContext,
  network: LinkedNetwork & Network,
  matrix: WorkedMatrix,
) {
  const { out, words, say, problem } = context;
  const { pairs, notation } = problem;
  const across = matrix.across === 'code' ? 'code' : 'image';
  const [down, along] = [notation.image.order, notation[across].order];
  const divisor = weightDivisor(network);
  const stored = (value: number) => Math.max(value, RULES[network.rule].off);
  const noSelf = across === 'image' && !network.conventions.diagonal;

  const column = across === 'image' ? 1 : 0;
  if (column < along.length) {
    const inputs = pairs.map(({ image }) => stored(image[down[0]]));
    const weights = pairs.map((pair) => stored(pair[across][along[column]]) / divisor);
    const sum = say.sum({ inputs, weights, extra: null }, divisor);
    const weight = { symbol: 'w', sub: `1,${column + 1}` };
    out.say(words.weights.example, [
      weight,
      ` = ${sum}\u00a0=\u00a0${say.number(matrix.rows[0][column])}.`,
    ]);
  }

  if (pairs.length < 2 || !fitsAsSum(pairs.length, down.length, along.length, divisor))
    return false;
  const products = pairs.map((pair) =>
    down.map((i) =>
      along.map((j) => (noSelf && i === j ? 0 : stored(pair.image[i]) * stored(pair[across][j]))),
    ),
  );
  const total = matrix.rows.map((row) => range(row.length).map((j) => row[j] * divisor));
  out.lead(words.weights.terms(noSelf));
  writeMatrixSum(out, [...products, total], divisor);
  return true;
}

function writeLearned(context: SolutionContext, network: LinkedNetwork & Network): void {
  const { out, words, say, problem } = context;
  const { rule, conventions } = network;
  const withCodes = network.sides.includes('code');
  const formula = FORMULAS[rule](withCodes ? 't' : 's', network);
  const matrix = workedWeights(network, problem.notation);
  const back = workedWeightsBack(network, problem.notation);
  const { scale, base } = conventions;
  out.lead(
    RULES[rule].learns && words.weights.rows(withCodes),
    words.weights.rules[rule]({ scale, base: say.number(base) }),
  );
  if (formula) out.formula(formula);
  if (!withCodes && RULES[rule].learns) {
    out.explain(words.weights[matrix ? 'diagonal' : 'ownVote'](conventions.diagonal));
  }
  if (!matrix) return;
  const fromProducts = network.link.matrix?.terms && !RULES[rule].learn;
  if (!(fromProducts && writeOuterProducts(context, network, matrix))) {
    writeMatrix(context, network, 'W', matrix);
  }
  if (!back) return;
  out.explain(words.weights.back);
  writeMatrix(context, network, 'V', back);
}

function writeFirstLayer(context: SolutionContext, network: Hamming): void {
  const { out, words, say, problem } = context;
  const matrix = workedWeights(network, problem.notation);
  const [gain, bias] = [network.conventions.gain, network.bias].map(say.number);
  out.explain(
    words.weights.hamming(gain),
    words.weights.bias(bias, network.conventions.bias === null),
  );
  if (matrix) writeMatrix(context, network, 'W', matrix);
}

/** The weights, and how they were found. */
export function writeWeights(context: SolutionContext, network: Network): void {
  context.out.section(context.titled(network, context.words.weights.title));
  if (isLinked(network)) writeLearned(context, network);
  else writeFirstLayer(context, network);
}
