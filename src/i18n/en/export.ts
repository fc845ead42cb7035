import type { Layout } from '../../formats/layout.ts';
import { topic } from '../topic.ts';

/** The export dialog, and the titles in what it writes. */
export const exportWords = topic('exporting', {
  subject: 'What',
  subjects: { patterns: 'Patterns', weights: 'Weights', traces: 'Traces' },
  about: {
    patterns:
      'Every stored pair: its label, image and code. Import reads all of it back, with the grid.',
    weights: 'The weights of every network that is shown.',
    traces: 'The input, and every shown network’s net inputs and states, step by step.',
  },
  format: 'Format',
  preview: 'The start of the file',
  copy: 'Copy',
  download: (name: string) => `Download ${name}`,
  copied: 'Copied.',
  copiedCells: 'Copied as cells, ready to paste into a spreadsheet.',
  notCopied: 'The browser did not allow copying. Download the file instead.',
  label: 'label',
  titles: {
    images: ({ grid: { rows, cols, depth }, order }: Layout) =>
      `Images, one a row: ${rows} x ${cols} cells, ${order === 'rows' ? 'row by row' : 'column by column'}${depth > 1 ? `, ${depth} bits a cell` : ''}`,
    codes: 'Codes, one a row',
    conventions: (list: string) => `Conventions. ${list}`,
    weights: 'weights',
    bias: 'bias',
    noMatrix: 'this rule has no weight matrix',
    needsImage: 'recalls from an image only',
    input: 'Input',
    net: 'net inputs, a row for each step',
    state: 'states, a row for each step',
    layers: { image: 'image', code: 'code' },
  },
  steps: {
    bam: (number: number) => `pass ${number}`,
    hamming: (number: number): string => (number === 0 ? 'scores' : `iteration ${number}`),
    hopfield: (number: number) => `sweep ${number}`,
  },
});
