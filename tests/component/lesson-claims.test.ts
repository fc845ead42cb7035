import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flipped, hopfield, range } from '../../src/engine/index.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { lessonWords } from '../../src/i18n/lessons/index.ts';
import { patternsOf } from '../../src/views/lessons/heart.ts';
import { LAST_STOP, LESSONS, PATH, stepsOf } from '../../src/views/lessons/path.ts';
import { hammingAgainstHopfield } from '../../src/views/lessons/scripts/hamming-against-hopfield.tsx';
import { paintInput } from '../../src/workspace/edits/input.ts';
import { paintedAs } from '../support/paint.ts';
import { paintPair } from '../../src/workspace/edits/memory.ts';
import { dot, hebb, transposed } from '../support/by-hand.ts';

const same = (state) => state;
const stopsAt = ({ start, stops }, edit = same, language = 'en') =>
  stops({ state: edit(start), change() {}, words: lessonWords(language) });
const textOf = ({ title, detail }) => `${title} ${detail}`.replaceAll('\u00a0', ' ');

/** What a step says at its last stop or its `nth`, and the right answers to its question. */
function said(lesson, number, edit = same, nth = -1) {
  const stop = stopsAt(PATH[stepsOf(lesson)[number - 1]].step, edit).at(nth);
  const { options, right } = stop.question ?? {};
  return {
    text: textOf(stop),
    right: right?.map((at) => options[at]),
    task: stop.task,
    figure: stop.figure.props,
  };
}

const onWorkspace = (edit) => (state) =>
  state.workspace ? { ...state, workspace: edit(state.workspace) } : edit(state);
const showing = (image) => onWorkspace(paintedAs(image));
const setting = (values) => (state) => ({ ...state, ...values });

// The digits and their codes, column by column.
const signs = (text) => Array.from(text.replaceAll(' ', ''), (sign) => (sign === '#' ? 1 : -1));
const S = ['.#..# ##### ....#', '#..## #.#.# .#..#', '#...# #.#.# .#.#.'].map(signs);
const T = ['..#', '.#.', '.##'].map(signs);
const W = hebb(S, T);
const minus = (value) => String(value).replace('-', '−');
const distances = (x) => S.map((s) => (15 - dot(s, x)) / 2);
const nearest = (x) =>
  range(3)
    .filter((p) => distances(x)[p] === Math.min(...distances(x)))
    .map((p) => `“${p + 1}”`);
const forward = (x) => transposed(W).map((column) => dot(column, x));
const back = (y) => W.map((row) => dot(row, y));

const images = fc.array(fc.constantFrom(-1, 1), { minLength: 15, maxLength: 15 });
const forImages = (check) => fc.assert(fc.property(images, check), { seed: 12, numRuns: 60 });

test('ten lessons of five to eight steps, each with something to do, something to predict and a recap', () => {
  expect(LESSONS).toHaveLength(10);
  for (const lesson of LESSONS) {
    const stops = stepsOf(lesson).flatMap((at) => stopsAt(PATH[at].step));
    expect(stepsOf(lesson).length, lesson).toBeGreaterThanOrEqual(5);
    expect(stepsOf(lesson).length, lesson).toBeLessThanOrEqual(8);
    for (const language of LANGUAGES) {
      const [recap] = stopsAt(PATH[stepsOf(lesson).at(-1)].step, same, language);
      expect(recap.detail.split('\n'), lesson).toHaveLength(2);
    }
    expect(
      stops.some(({ task, control }) => task ?? control),
      lesson,
    ).toBe(true);
    expect(
      stops.some(({ question }) => question?.right === null),
      lesson,
    ).toBe(true);
  }
});

test.each([
  [/\bweight/i, 'neurons'],
  [/\bcode\b/i, 'storing'],
  [/\bHebb/, 'storing'],
  [/\bBAM\b|\bpass\b/i, 'repair'],
  [/energy|basin|valley|its negative/i, 'energy'],
  [/crosstalk|overlap|spurious|orthogonal/i, 'crosstalk'],
  [/Hamming|\bbias|\bscore/i, 'hamming'],
  [/MAXNET|ε|iteration/, 'maxnet'],
  [/Hopfield|sweep|cycle/i, 'hopfield'],
  [/softmax|query|β|exponential/i, 'attention'],
])('%s is first spoken of in the lesson on %s', (term, lesson) => {
  const speaks = ({ step }) =>
    stopsAt(step).some((stop) => term.test(`${textOf(stop)} ${stop.task}`));
  expect(PATH.find(speaks).lesson).toBe(lesson);
});

