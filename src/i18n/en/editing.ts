import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, quote } = grammar('en');

/** The memory and the input, as the opening screen shows them. */
export const editingWords = topic('editing', {
  presets: {
    lab: 'The lab’s variants',
    textbook: 'Textbook examples',
    exercises: {
      kosko: 'BAM: Kosko’s pairs, in 0 and 1',
      bothLayers: 'BAM: both layers given',
      heteroassociator: 'BAM: a one-pass heteroassociator',
      hagan: 'Hamming: Hagan’s orange and apple',
      saturating: 'Hamming: a saturating output',
      maxnet: 'Hamming: MAXNET alone',
      ucla: 'Hopfield: UCLA’s order of updates',
      external: 'Hopfield: external input',
      autoassociator: 'Hopfield: a one-pass autoassociator',
      givenMatrix: 'Hopfield: a given weight matrix',
    },
    label: 'Preset',
    again: 'Load this example again',
    example: 'Worked example: 1 2 3',
    variant: (number: number, digits: string) => `Variant ${number}: ${digits}`,
    digits: 'All ten digits',
    handwriting: 'Handwriting',
    letters: 'Letters A–Z, 7×5',
    pictures: 'Pictures, 16×16',
    own: 'Your own',
  },
  memory: {
    settings: 'Font, codes and grid',
    title: 'Memory',
    add: 'Add a pair',
    addImage: 'Add an image',
    settingsWithoutCodes: 'Font and grid',
    empty: 'No patterns are stored.',
    full: (limit: number) => `The memory is full: it holds at most ${limit} pairs.`,
    pair: (number: number) => `Pair ${number}`,
    imageOf: (number: number) => `Image of pair ${number}`,
    edit: (number: number) => `Edit pair ${number}`,
    startFrom: (number: number) => `Start from pair ${number}`,
    share: 'This pair’s term in the sum',
    staysAway: {
      image: 'The BAM does not recall this pair from its image. Why?',
      code: 'The BAM does not recall this pair from its code. Why?',
    },
    clash: {
      both: (a: number, b: number) =>
        `Pairs ${a} and ${b} are the same, so that pair counts twice in the weights.`,
      image: (a: number, b: number) =>
        `Pairs ${a} and ${b} have the same image and different codes: no network can tell them apart.`,
      code: (a: number, b: number) =>
        `Pairs ${a} and ${b} have the same code. That code names them both, and can bring back only one of their images.`,
    },
  },
  input: {
    more: 'More tools for the input',
    pad: 'Pad',
    title: 'Input',
    code: 'Code to recall from',
    clear: 'Clear',
    damage: 'Damage',
    store: 'Store',
    aboutStore: 'Store this drawing in the memory',
    drawByTouch: 'Draw with a finger',
    unused:
      'MAXNET starts from the activations typed in its panel, so it uses no input and no stored patterns.',
    caption: {
      own: { image: 'Your drawing', code: 'Your code' },
      ownVector: 'Your vector',
      sameAs: (label: string) => `The same as the stored ${quote(label)}`,
      blank: 'Blank: every pixel is −1, and the networks read that like any other image',
      allUnknown: 'Every value is unknown',
      from: (name: string, flips: number, unknown: number) =>
        `${name}, ${[flips > 0 && `${num(flips)} flipped`, unknown > 0 && `${num(unknown)} unknown`].filter(Boolean).join(', ') || 'undamaged'}`,
      notStored: '(not in the memory)',
    },
  },
});
