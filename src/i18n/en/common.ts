import type { EngineFault } from '../../engine/index.ts';
import type { FaultWords, GeneralFault } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';
import { rules } from './rules.ts';

const { num, quote } = grammar('en');

const layers = { image: 'image', code: 'code' };

const faults: FaultWords<EngineFault | GeneralFault> = {
  'empty-memory': () => 'The memory is empty. Add a pair or choose a preset.',
  'too-many-pairs': (f) =>
    `A memory holds at most ${num(f.limit)} pairs; this would make ${num(f.count)}.`,
  'length-out-of-range': (f) =>
    `The ${layers[f.layer]} has ${num(f.length)} values; it must have from 1 to ${num(f.limit)}.`,
  'unequal-length': (f) =>
    `The ${layers[f.layer]} of pair ${f.pair} has ${f.length} values where the first has ${f.expected}.`,
  'value-not-bipolar': (f) =>
    `Value ${f.position} in the ${layers[f.layer]} of pair ${f.pair} is ${f.value}; only +1 and −1 can be stored.`,
  'wrong-probe-length': (f) =>
    `The input ${layers[f.layer]} has ${f.length} values where ${f.expected} are needed.`,
  'invalid-probe-value': (f) =>
    `Value ${f.position} of the input is ${f.value}; it must be +1, −1 or 0.`,
  'probe-needs-image': () => 'This network recalls from an image only.',
  'probe-needs-image-or-code': () => 'The BAM recalls from either an image or a code.',
  'option-out-of-range': (f) =>
    `${f.option} = ${f.value} is out of range: it must be from ${num(f.min, 3)} to ${num(f.max)}.`,
  'order-not-a-permutation': (f) =>
    `The order must name each of the neurons 1 to ${num(f.length)} once.`,
  'weights-missing': () => 'No weights have been given yet. Type or paste the matrix.',
  'weights-ragged': (f) =>
    `Row ${f.row} of the weights has a length of ${f.length}, but row 1 has a length of ${f.expected}.`,
  'weights-value': (f) =>
    `The weight in row ${f.row}, column ${f.column} is ${f.value}. It must be a number from −${num(f.limit)} to ${num(f.limit)}.`,
  'weights-too-large': (f) =>
    `The weight matrix is ${f.rows} × ${f.columns}. A typed one can be at most ${f.limit} × ${f.limit}.`,
  'weights-wrong-size': (f) =>
    `The weight matrix is ${f.rows} × ${f.columns}, but this network needs ${f.neededRows} × ${f.neededColumns}.`,
  'activations-count': (f) =>
    `MAXNET needs from 1 to ${num(f.limit)} activations, not ${num(f.count)}.`,
  'activation-value': (f) =>
    `Activation ${f.position} is ${f.value}. It must be a number from −${num(f.limit)} to ${num(f.limit)}.`,
  'unknown-option': (f) =>
    `${quote(f.value)} is not a known ${f.option}. The choices are ${f.choices}.`,
  'worker-crashed': () => 'The background calculation stopped unexpectedly. Your work is intact.',
  'not-loaded': () =>
    'A part of the app could not be loaded: there is no connection, or a new version is out. Your work and your files are fine. Reload the page when you are online.',
  unexpected: (f) => `Something went wrong (${f.message}). Your work is intact.`,
};

/** The field's terms, the shell, the shared controls and the engine's faults. */
export const commonWords = topic('common', {
  faults,
  networks: { bam: 'BAM', hamming: 'Hamming', hopfield: 'Hopfield' },
  rules,
  codings: { binary: 'Binary codes', 'one-hot': 'One-hot codes', orthogonal: 'Orthogonal codes' },
  fonts: { rounded: 'Rounded', block: 'Block' },
  verdicts: {
    stable: 'Stable state',
    stored: 'Stored pair',
    tie: 'Tie',
    inverse: 'Negative',
    partial: 'Partial match',
    spurious: 'Spurious state',
    undecided: 'Undecided',
    cycle: 'Cycle',
  },
  outcomes: {
    hit: 'Correct',
    'code-only': 'Code only',
    miss: 'Miss',
    neutral: 'Neither right nor wrong',
  },
  quote,
  pixel: (number: number) => `Pixel ${number}`,
  bit: (number: number) => `Bit ${number}`,
  unknown: 'unknown',
  damaged: 'damaged',
  views: { recall: 'Recall', robustness: 'Robustness', report: 'Lab report', data: 'Data' },
  shell: {
    views: 'Views',
    undo: 'Undo',
    redo: 'Redo',
    language: 'Language',
    noLanguage: (name: string) =>
      `The words for ${quote(name)} could not be loaded. Check the connection and reload the page.`,
    appearance: 'Language and theme',
    theme: 'Theme',
    themes: { light: 'Light', dark: 'Dark' },
    notLoaded:
      'This part of the app could not be loaded: there is no connection, or a new version is out. Your work is intact.',
    stillOffline:
      'There is still no connection. The rest of the app works, and your work is intact.',
    crashed: 'This part of the page could not be shown. Your work is intact.',
  },
  close: 'Close',
  cancel: 'Cancel',
  retry: 'Try again',
  working: 'Calculating…',
  loading: 'Loading…',
  cancelled: 'The calculation was stopped.',
  openInRecall: 'Open in the Recall view',
  wholeNumber: (min: number, max: number) =>
    `Enter a whole number from ${num(min)} to ${num(max)}.`,
  numberInRange: (min: number, max: number) =>
    `Enter a number from ${num(min, 4)} to ${num(max, 4)}.`,
  pager: {
    previous: 'Previous page',
    next: 'Next page',
    range: (first: number, last: number, total: number) =>
      `${num(first)}–${num(last)} of ${num(total)}`,
  },
  scale: (limit: number) =>
    `Colour scale: orange is −${num(limit)}, neutral is 0, blue is ${num(limit)}`,
  heatMap: {
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    role: 'heat map; the arrow keys choose a cell',
  },
  chart: {
    menu: 'Figure menu',
    showTable: 'Show as a table',
    showChart: 'Show as a chart',
    saveSvg: 'Save as SVG',
    saveCsv: 'Save as CSV',
  },
});
