import { LIMITS, type GivenWeights } from '../../../engine/index.ts';
import { usual } from '../../../formats/text/block.ts';
import type { weightWords } from '../../../i18n/en/weights.ts';

type Words = ReturnType<typeof weightWords>['matrix'];

/** Names the first row that keeps a matrix from having this size. */
export function sizeProblem(matrix: GivenWeights, rows: number, columns: number, words: Words) {
  const odd = matrix.findIndex(({ length }) => length !== columns);
  if (odd >= 0) return words.rowLength(odd + 1, matrix[odd].length, columns);
  if (matrix.length < rows) return words.missingRow(matrix.length + 1, rows);
  return matrix.length > rows ? words.extraRow(rows + 1, rows) : undefined;
}

/** Names the row that keeps a matrix from being any network's weights. */
export function matrixProblem(matrix: GivenWeights, isSquare: boolean, words: Words) {
  const { givenSide: side, givenValue: limit } = LIMITS;
  const tooLong = matrix.findIndex(({ length }, r) => length > side || r >= side);
  if (tooLong >= 0) return words.tooLarge(tooLong + 1, side);
  const tooBig = matrix.findIndex((row) => row.some((value) => !(Math.abs(value) <= limit)));
  if (tooBig >= 0) return words.tooBig(tooBig + 1, limit);

  const lengths = matrix.map(({ length }) => length);
  const columns = isSquare && lengths.includes(matrix.length) ? matrix.length : usual(lengths);
  const ragged = sizeProblem(matrix, matrix.length, columns, words);
  if (ragged || !isSquare || matrix.length === columns) return ragged;
  return `${sizeProblem(matrix, columns, columns, words)} ${words.square}`;
}
