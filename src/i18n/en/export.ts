import type { PatternLayout } from '../../formats/layout.ts';
import { topic } from '../topic.ts';

/** The export dialog, and the titles in what it writes. */
export const exportWords = topic('exporting', {
  subject: 'What to export',
  subjects: { patterns: 'Patterns', weights: 'Weights', traces: 'Traces' },
  about: {
    patterns: (withCodes: boolean) =>
      `Every stored ${withCodes ? 'pair: its label, image and code' : 'pattern, with its label'}. Import can read this file back, with the size of the grid.`,
    weights: (): string => 'The weights of every network that is shown.',
    traces: (): string =>
      'The input, and the net inputs and states of every shown network, step by step.',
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
    images: ({ grid: { rows, cols, depth }, order }: PatternLayout) =>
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
    pass: (number: number) => `pass ${number}`,
    sweep: (number: number) => `sweep ${number}`,
    iteration: (number: number) => `iteration ${number}`,
    scores: (): string => 'scores',
    activations: (): string => 'activations',
  },
});
