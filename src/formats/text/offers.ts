import { LIMITS, sameGrid, unitCount } from '../../engine/index.ts';
import type { Cut } from './list/cuts.ts';
import type { Plan } from './list/index.ts';
import { isPixel } from './marks.ts';

type Ranked = Plan & { readonly score: number };

/** A reading of laid-out pictures is an alternative only within so many bits of the best. */
const DOUBT = 10;

const blocksIn = ({ patterns, codes }: Plan) =>
  new Set([...patterns, ...codes.values()].map(({ cut }) => cut.block));

const isCut = ({ patterns }: Plan, way: Cut['way']) => patterns.every(({ cut }) => cut.way === way);
const isPlain = (plan: Plan) => plan.grid.rows === 1 && isCut(plan, 'rows');
const isPaired = ({ codes }: Plan) => codes.size > 0;
const isWhole = (plan: Plan) =>
  isCut(plan, 'pictures') && plan.patterns.every(({ cut }) => cut.pieces.length === 1);

/** The readings that a text cannot rule out, however unlikely they look: each is offered. */
function otherKinds(best: Ranked, ranked: readonly Ranked[]): Ranked[] {
  const blocks = blocksIn(best);
  const same = ranked.filter((plan) => {
    const own = blocksIn(plan);
    return own.size === blocks.size && [...own].every((block) => blocks.has(block));
  });
  const inNumbers = best.patterns.every(({ cut }) => !cut.loose && isPixel(cut.rows[0].cells[0]));
  const isOneTable = blocks.size === 1 && !best.patterns[0].cut.block.wrapped;
  const mayBePlain = (plan: Plan) =>
    isPlain(plan) && (isOneTable || isCut(best, 'rows') || (isPaired(plan) && blocks.size <= 3));
  const mayBeWhole = (plan: Plan) => isWhole(plan) && plan.grid.rows > 2;
  const isInColumns = (plan: Plan) => plan.grid.rows === 1 && isCut(plan, 'columns');
  const isTall = best.grid.rows > 2.5 * best.grid.cols;
  const kinds = [
    // One picture, a stack of pictures, or a list of vectors.
    (inNumbers || isCut(best, 'pictures')) && same.find(mayBeWhole),
    isTall && same.find((plan) => isCut(plan, 'pictures') && !isWhole(plan)),
    inNumbers && same.find(mayBePlain),
    // Pairs, or separate patterns.
    same.find(
      (plan) =>
        isPaired(plan) !== isPaired(best) &&
        sameGrid(plan.grid, best.grid) &&
        !plan.patterns[0].cut.codes,
    ),
    // A pattern in each column, as MATLAB's own networks take them.
    inNumbers && isOneTable && best.patterns[0].cut.block.bracketed && same.find(isInColumns),
  ];
  return kinds.filter((plan) => plan !== false && plan !== undefined);
}

/** The plans that are worth showing: the best, each other kind of reading, and those that come close. */
export function offered(all: readonly Ranked[]): { sure: Ranked[]; close: Ranked[] } {
  const ranked = all.filter(({ patterns }) => patterns.length <= LIMITS.pairs);
  const [best] = ranked;
  const isFlat = best.order !== undefined || best.grid.rows === 1;
  const close = ranked.filter(({ grid, score, patterns }) => {
    const sameShape = unitCount(grid) === unitCount(best.grid) && grid.rows === best.grid.rows;
    const isAlike = patterns.length === best.patterns.length && (isFlat || sameShape);
    return grid.cols > 1 && (isAlike || score > best.score - DOUBT);
  });
  return { sure: [best, ...otherKinds(best, ranked)], close };
}
