import { describe, expect, test } from 'vitest';
import { differences, imageFromArt, range } from '../../../src/engine/index.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { flipsFor } from '../../../src/workspace/damage.ts';
import { hasOwnCodes, mergedAt, setCodeWidth } from '../../../src/workspace/edits/codes.ts';
import * as input from '../../../src/workspace/edits/input.ts';
import { addPatterns, paintPair, storeInput } from '../../../src/workspace/edits/memory.ts';
import { replaceMemory } from '../../../src/workspace/edits/replace-memory.ts';
import { recode, setFont } from '../../../src/workspace/edits/rewrite.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { paintedAs } from '../../support/paint.ts';
import { originalOf, originOf } from '../../../src/workspace/source.ts';

const after = (...edits) => edits.reduce((workspace, change) => change(workspace), FIRST_WORKSPACE);
const marks = (workspace) => differences(workspace.input.image, originalOf(workspace, 'image'));
const meant = ({ pairs, input: { source } }) => originOf(pairs, source)?.meant ?? [];
const reopened = (workspace) => readWorkspace(writeFile(workspace)).workspace;

const FOUR = imageFromArt(['#.#', '#.#', '###', '..#', '..#']);
const [, TWO, THREE] = FIRST_WORKSPACE.pairs.map(({ image }) => image);
const clicks = (image) => image.map((value, pixel) => input.paintInput([pixel], value));

describe('Damage', () => {
  test.each([
    ['over the opening input', clicks(FOUR)],
    ['after Clear', [input.clearInput, ...clicks(FOUR)]],
    ['on the pad', [input.enterInput('image', FOUR)]],
  ])('keeps a 4 drawn %s, and never piles up', (_, drawing) => {
    let workspace = after(...drawing);
    const seen = new Set();
    for (let press = 0; press < 20; press++) {
      workspace = input.damageAgain(reopened(workspace));
      expect(differences(workspace.input.image, FOUR)).toHaveLength(2);
      expect(marks(workspace)).toEqual(differences(workspace.input.image, FOUR));
      expect(meant(workspace)).toEqual([]);
      seen.add(marks(workspace).join());
    }
    expect(seen.size).toBeGreaterThan(10);
    expect(input.restoreInput(workspace).input.image).toEqual(FOUR);
  });

  test('takes the opening input for a damaged 3', () => {
    const workspace = after(input.damageAgain, input.damageAgain);
    expect(differences(workspace.input.image, THREE)).toHaveLength(2);
    expect(meant(workspace)).toEqual([2]);
  });

  test.each(range(15))('judges a 3 with pixel %i toggled against the 3', (pixel) => {
    const drawn = THREE.with(pixel, -THREE[pixel]);
    const workspace = after(input.startFromPair(2), ...clicks(drawn), input.damageAgain);
    expect(differences(workspace.input.image, drawn)).toHaveLength(2);
    expect(meant(workspace)).toEqual([2]);
  });

  test('drops a source that is over a quarter away, or no longer the nearest', () => {
    const toggled = (pixels) => THREE.map((value, i) => (pixels.includes(i) ? -value : value));
    const judged = (pixels) =>
      meant(after(input.startFromPair(2), paintedAs(toggled(pixels)), input.damageAgain));
    const apart = differences(TWO, THREE);
    expect(apart).toHaveLength(3);
    expect(judged([1, 2, 10])).toEqual([2]);
    expect(judged([1, 2, 10, 12])).toEqual([]);
    expect(judged(apart.slice(0, 2))).toEqual([]);
    expect(judged(apart)).toEqual([1]);
  });

  test('flips only known values, up to all of them', () => {
    const partial = FOUR.map((value, i) => (i < 10 ? 0 : value));
    const damaged = (flips) => after(input.typeInput(partial), input.damageInput(flips, 3));
    expect(marks(damaged(4))).toHaveLength(4);
    expect(damaged(flipsFor(100, 15)).input.image).toEqual(partial.map((value) => 0 - value));
  });

  test('keeps a drawn code, and the drawn image behind it', () => {
    const workspace = after(
      input.enterInput('image', FOUR),
      input.enterInput('code', [-1, 1, -1]),
      input.enterInput('code', [1, 1, 1]),
      input.damageInput(2, 1),
      input.damageInput(1, 2),
    );
    expect(differences(workspace.input.code, [1, 1, 1])).toHaveLength(1);
    expect(workspace.input.image).toEqual(FOUR);
  });
});

