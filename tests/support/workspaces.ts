import fc from 'fast-check';
import { seededRandom } from '../../src/engine/index.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { conventionsFor, vectorOf } from './arbitraries.ts';

/** What tests/fixtures/version-1 holds: every field in use, and none at its default. */
export const VERSION_1 = {
  grid: { rows: 2, cols: 3, depth: 2 },
  pairs: [
    { label: '=1+1', image: [1, 1, -1, -1, 1, -1, 1, -1, -1, -1, 1, 1], code: [1, -1, -1, 1, 1] },
    {
      label: 'Ї "<b>"',
      image: [-1, -1, 1, 1, 1, 1, -1, -1, 1, -1, 1, -1],
      code: [-1, 1, -1, 1, -1],
    },
  ],
  input: {
    side: 'code',
    image: [1, 0, -1, -1, 1, 1, 0, 0, -1, -1, 1, -1],
    code: [1, 0, -1, 1, -1],
    source: { kind: 'pattern', label: '7', image: [1, 1, -1, -1, 1, 1, -1, -1, 1, 1, 1, 1] },
  },
  settings: {
    font: 'block',
    coding: 'one-hot',
    bamRule: 'projection',
    networks: ['bam', 'hamming', 'hopfield'],
    hopfieldRule: 'exponential',
    conventions: { ...FIRST_WORKSPACE.settings.conventions, epsilon: 0.125, update: 'synchronous' },
    presetConventions: false,
    codeRows: 1,
    flips: 3,
    seed: 77,
  },
  lab: {
    declined: 4,
    bamLab: true,
    seed: 123456,
    flips: 1,
    lists: [{ variant: null, labels: ['=1+1', '7'] }],
    flipped: [{ label: '7', grid: { rows: 5, cols: 3, depth: 1 }, units: [2, 10], nth: 0 }],
    shapes: [{ label: '7', grid: { rows: 5, cols: 3, depth: 1 }, units: [0, 5, 7, 8, 9, 10, 11] }],
    cure: 'orthogonal',
    redrawn: [],
    classwork: null,
  },
  personal: {
    title: {
      ministry: 'Міністерство',
      university: 'Університет',
      department: 'Кафедра',
      number: '5',
      course: 'Нейронні мережі',
      topic: 'Асоціативна пам’ять',
      student: 'Ім’я студентки',
      group: 'Група 1',
      variant: '4',
      teacher: 'Ім’я викладачки',
      city: 'Місто',
      year: '2027',
    },
    genders: { student: 'feminine', teacher: 'feminine' },
    language: 'uk',
    margins: { top: 15, right: 12, bottom: 18, left: 30 },
    conclusions: { text: 'Перший абзац.\n\nДругий абзац.', language: 'uk', basis: 'a1b2' },
  },
  encoder: {
    picture: { rows: 1, cols: 2, byRows: true, blank: 0, ink: 16 },
    projection: {
      curves: [
        [
          [0, -1],
          [16, 1],
        ],
        [
          [0, 0],
          [4, 0.5],
          [16, 1],
        ],
      ],
      components: [
        [0.6, 0.8],
        [-0.8, 0.6],
      ],
    },
    cells: [0, 1, 0, 1, 0, 1].map((feature, c) => ({
      feature,
      cuts: [c / 4 - 1, c < 5 ? c / 4 : null],
    })),
  },
};

/** Random pairs, which no compression can shorten. */
export function randomWorkspace({ pairs = 256, side = 32, bits = 256, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const pair = (_, p) => ({
    label: `pair ${p}`,
    image: random.bipolar(side * side),
    code: random.bipolar(bits),
  });
  const stored = Array.from({ length: pairs }, pair);
  const { image, code } = stored[0];
  return {
    ...FIRST_WORKSPACE,
    grid: { rows: side, cols: side, depth: 1 },
    pairs: stored,
    input: { side: 'image', image, code, source: { kind: 'pair', index: 0 } },
  };
}

const upTo = (max) => fc.integer({ min: 1, max });

const label = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 30 }),
  // Half of an emoji is what a label cut at its limit can end in.
  fc.constantFrom('', '\ud83d', '"format": "other"', '0x1f', '\0\n\\', '__proto__'),
);

/** Each field of `usual` or of `other`, by chance. */
const mixOf = (usual, other) =>
  fc.record(
    Object.fromEntries(
      Object.keys(usual).map((key) => [key, fc.constantFrom(usual[key], other[key])]),
    ),
  );

export const workspaces = fc
  .tuple(upTo(9), upTo(9), upTo(3), upTo(11), fc.nat(6))
  .chain(([rows, cols, depth, bits, count]) => {
    const units = rows * cols * depth;
    const pair = fc.record({ label, image: vectorOf(units), code: vectorOf(bits) });
    const sources = [
      fc.constant(null),
      fc.record({ kind: fc.constant('pattern'), label, image: vectorOf(units, [-1, 0, 1]) }),
      ...(count > 0 ? [fc.record({ kind: fc.constant('pair'), index: fc.nat(count - 1) })] : []),
    ];
    const cell = (_, feature) => ({ feature, cuts: Array(depth).fill(feature / 3) });
    const cells = Array.from({ length: rows * cols }, cell);
    return fc.record({
      grid: fc.constant({ rows, cols, depth }),
      pairs: fc.array(pair, { minLength: count, maxLength: count }),
      input: fc.record({
        side: fc.constantFrom('image', 'code'),
        image: vectorOf(units, [-1, 0, 1]),
        code: vectorOf(bits, [-1, 0, 1]),
        source: fc.oneof(...sources),
      }),
      settings: fc
        .tuple(
          mixOf(FIRST_WORKSPACE.settings, VERSION_1.settings),
          conventionsFor(units),
          fc.constantFrom('columns', 'rows'),
        )
        .map(([settings, conventions, numbering]) => ({
          ...settings,
          conventions: { ...settings.conventions, ...conventions, numbering },
        })),
      lab: mixOf(FIRST_WORKSPACE.lab, VERSION_1.lab),
      personal: mixOf(FIRST_WORKSPACE.personal, VERSION_1.personal),
      encoder: fc.constantFrom(null, { picture: null, projection: null, cells }),
    });
  });