test('a lesson opens the Recall view on the networks that it is about', () => {
  const networksOf = (lesson) => [
    ...new Set(
      stepsOf(lesson)
        .flatMap((at) => stopsAt(PATH[at].step))
        .flatMap(({ opens }) => opens?.settings.networks.join('+') ?? []),
    ),
  ];
  expect(Object.fromEntries(LESSONS.map((lesson) => [lesson, networksOf(lesson)]))).toEqual({
    neurons: [],
    storing: ['bam'],
    repair: ['bam'],
    energy: ['bam'],
    crosstalk: ['bam'],
    hamming: ['hamming', 'bam+hamming'],
    maxnet: ['hamming'],
    hopfield: ['hopfield'],
    capacity: ['hopfield', 'hamming+hopfield'],
    attention: ['bam', 'hopfield'],
  });
});

test('whatever the learner does, every step has whole sentences and a right answer, in every language', () => {
  const changes = fc.record({
    image: images,
    redrawn: fc.boolean(),
    starts: fc.array(fc.constantFrom(0, 0.2, 0.5, 0.51, 1), { minLength: 4, maxLength: 4 }),
    epsilon: fc.constantFrom(0.01, 0.2, 1),
    count: fc.integer({ min: 1, max: 40 }),
    beta: fc.constantFrom(0, 0.3, 2),
    noise: fc.constantFrom(0.05, 0.5, 0.95),
    language: fc.constantFrom(...LANGUAGES),
  });
  fc.assert(
    fc.property(changes, ({ image, redrawn, language, ...values }) => {
      for (const { lesson, step } of PATH) {
        const draw = (setup) =>
          lesson === 'storing'
            ? paintPair(0, 'image', range(15), redrawn ? 1 : -1)(setup)
            : paintedAs([...image, 1].slice(0, setup.input[setup.input.side].length))(setup);
        const edit = (start) => {
          const own = Object.entries(values).filter(([name]) => name in (start ?? {}));
          const state = own.length > 0 ? { ...start, ...Object.fromEntries(own) } : start;
          // The comparison's slider starts at two images.
          if (hammingAgainstHopfield.includes(step)) state.count = Math.max(2, state.count);
          return state?.workspace || state?.input ? onWorkspace(draw)(state) : state;
        };
        const stops = stopsAt(step, edit, language);
        expect(stops.length).toBeLessThanOrEqual(LAST_STOP + 1);
        for (const stop of stops) {
          expect(textOf(stop)).not.toMatch(/undefined|NaN|null|Infinity|∞|“”|«»| {2}|-\d/);
          expect(stop.question?.right, textOf(stop)).not.toEqual([]);
        }
      }
    }),
    { seed: 12, numRuns: 30 },
  );
});