describe('a redrawn source', () => {
  const redraw = FOUR.map((value, pixel) => paintPair(2, 'image', [pixel], value));

  test('is followed by an input that was not edited, with the same flips', () => {
    const workspace = after(...redraw);
    expect(differences(workspace.input.image, FOUR)).toEqual([2, 10]);
    expect(meant(workspace)).toEqual([2]);
  });

  test.each([
    ['painted', [input.paintInput([1], 1)]],
    ['painted and damaged', [input.paintInput([1], 1), input.damageAgain]],
    ['typed', [input.typeInput(THREE)]],
  ])('is lost by an input that was %s, which stays', (_, edits) => {
    for (const change of [redraw, [setFont('block')]]) {
      const { image, source } = after(...edits, ...change).input;
      expect(image).toEqual(after(...edits).input.image);
      expect(source).toBeNull();
    }
  });
});

test('a drawing is stored without its damage, and becomes the source', () => {
  const damaged = after(...clicks(FOUR), input.damageAgain);
  const stored = storeInput('4')(damaged);
  expect(stored.pairs[3]).toMatchObject({ label: '4', image: FOUR, code: [1, -1, -1] });
  expect(stored.input.image).toEqual(damaged.input.image);
  expect(meant(stored)).toEqual([3]);
  expect(setFont('block')(setFont('rounded')(stored)).pairs[3].image).toEqual(FOUR);
});

test('"recall from both" outlasts every way to choose an input', () => {
  const choices = [
    input.startFromPair(0),
    input.startFromDigit(7),
    input.enterInput('image', FOUR),
  ];
  for (const choice of choices) {
    expect(after(input.setInputSide('image', true), choice).input.withCode).toBe(true);
  }
});

describe('the code width', () => {
  const codes = ({ pairs }) => pairs.map(({ code }) => code.map((bit) => +(bit > 0)).join(''));
  const byHand = paintPair(0, 'code', [0], 1);

  test('keeps bits that were set by hand, and adds or drops bits at the left', () => {
    expect(hasOwnCodes(after(byHand))).toBe(true);
    expect(codes(after(byHand, setCodeWidth(5)))).toEqual(['00101', '00010', '00011']);
    expect(codes(after(byHand, setCodeWidth(2)))).toEqual(['01', '10', '11']);
    expect(mergedAt(after(byHand).pairs, 2)).toBeNull();
    expect(mergedAt(after(byHand).pairs, 1)).toEqual([0, 2]);
  });

  test('keeps assigned orthogonal codes orthogonal', () => {
    const wide = after(recode('orthogonal', 3), setCodeWidth(8));
    expect(codes(wide)).toEqual(['11111111', '10101010', '11001100']);
  });
});

describe('new pairs', () => {
  const { grid } = FIRST_WORKSPACE;

  test('that replace the memory give the first as the input, undamaged', () => {
    const patterns = [FOUR, TWO].map((image, p) => ({ label: 'AB'[p], image }));
    const workspace = after(replaceMemory({ grid, patterns }));
    expect(workspace.input).toMatchObject({ image: FOUR, source: { kind: 'pair', index: 0 } });
  });

  test.each([
    [{ image: FOUR, code: [1, 0, -1] }, /not bipolar/],
    [{ image: FOUR.with(3, 0) }, /not bipolar/],
    [{ image: FOUR.slice(1) }, /unequal length/],
  ])('are refused if no file could hold them (%#)', (pattern, cause) => {
    const patterns = [{ label: 'A', ...pattern }];
    expect(() => after(addPatterns(patterns))).toThrow(cause);
    expect(() => after(replaceMemory({ grid, patterns }))).toThrow(cause);
  });
});
