import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count } = grammar('en');

const numbers = (number: number) => count(number, 'number', 'numbers');

/** The editors for numbers that an exercise gives: a weight matrix, and MAXNET's activations. */
export const weightWords = topic('weights', {
  matrix: {
    label: 'Weight matrix W',
    meaning:
      'The number in row i and column j is the weight from neuron i to neuron j, so net = x·W. If your book writes net = W·x, press Transpose.',
    layers: 'Each row belongs to a neuron of the image, and each column to a neuron of the code.',
    notation: (side: number) =>
      `Type or paste up to ${side} × ${side} numbers, one row on each line. Fractions such as 2/3, and a factor such as 1/3 [ … ], are allowed.`,
    preview: (rows: number, columns: number) => `The matrix as read: ${rows} × ${columns}`,
    transpose: 'Transpose',
    use: 'Use these weights',
    useAlone: 'Use them without stored patterns',
    rowLength: (row: number, length: number, expected: number) =>
      `Row ${row} has ${numbers(length)}, but it needs ${num(expected)}.`,
    missingRow: (row: number, expected: number) =>
      `Row ${row} is missing: the matrix needs ${count(expected, 'row', 'rows')}.`,
    extraRow: (row: number, expected: number) =>
      `Row ${row} is one too many: the matrix needs ${count(expected, 'row', 'rows')}.`,
    tooLarge: (row: number, side: number) =>
      `Row ${row} goes past the limit: a typed matrix can be at most ${side} × ${side}.`,
    tooBig: (row: number, limit: number) => `Row ${row} has a number beyond ±${num(limit)}.`,
    square: 'A Hopfield matrix has as many rows as columns.',
    stored: (rows: number, columns: number) =>
      `The stored patterns need a matrix of ${rows} × ${columns}.`,
    removes: 'If you use the matrix without them, they are removed. Undo brings them back.',
  },
  activations: {
    label: 'Starting activations',
    meaning:
      'MAXNET starts from these numbers, one for each neuron, instead of the scores of the stored patterns.',
    use: 'Start from these',
    preview: 'The activations as read',
    useScores: 'Start from the scores',
    tooMany: (typed: number, limit: number) =>
      `You have typed ${numbers(typed)}, but the limit is ${num(limit)}.`,
    tooBig: (position: number, limit: number) => `Number ${position} is beyond ±${num(limit)}.`,
  },
  noNumbers: 'No numbers were found in this text.',
});
