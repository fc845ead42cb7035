import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  buildNetwork,
  DIGIT_GRID,
  imageFromArt,
  NETWORK_KINDS,
  range,
  sameVector,
} from '../../../src/engine/index.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { handwriting } from '../../../src/jobs/data.ts';
import { normalised } from '../../../src/prepare/normalise.ts';
import { openMemory } from '../../../src/store/data/open-memory.ts';
import { resetWorkspace, useWorkspace } from '../../../src/store/workspace-store.ts';
import { bitsOfStrokes } from '../../../src/formats/pictures/sketch.ts';
import { modelOf } from '../../../src/workspace/models.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { SEEDED } from '../../support/arbitraries.ts';
import { DIGIT_STROKES } from '../../support/handwritten.ts';

const strokesOf = (lines) =>
  lines.map((line) => line.split(' ').map((point) => point.split(',').map(Number)));

const leaning = (strokes, lean) =>
  strokes.map((stroke) => stroke.map(([x, y]) => [x - lean * y, y]));

function answerTo(strokes, workspace, kind = 'hamming') {
  const { code } = buildNetwork(workspace.pairs, modelOf(workspace, kind)).recall({
    image: bitsOfStrokes(strokes, workspace),
  });
  return workspace.pairs.find((pair) => code && sameVector(pair.code, code))?.label;
}

test.each([
  ['.#./.#./.#./.#./.#.', ['100,20 104,150']],
  ['.#./.#./.#./.#./.#.', ['130,20 90,150']],
  ['###/#.#/#.#/#.#/###', ['60,20 130,20 130,150 60,150 60,20']],
  ['###/#.#/#.#/#.#/###', ['10,10 30,10 30,40 10,40 10,10']],
  ['#.#/#.#/###/..#/..#', ['60,20 60,85 130,85', '130,20 130,150']],
  ['###/..#/###/#../###', ['0,0 60,0 60,50 0,50 0,100 60,100']],
  ['###/.#./.#./.#./.#.', ['0,0 60,0', '30,0 30,100']],
  ['#../#../#../#../###', ['0,0 0,100 60,100']],
  ['.../.../###/.../...', ['0,50 90,50']],
  ['.../.../.#./.../...', ['5,5']],
  ['#..../#..../#..../#..../#..../#..../#####', ['0,0 0,100 60,100']],
  ['#####/..#../..#../..#../..#../..#../..#..', ['0,0 70,0', '35,0 35,100']],
  ['#...#/.#.#./..#../.#.#./#...#', ['0,0 90,90', '90,0 0,90']],
])('makes %s of strokes', (art, lines) => {
  const rows = art.split('/');
  const grid = { rows: rows.length, cols: rows[0].length, depth: 1 };
  expect(bitsOfStrokes(strokesOf(lines), { grid, encoder: null })).toEqual(imageFromArt(rows));
});

test.each([0, 0.15, 0.3])(
  'the opening memory reads an ordinary 1, 2 and 3 that lean by %d',
  (lean) => {
    const answers = [1, 2, 3].map((digit) =>
      answerTo(leaning(DIGIT_STROKES[digit], lean), FIRST_WORKSPACE),
    );
    expect(answers).toEqual(['1', '2', '3']);
  },
);

describe('the Handwriting preset', async () => {
  resetWorkspace(FIRST_WORKSPACE);
  openMemory(await handwriting());
  const preset = useWorkspace.getState();

  test.each(NETWORK_KINDS)('%s reads the ten digits, upright or leaning', (kind) => {
    for (const lean of [-0.1, 0.3]) {
      const answers = DIGIT_STROKES.map((strokes) =>
        answerTo(leaning(strokes, lean), preset, kind),
      );
      expect(answers.join('')).toBe('0123456789');
    }
  });

  test('reads a drawing in the same way from a file, and with no encoder, as from a link', () => {
    const { workspace } = readWorkspace(writeFile(preset));
    expect(workspace.encoder).toEqual(preset.encoder);
    const bare = { ...preset, encoder: null };
    expect(DIGIT_STROKES.map((strokes) => answerTo(strokes, bare)).join('')).toBe('0123456789');
  });

  test('any strokes give some ink, and a bit for every unit', () => {
    const point = fc.tuple(fc.integer({ min: -3, max: 200 }), fc.integer({ min: -3, max: 200 }));
    const strokes = fc.array(fc.array(point, { minLength: 1, maxLength: 4 }), {
      minLength: 1,
      maxLength: 3,
    });
    const plain = [DIGIT_GRID, { rows: 1, cols: 9, depth: 1 }, { rows: 32, cols: 32, depth: 1 }];
    const memories = [preset, ...plain.map((grid) => ({ grid, encoder: null }))];
    fc.assert(
      fc.property(strokes, fc.constantFrom(...memories.keys()), (drawn, at) => {
        const { rows, cols, depth } = memories[at].grid;
        const bits = bitsOfStrokes(drawn, memories[at]);
        expect(bits).toHaveLength(rows * cols * depth);
        expect(bits).toContain(1);
      }),
      SEEDED,
    );
  });
});

test('normalising takes out a picture’s place, size, lean and darkness, and keeps its shape', () => {
  const size = { rows: 32, cols: 32 };
  const drawn = (inked, { x = 16, y = 16, scale = 8, lean = 0, ink = 1 } = {}) =>
    normalised(
      range(1024).map((cell) => {
        const v = ((cell % 32) + 0.5 - y) / scale;
        const u = ((cell >> 5) + 0.5 - x) / scale + lean * v;
        return Math.abs(u) < 0.75 && Math.abs(v) < 1 && inked(u, v) ? ink : 0;
      }),
      size,
    );
  const cup = (u, v) => Math.abs(u) > 0.25 || v > 0.5;
  const gap = (a, b) => a.reduce((sum, level, i) => sum + Math.abs(level - b[i]), 0) / (255 * 256);
  expect(drawn(cup, { x: 9, y: 20, ink: 0.25 })).toEqual(drawn(cup));
  expect(gap(drawn(cup, { scale: 12, lean: 0.4 }), drawn(cup))).toBeLessThan(0.04);
  expect(
    gap(
      drawn((u, v) => cup(u, -v)),
      drawn(cup),
    ),
  ).toBeGreaterThan(0.1);
  expect(drawn(() => false).some(Boolean)).toBe(false);
});
