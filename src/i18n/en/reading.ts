import type { ReadingFault } from '../../formats/text/block.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form } = grammar('en');

const needed = (number: number) => `where ${number} ${form(number, 'is', 'are')} needed`;
const some = (number: number, noun: string) => `${number} ${form(number, noun, `${noun}s`)}`;

const faults: FaultWords<ReadingFault> = {
  'no-pattern': () =>
    'In this text no pattern was found. Patterns are rows of ±1, of 0 and 1, or of marks such as # and a dot.',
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
    `The array on line ${f.line} is changed by ${f.value}, and code is not run here. Paste the values that it gives.`,
  'missing-value': (f) => `A value is missing on line ${f.line}.`,
  'mixed-values': (f) =>
    `There is a 0 on line ${f.line} among values of −1. Write paper as either −1 or 0; only the input can have unknown pixels.`,
  'not-applied': (f) =>
    `Line ${f.line} changes a pattern by code, which is not run here. The pattern is shown without that change.`,
  'not-a-pattern': (f) => `What stands on line ${f.line} is no pattern on a grid of up to 32 × 32.`,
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