describe('each lesson’s claims follow its state', () => {
  test('1. a neuron follows its sum', () => {
    expect(said('neurons', 4)).toMatchObject({
      right: ['No'],
      text: expect.stringContaining('+1 − 3 + 1 = −1'),
    });
    expect(said('neurons', 4, setting({ signals: [1, -1, -1] }))).toMatchObject({
      right: ['Yes'],
      text: expect.stringContaining('+1 + 3 − 1 = +3'),
    });
    expect(said('neurons', 5, setting({ weights: [1, -2, 1] })).text).toContain('stays as it was');
    forImages((x) => {
      expect(said('neurons', 2, showing(x)).text).toContain(
        `${x.filter((pixel) => pixel > 0).length} of the 15`,
      );
      expect(said('neurons', 6, showing(x)).figure.summary).toContain(
        `= ${minus(dot(x, S[2]))}, so it is ${dot(x, S[2]) > 0 ? 'on' : 'off'}`,
      );
    });
  });

  test('2. the weights are Hebb’s, also for a redrawn digit', () => {
    expect(said('storing', 4).right).toEqual([minus(W[3][2])]);
    expect(said('storing', 4, onWorkspace(paintPair(2, 'image', [3], 1)))).toMatchObject({
      right: ['−1'],
      text: expect.stringContaining('alike'),
    });
    for (const bit of range(3)) {
      const { text, figure } = said('storing', 5, setting({ bit }));
      expect(figure.rows[1].at(-1).numbers).toEqual(W.map((row) => row[bit]));
      expect(text).toContain(`on ${W.filter((row) => Math.abs(row[bit]) === 3).length} of the 15`);
    }
  });

  test('3. the code and the repair are those of x·W and y·Wᵀ', () => {
    expect(said('repair', 2)).toMatchObject({
      right: ['“3”'],
      text: expect.stringContaining('−13, 19 and 3'),
    });
    expect(said('repair', 3)).toMatchObject({
      right: ['Blank'],
      text: expect.stringContaining('no pixel is wrong'),
    });
    expect(said('repair', 6).text).toContain('That is right');
    expect(said('repair', 6, showing(flipped(S[2], [2, 3, 10]))).text).toMatch(
      /fooled it.*3 pixels flipped.*returns “2”/,
    );
    expect(said('repair', 6, showing(flipped(S[1], [10]))).text).toMatch(
      /nearer to another.*returns “2”/,
    );
    forImages((x) => {
      const [a, b, c] = forward(x).map(minus);
      const owner = T.findIndex((t) => dot(t, forward(x).map(Math.sign)) === 3);
      expect(said('repair', 2, showing(x))).toMatchObject({
        right: [owner < 0 ? 'None' : `“${owner + 1}”`],
        text: expect.stringContaining(`${a}, ${b} and ${c}.`),
      });
    });
  });

  test('4. the energy is −x·W·yᵀ and never rises, and half of all images end on a digit', () => {
    forImages((x) => {
      const y = forward(x).map(Math.sign);
      const [first, second] = [x, back(y).map(Math.sign)].map((image) => -dot(forward(image), y));
      const parts = W.flatMap((row, i) => row.map((weight, j) => -x[i] * weight * y[j]));
      const [lowering, raising] = [-1, 1].map((sign) => parts.filter((part) => part * sign > 0));
      const total = said('energy', 2, showing(x));
      expect(total.text).toMatch(
        new RegExp(`${lowering.length} connections.*other ${raising.length} `),
      );
      expect(total.figure.columns.map(({ value }) => value)).toEqual([
        ...[lowering, raising].map((some) => some.reduce((all, part) => all + part, 0)),
        first,
      ]);
      expect(said('energy', 3, showing(x), 1)).toMatchObject({
        right: [second < first ? 'It falls' : 'It stays'],
        text: expect.stringContaining(minus(second)),
      });
      const [, plain, , negative] = said('energy', 4, showing(x)).figure.rows[0];
      expect(negative.title).toBe(plain.title);
      expect(Array.from(negative.code, (bit) => -Number(bit))).toEqual(Array.from(plain.code));
    });
    expect(said('energy', 1).text).toMatch(/are alike, so the connection lowers the energy E by 2/);
    expect(said('energy', 1, setting({ weight: -2 })).text).toMatch(/are alike.*raises/);
    expect(said('energy', 1, setting({ weight: -2, states: [1, -1] })).text).toMatch(
      /These differ.*lowers/,
    );
    expect(said('energy', 3, showing(S[2]), 1).right).toEqual(['It stays']);
    expect(said('energy', 3).text).toMatch(/strictly lower.*18 neurons.*262,144 states/);
    expect(said('energy', 4).right).toEqual(['A negative']);
    expect(said('energy', 4, showing(S[0].map((s) => -s))).right).toEqual(['A stored digit']);

    // A code decides all that follows, so each of the eight is followed to its end once.
    const codeOf = (x) => forward(x).map(Math.sign);
    const sizes = new Map();
    const columns = transposed(W);
    for (const bits of range(2 ** 15)) {
      const x = range(15).map((i) => ((bits >> i) & 1) * 2 - 1);
      const key = columns.map((column) => Math.sign(dot(column, x))).join();
      sizes.set(key, (sizes.get(key) ?? 0) + 1);
    }
    const endOf = (y) => range(4).reduce((code) => codeOf(back(code).map(Math.sign)), y);
    const basin = (t) =>
      [...sizes].reduce(
        (all, [key, size]) => all + (dot(endOf(key.split(',').map(Number)), t) === 3 ? size : 0),
        0,
      );
    expect(basin(T[0]) + basin(T[1]) + basin(T[2])).toBe(2 ** 14);
    expect(said('energy', 6)).toMatchObject({
      right: ['About half'],
      text: expect.stringMatching(/^50%.*6 valleys/),
    });
    expect(said('energy', 7).text).toContain(`${basin(T[2])} that end on “3”`);
    expect(said('energy', 7, showing(S[0].map((s) => -s))).text).toContain(
      `${basin(T[0])} that end on “1” with ink and blank swapped`,
    );
  });

  test('5. crosstalk, orthogonal images, and a majority vote', () => {
    // The overlaps are −5, 7 and 9, and the last bits +, − and +.
    expect(said('crosstalk', 3)).toMatchObject({
      right: ['No'],
      text: expect.stringMatching(/signal is \+9 and the crosstalk −12.*ends on “2”/),
    });
    expect(said('crosstalk', 3, paintInput([3], -1))).toMatchObject({
      right: ['Yes'],
      text: expect.stringMatching(/signal is \+11 and the crosstalk −8.*ends on “3”/),
    });
    expect(said('crosstalk', 2).task).toMatch(/until the crosstalk wins/);
    expect(said('crosstalk', 2, paintInput([3], 1)).task).toMatch(/^You did it/);

    // “C” and “U” each differ from “O” in 2 of 16 pixels.
    const [similar, orthogonal] = [0, 1].map((nth) => said('crosstalk', 4, same, nth));
    expect(similar.text).toMatch(/vote \+12 and \+12, and the BAM ends on “U”/);
    expect(orthogonal.text).toMatch(/vote 0 and 0, and the BAM ends on “O”/);
    const [a, b, c] = orthogonal.figure.columns.map(({ head }) => head);
    expect([dot(a, b), dot(a, c), dot(b, c)]).toEqual([0, 0, 0]);

    const seven = signs('#.... #.### ##...');
    expect(said('crosstalk', 5).right).toEqual(['Something else']);
    const { text, figure } = said('crosstalk', 6);
    expect(text).toMatch(/equally strong.*\+1, \+1 and \+1/);
    expect(Array.from(figure.rows[1][2].image)).toEqual(
      seven.map((s, i) => Math.sign(s + S[0][i] + S[1][i])),
    );
    expect(Array.from(figure.rows[1][2].code)).toEqual([-1, 1, 1]);
    expect(said('crosstalk', 6, showing(seven)).text).toMatch(/outvotes the rest.*−1, −1 and \+3/);
    for (const digit of [S[0], S[1], seven])
      expect(said('crosstalk', 5, showing(digit)).right).toEqual(['A stored digit']);
  });

  test('6. the bias makes the score n − d, and the nearest is the likeliest below 50% noise', () => {
    forImages((x) => {
      const bias = said('hamming', 3, showing(x));
      expect(bias.right).toEqual(['n/2']);
      expect(bias.figure.rows[0][3]).toMatchObject({
        numbers: x.map((pixel, i) => Number(pixel === S[2][i])),
        note: `Σ = ${15 - distances(x)[2]}`,
      });
      expect(said('hamming', 5, showing(x)).right).toEqual(nearest(x));
    });
    // 9¹² : 9¹¹ : 9⁵
    expect(said('hamming', 6).text).toMatch(/^Below 50%.*is “3”, at 90%/);
    expect(said('hamming', 6, setting({ noise: 0.5 })).text).toMatch(/^At 50%.*33%/);
    expect(said('hamming', 6, setting({ noise: 0.9 })).text).toMatch(/^Above 50%.*is “1”, at >99%/);
  });

  test('7. MAXNET’s winner, its death and its tie', () => {
    expect(said('maxnet', 2)).toMatchObject({
      right: ['3'],
      text: expect.stringContaining('0, 0.08, 0.32 and 0.56'),
    });
    expect(said('maxnet', 3).text).toContain('D is left alone, at 0.421, after 5 iterations');
    expect(said('maxnet', 3, setting({ starts: [0.9, 0.9, 0.1, 0] })).text).toContain(
      'A and B are equal',
    );
    expect(said('maxnet', 4).right).toEqual(['All fall to 0']);
    expect(said('maxnet', 4, setting({ starts: [1, 0.1, 0.1, 0.1] })).right).toEqual(['One wins']);
    // 0.5 − 0.7 × 1.5 is below 0, and 0.5 − 0.7 × 0.5 is 0.15.
    expect(said('maxnet', 4, setting({ starts: [0.5, 0.5, 0.5, 0.5] }))).toMatchObject({
      right: ['A tie', 'All fall to 0'],
      text: expect.stringContaining('each of them to 0, so'),
    });
    expect(said('maxnet', 4, setting({ starts: [0.5, 0.5, 0, 0] }))).toMatchObject({
      right: ['A tie'],
      text: expect.stringContaining('each of them to 0.15,'),
    });
    expect(said('maxnet', 5, setting({ epsilon: 0.66 })).text).toMatch(
      /D is left alone, at 0.008.*ε ≈ 0.667/,
    );
    expect(said('maxnet', 5, setting({ epsilon: 0.67 })).text).toContain('nobody wins');
    expect(said('maxnet', 6)).toMatchObject({
      right: ['None'],
      text: expect.stringContaining('“5” and “9” tie'),
    });
    expect(said('maxnet', 6, paintInput([11], -1)).right).toEqual(['“5”']);
  });

  test('8. a turn follows its sum, and only updates at once can cycle', () => {
    const x = flipped(S[2], [2, 10]);
    const net = dot(hebb(S, S)[2], x) - 3 * x[2];
    expect(said('hopfield', 2)).toMatchObject({
      right: ['Flip'],
      text: expect.stringContaining(`sum is ${minus(net)}.`),
    });
    expect(said('hopfield', 2, showing(S[2])).right).toEqual(['Stay as it is']);
    expect(said('hopfield', 4)).toMatchObject({
      right: ['No'],
      text: expect.stringContaining('Pixels 14 and 15 keep flipping'),
    });
    expect(said('hopfield', 4, showing(S[0]))).toMatchObject({
      right: ['Yes'],
      text: expect.stringContaining('rests on “1”'),
    });
    forImages((image) => {
      expect(said('hopfield', 5, showing(image)).text).toContain('comes to rest');
    });
  });

  test('9. the heart decays as the engine recalls it', () => {
    expect(said('capacity', 2).right).toEqual(['About 15']);
    const patterns = patternsOf(1);
    const [heart] = patterns;
    for (const count of [1, 14, 19, 40]) {
      const pairs = patterns.slice(0, count).map((image) => ({ label: '', image, code: [1] }));
      const wrong = hopfield(pairs)
        .recall({ image: heart })
        .image.filter((pixel, i) => pixel !== heart[i]).length;
      const { text } = said('capacity', 3, setting({ count, seed: 1 }));
      expect(text).toContain(count > 14 ? 'Past the limit' : 'Within the limit');
      expect(text).toContain(
        `With ${count} stored, the heart ${wrong === 0 ? 'stays whole' : `ends with ${wrong} wrong`}`,
      );
    }
    expect(said('capacity', 4, setting({ count: 1 })).text).toContain('there is no crosstalk');

    const lucky = patternsOf(6).slice(0, 27);
    const weights = hebb(lucky, lucky);
    const unstable = lucky.filter((s) => s.some((x, i) => x * (dot(weights[i], s) - 27 * x) < 0));
    expect(said('capacity', 5).text).toContain(
      `stays whole. Of the 27 images, ${unstable.length} come back`,
    );
  });

  test('9. the Hamming network has m·n + m² weights, and loses an image with its neuron', () => {
    for (const count of range(39).map((more) => more + 2)) {
      const weights = count * 100 + count ** 2;
      const { text } = said('capacity', 6, setting({ count }));
      expect(text).toMatch(weights < 4950 ? 'needs fewer weights' : 'is the larger one');
      expect(text).toMatch(
        new RegExp(`it has ${weights} weights.*has 4950.*Hamming gets 0 pixels wrong`),
      );
    }
    const { text, figure } = said('capacity', 7);
    const [heart, ...others] = patternsOf(3).slice(0, 8);
    const [, byHopfield, byHamming] = figure.rows[0];
    expect(byHopfield.image).toEqual(heart.with(44, 0));
    expect(text).toContain('99 of 100 pixels right');
    expect(others).toContainEqual(byHamming.image);
  });

  test('10. the exponential rule’s votes become softmax’s shares', () => {
    expect(said('attention', 2).text).toContain('“3” votes with 1, and the next pair with 0.063');
    expect(said('attention', 3).right).toEqual(['Yes']);
    for (const beta of [0.1, 0.5, 2]) {
      const share =
        Math.exp(9 * beta) / (Math.exp(-5 * beta) + Math.exp(7 * beta) + Math.exp(9 * beta));
      expect(said('attention', 5, setting({ beta })).text).toContain(
        `${Math.round(100 * share)}% the value of “3”`,
      );
    }
    expect(said('attention', 5, showing(S[0])).text).toContain('the value of “1”');
    expect(said('attention', 6).right).toEqual(['An even mix']);
  });
});
