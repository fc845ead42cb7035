import { ASSIGNMENT, VERSION_2 } from './version-2.ts';

const { pairs, input, settings, lab } = VERSION_2;

/** What tests/fixtures/version-3 holds: version 2's workspace, with every newer field in use. */
export const VERSION_3 = {
  ...VERSION_2,
  input: {
    ...input,
    source: { kind: 'drawing', image: pairs[0].image },
    drawn: { image: pairs[0].image, code: pairs[1].code },
  },
  settings: {
    ...settings,
    networks: ['hamming', 'hopfield'],
    ownNetworks: ['bam'],
    bamRule: 'hebb01',
    hopfieldRule: 'given',
    weights: {
      bam: { rows: [[1], [-2], [0.25]], numbering: 'columns' },
      hopfield: {
        rows: [
          [0, -1.5],
          [2, 0],
        ],
        numbering: 'rows',
      },
    },
    activations: [0.2, 0.4, -1],
  },
  lab: {
    ...lab,
    tests: [
      { label: 'x′', side: 'image', probe: pairs[0].image.with(0, 0), original: pairs[0].image },
      { label: '', side: 'image', probe: pairs[1].image, startCode: pairs[0].code },
      { label: 'y', side: 'code', probe: pairs[1].code },
    ],
    working: { ...lab.working, network: 'hopfield' },
  },
};

export const LECTURER_COPY = {
  id: '1799094000000:123456',
  draft: { ...ASSIGNMENT, aim: 'Чернетка' },
  handedOut: [
    { assignment: ASSIGNMENT, time: null },
    { assignment: { ...ASSIGNMENT, flips: 1 }, time: 1799094060000 },
  ],
  students: 12,
  time: 1799094120000,
};
