import type { NetworkKind } from '../../engine/index.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, list, quote } = grammar('en');

const owners = { bam: 'the BAM', hamming: 'Hamming', hopfield: 'Hopfield' };

/** The input's and the memory's tools, which open on request. */
export const toolWords = topic('tools', {
  font: 'Font',
  codes: {
    shape: 'Show a code as',
    asRow: 'A row',
    asPicture: (rows: number, cols: number) => `A picture, ${rows}×${cols}`,
    coding: 'Kind of code',
    width: 'Code width',
    bits: (bits: number) => count(bits, 'bit', 'bits'),
    own: 'These codes are your own. A new width keeps their bits, and adds or drops bits at the left.',
    replacesOwn: 'Another kind of code will replace the codes that are set now.',
    merges: (a: number, b: number, bits: number) =>
      `With ${count(bits, 'bit', 'bits')}, pairs ${a} and ${b} will have the same code.`,
    confirm: 'Change the codes',
    reassign: 'Assign new codes',
    about: {
      binary: 'A digit’s code is its value in binary, as in the lab.',
      'one-hot': 'Each label has a bit of its own.',
      orthogonal:
        'Any two codes agree in exactly half of their bits, so they do not disturb each other.',
    },
  },
  size: {
    label: 'Grid size',
    rows: 'Rows',
    cols: 'Columns',
    about: (side: number) =>
      `Up to ${side}×${side}. The images are stretched to the new size. Undo brings the old ones back.`,
    apply: (rows: number, cols: number) => `Resize to ${rows}×${cols}`,
  },
  removeAll: 'Remove all from the memory',
  random: {
    open: 'Random patterns…',
    title: 'Random patterns',
    count: 'Patterns',
    ink: 'Ink, %',
    about:
      'Each pixel is ink with this probability, and the same seed always gives the same patterns. They replace the memory; Undo brings it back.',
    apply: 'Fill the memory',
  },
  fragile: {
    show: 'Show decisive flips',
    key: 'Flipping any one marked pixel changes that network’s answer.',
    letters: { bam: 'B', hamming: 'H', hopfield: 'F' },
    changes: (kinds: readonly NetworkKind[]) =>
      `a flip changes the answer of ${list(kinds.map((kind) => owners[kind]))}`,
  },
  store: {
    submit: 'Store in the memory',
    unknown: 'This drawing has unknown pixels. Make each of them ink or blank, and then store it.',
    sameLabel: (label: string) =>
      `The memory already has ${quote(label)}. The drawing will be one more image with that code.`,
  },
  editor: {
    label: 'Label',
    layers: { image: 'Image', code: 'Code' },
    toInput: 'Make it the input',
    codeOf: (number: number) => `Code of pair ${number}`,
    labelOf: (number: number) => `Label of pair ${number}`,
    duplicate: (number: number) => `Duplicate pair ${number}`,
    remove: (number: number) => `Remove pair ${number}`,
    tested: 'Test the BAM from its',
    sides: { image: 'image', code: 'code' },
    comesBack: {
      image: 'The BAM recalls this pair from its image',
      code: 'The BAM recalls this pair from its code',
    },
  },
  input: {
    unknownBrush: 'Mark pixels as unknown',
    side: 'Recall from',
    sides: { image: 'Image', code: 'Code', both: 'Both' },
    invert: 'Invert',
    restore: 'Restore',
    flips: 'Flips',
    percent: 'or %',
    seed: 'Seed',
    applyDamage: 'Flip with this seed',
    aboutDamage:
      'Damage starts from the input as you last drew or chose it. The seed is a number that fixes the random choice: the same seed flips the same places.',
    startFrom: 'Start from a digit',
    stored: 'In the memory',
    notStored: 'Not in the memory',
  },
});
