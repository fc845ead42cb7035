import type { PictureFault } from '../../formats/pictures/shades.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, quote } = grammar('en');

const faults: FaultWords<PictureFault> = {
  'picture-unreadable': () =>
    'This picture is damaged, or in a format that this browser cannot open. Save it as PNG or JPEG.',
  'picture-too-large': (f) =>
    `This picture has ${num(f.width)} × ${num(f.height)} pixels; the limit is ${f.megapixels} megapixels. Crop or reduce it first.`,
  'no-ink': () => 'This picture is blank.',
  'pbm-value': (f) => `This PBM holds ${quote(f.value)}, where only 0 and 1 can stand.`,
  'pbm-count': (f) =>
    `This PBM has ${num(f.count)} pixels where its header promises ${num(f.expected)}.`,
};

/** The import dialog. */
export const importWords = topic('importing', {
  faults,
  text: 'Paste or type patterns',
  choose: 'Choose files',
  formats: 'Or drop them here: scripts, JSON, CSV, Excel sheets, text art, photos and scans.',
  files: (number: number) => count(number, 'file', 'files'),
  startAgain: 'Start again',
  reading: 'Reading…',
  empty: 'A preview appears here. Nothing changes until you choose where the patterns go.',
  rows: 'Rows',
  cols: 'Columns',
  guessSize: 'Auto',
  ways: {
    label: 'Ways to read it',
    orders: { columns: 'by columns', rows: 'by rows' },
    count: (number: number) => count(number, 'pattern', 'patterns'),
    inColumns: 'one in each column',
    codes: { with: 'with codes', without: 'no codes' },
  },
  ink: 'Ink is',
  inks: { usual: '1 or dark', inverted: '−1, 0 or light' },
  crop: {
    toInk: 'Crop to the ink',
    frame: 'Crop: drag the frame or its edges. Arrow keys move it, and resize it with Shift.',
    reset: 'Find the shape automatically',
  },
  threshold: 'Threshold',
  remarks: 'Remarks',
  place: (line: number, name?: string) => (name ? `${name} (line ${line})` : `line ${line}`),
  passedOver: (places: string) =>
    `Left out, because they do not look like these patterns: ${places}.`,
  found: (number: number, coded: number, tests: number) =>
    `${count(number, 'pattern', 'patterns')} found${coded > 0 ? `, with ${count(coded, 'code', 'codes')}` : ''}${tests > 0 ? `: ${count(tests, 'is a test input', 'are test inputs')}` : ''}`,
  code: (bits: string) => `Code ${bits}`,
  recoded: (bits: number) =>
    `The memory’s codes have ${count(bits, 'bit', 'bits')}, so patterns that you add to it get new codes.`,
  patterns: 'Patterns',
  label: (number: number) => `Label of pattern ${number}`,
  toInput: 'Use as the input',
  add: 'Add to the memory',
  replace: 'Replace the memory',
  replaceOn: (size: string) => `Replace the memory, on ${size}`,
  resampled: (size: string) =>
    `The memory’s grid is ${size}. Unless you replace the memory, these patterns are redrawn on that grid.`,
  otherSize: (size: string, memory: string) =>
    `This text has patterns of ${size}, and the memory’s are ${memory}. A vector cannot be redrawn at another size. Correct the text, or replace the memory.`,
  oddSize: (label: string, size: string, others: string) =>
    `${quote(label)} is ${size}, and the other patterns are ${others}. Correct it, or leave it out.`,
  notPictures:
    'This memory was made from rows of data that are not pictures, so these patterns can only replace it.',
  unknownCode: (label: string) =>
    `The code of ${quote(label)} has an unknown bit (a 0 among −1s, or a ?), so this pair cannot be stored. Write every bit as 1 or −1.`,
  added: (number: number) => `${count(number, 'pattern', 'patterns')} added to the memory.`,
  sheet: 'Sheet',
  notFollowed: (count: number, lines: string, patterns: number, labels: string) =>
    `Import does not run the code on ${count > 1 ? 'lines' : 'line'} ${lines}, so ${patterns > 1 ? 'these patterns are' : 'this pattern is'} shown as written: ${labels}. If the code changes a pattern, paste the result instead.`,
  seeLine: (line: number) => `See line ${line}`,
  use: (label: string) => `Use of ${quote(label)}`,
  uses: { store: 'Store', test: 'Test input', skip: 'Leave out' },
  toTests: 'Add as test inputs',
  renamed: (label: string, numbered: string) =>
    `The memory already has ${quote(label)}. If you add these patterns, such labels get a number: ${quote(numbered)}.`,
  unknown:
    'A 0 among −1s, or a ?, is an unknown pixel. A pattern that has one can be an input, but cannot be stored.',
  tooFewCodes:
    'These codes are too short to give every stored pattern its own. Write a code for each pattern, or store fewer.',
  testRoom: (room: number, limit: number) =>
    `A worked solution can have ${limit} test inputs, and the current one has room for ${room} more. Leave some out.`,
  addedTests: (number: number) => `${count(number, 'test input', 'test inputs')} added.`,
  openSolution: 'Open the worked solution',
  setConventions:
    'If the problem gives ε, a threshold or an order of updates, set it under Conventions.',
  offers: {
    binary: 'Show states as 0 and 1, as this text writes them',
    bipolar: 'Show states as −1 and +1, as this text writes them',
    rows: 'Number the pixels by rows, as this text does',
    columns: 'Number the pixels by columns, as this text does',
    learn:
      'Find the weights from these patterns by Hebb’s rule, instead of the weights that were typed',
  },
  given: {
    weights: (rows: number, columns: number) => `A weight matrix of ${rows} × ${columns} was found`,
    activations: 'Activations for MAXNET were found',
    meaning: 'Row i and column j hold the weight from neuron i to neuron j, so net = x·W.',
    replaces: 'This problem replaces the current memory.',
    misfit: (label: string, length: number, expected: number) =>
      `${quote(label)} has ${count(length, 'value', 'values')}, but this matrix needs ${num(expected)}. Correct the vector, or leave it out.`,
    toHopfield: 'Open as a Hopfield network',
    toBam: 'Open as a BAM',
    toMaxnet: 'Start MAXNET from these',
  },
  steps: {
    cropped: 'Cropped',
    fitted: 'Fitted',
    result: 'Threshold',
  },
});
