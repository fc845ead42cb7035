import { VERSION_1 } from './workspaces.ts';

const CONVENTIONS = {
  states: 'binary',
  threshold: 0.5,
  atThreshold: 'high',
  scale: 'pairs',
  base: 2,
  update: 'random',
  seed: 9,
  order: null,
  diagonal: true,
  external: true,
  gain: 1,
  bias: 3,
  clip: 20,
  epsilon: 0.3,
  stop: 'unchanged',
  numbering: 'rows',
};

export const ASSIGNMENT = {
  title: 'Літери',
  aim: 'Мета',
  grid: { rows: 3, cols: 3, depth: 1 },
  conventions: CONVENTIONS,
  comparisons: ['hopfield'],
  coding: 'own',
  glyphs: [
    { label: 'Т', picture: ['###', '.#.', '.#.'], code: '10' },
    { label: 'Г', picture: ['###', '#..', '#..'], code: '01' },
    { label: 'О', picture: ['###', '#.#', '###'], code: '11' },
  ],
  variants: [
    { store: ['Т', 'Г'], distort: ['Т', 'О'] },
    { store: ['О', 'Т'], distort: ['О'] },
  ],
  flips: 2,
  seed: 4242,
  exercise: ['weights', 'distorted'],
};

const { pairs, input, settings, lab, personal, encoder } = VERSION_1;

/** What tests/fixtures/version-2 holds: version 1's workspace, with every newer field in use. */
export const VERSION_2 = {
  ...VERSION_1,
  pairs: [{ ...pairs[0], drawn: true }, pairs[1]],
  input: { ...input, side: 'image', withCode: true, drawn: { image: input.image } },
  settings: {
    ...settings,
    hopfieldRule: 'storkey',
    conventions: { ...CONVENTIONS, order: [11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
    presetConventions: true,
    codeRows: 5,
  },
  lab: {
    ...lab,
    flipped: [{ ...lab.flipped[0], original: [0, 5, 7] }],
    redrawn: [{ ...lab.shapes[0], variant: 4 }],
    working: { weights: '1 -1', net: '3 3 3', state: '+ - +', part: 'net', test: 2, pass: 1 },
    classwork: {
      assignment: ASSIGNMENT,
      number: 7,
      onScreen: false,
      answers: { weights: { typed: ['1', '', '0,5'], checked: ['1', '2', ''], attempts: 2 } },
      finished: true,
    },
  },
  personal: { ...personal, withoutComparison: true },
  encoder: {
    ...encoder,
    picture: { ...encoder.picture, normalised: false },
    projection: {
      ...encoder.projection,
      kernel: {
        gamma: 0.25,
        features: [0, 1],
        landmarks: [
          [0, 1],
          [0.5, -1],
        ],
      },
    },
  },
};
