import type { ReadingFault } from '../../formats/text/block.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form } = grammar('en');

const needed = (number: number) => `where ${number} ${form(number, 'is', 'are')} needed`;
const some = (number: number, noun: string) => `${number} ${form(number, noun, `${noun}s`)}`;

const faults: FaultWords<ReadingFault> = {
  'no-pattern': () =>
    'In this text no pattern was found. Write a pattern as rows of 1 and −1, of 1 and 0, or of marks such as # for ink and a dot for paper.',
  'several-factors': () =>
    'The text has several factors. Multiply them out, or keep one for all the numbers.',
  'not-a-state': (f) => `A neuron cannot be ${f.value}. Type 1, −1, 0, or ? for unknown.`,
  'matrix-too-long': (f) =>
    `The text is too long for a matrix: the limit is ${num(f.characters)} characters.`,
  'bad-entry': (f) =>
    f.value
      ? `Row ${f.row} has ${f.value}, which is not a number.`
      : `Row ${f.row} has an empty cell.`,
  'text-too-long': (f) =>
    `The text is longer than any memory needs: the limit is ${num(f.characters)} characters and ${num(f.lines)} lines.`,
  'too-many-patterns': (f) =>
    `By line ${f.line} there are more than ${count(f.limit, 'pattern', 'patterns')}, which is all that a memory holds.`,
  'unclosed-bracket': (f) => `The bracket on line ${f.line} is never closed. Is the text cut off?`,
  'not-a-number': (f) => `The entry ${f.value} on line ${f.line} is not a number.`,
  'not-a-pixel': (f) =>
    `The entry ${f.value} on line ${f.line} is not a pixel value. Use +1 and −1, 1 and 0, or one mark for ink and one for paper.`,
  'code-not-run': (f) =>
    `The values on line ${f.line} are inside code that Import does not run, so the pattern is shown as written. If the code changes it, paste the result instead.`,
  'code-in-numbers': (f) =>
    `The code on line ${f.line} may change these numbers, and it is not run here. Paste the numbers that it gives.`,
  'code-left-out': (f) =>
    `The code on line ${f.line} was left out: it has no pattern, or its length differs from the other codes.`,
  padded: (f) =>
    `The drawing from line ${f.line} is ${f.found}. Blank pixels were added to make it ${f.expected}, so check its position.`,
  'near-length': (f) =>
    `The vector on line ${f.line} has ${some(f.count, 'value')}, and the stored patterns have ${f.expected}. If it is meant for this memory, check its length.`,
  'drawing-too-large': (f) =>
    `The drawing from line ${f.line} is ${f.found}, which is too large: the limit is ${f.side} × ${f.side}. If it really holds several patterns, set Rows and Columns to the size of one.`,
  'mat-file': (f) =>
    `“${f.name}” is a binary MATLAB file, which Import cannot read. Load it in MATLAB or Octave, run csvwrite('patterns.csv', X) with the name of your variable in place of X, and import patterns.csv.`,
  'missing-value': (f) => `A value is missing on line ${f.line}.`,
  'mixed-values': (f) =>
    `There is a 0 on line ${f.line} among values of −1. Write paper as either −1 or 0; only the input can have unknown pixels.`,
  'not-applied': (f) =>
    `Import does not run the code on line ${f.line}, so the pattern is shown as written, without any change that this line makes.`,
  'not-a-pattern': (f) =>
    `The values from line ${f.line} do not make a pattern of up to 32 × 32. If they hold several patterns, set Rows and Columns to the size of one.`,
  'value-count': (f) =>
    `The text on line ${f.line} has ${some(f.count, 'value')} ${needed(f.expected)}.`,
  'pixel-count': (f) =>
    `The drawing on line ${f.line} has ${some(f.count, 'pixel')} ${needed(f.expected)}.`,
  'row-count': (f) =>
    `The pattern from line ${f.line} has ${some(f.count, 'row')} ${needed(f.expected)}.`,
  'wrong-shape': (f) =>
    `The pattern from line ${f.line} is ${f.found} where ${f.expected} is needed.`,
};

/** What can be wrong with typed or pasted numbers and patterns. */
export const readingWords = topic('reading', {
  faults,
  vector: {
    label: 'The input as a vector',
    needs: (length: number, typed: number, binary: boolean) =>
      `Type ${count(length, 'value', 'values')}, each ${binary ? '1, 0' : '1, −1'} or ? for unknown. You have typed ${num(typed)}.`,
    whichZero: 'Choose what 0 means here.',
    notEntered: 'Until then, the results are for the previous input.',
  },
  zero: { label: 'What 0 means', meanings: { off: '0 is off (−1)', unknown: '0 is unknown' } },
});
