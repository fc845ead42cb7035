import { expect, test } from 'vitest';
import { differences } from '../../../src/engine/index.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { originOf } from '../../../src/workspace/source.ts';
import * as input from '../../../src/workspace/edits/input.ts';
import * as memory from '../../../src/workspace/edits/memory.ts';
import { duplicatePair, removePair } from '../../../src/workspace/edits/pair-list.ts';
import { recode, setFont } from '../../../src/workspace/edits/rewrite.ts';
import {
  edit,
  redo,
  resetWorkspace,
  undo,
  useWorkspace,
} from '../../../src/store/workspace-store.ts';

const after = (...edits) => edits.reduce((workspace, change) => change(workspace), FIRST_WORKSPACE);
const origin = ({ pairs, input: { source } }) => originOf(pairs, source);
const damage = (workspace) => differences(workspace.input.image, origin(workspace).image);

test('the source follows its pair, outlives it, and is dropped by Clear', () => {
  expect(origin(after(removePair(0)))).toMatchObject({ label: '3', meant: [1] });
  expect(origin(after(duplicatePair(0)))).toMatchObject({ label: '3', meant: [3] });
  expect(origin(after(removePair(2)))).toMatchObject({ label: '3', meant: [] });
  expect(origin(after(input.startFromDigit(4), memory.addPair))).toMatchObject({
    label: '4',
    meant: [3],
  });
  expect(origin(after(input.invertInput, input.clearInput))).toBeNull();
});

test('random damage flips exactly k pixels of the source, the same ones for the same seed', () => {
  expect(damage(after(input.damageInput(5, 9), input.damageInput(4, 7)))).toHaveLength(4);
  expect(after(input.damageAgain, input.damageInput(4, 7)).input).toEqual(
    after(input.damageInput(4, 7)).input,
  );
  expect(damage(after(input.damageInput(4, 7)))).not.toEqual(
    damage(after(input.damageInput(4, 8))),
  );
  expect(damage(after(input.restoreInput))).toEqual([]);
});

test("a new font keeps the input's damage and the user's own drawings", () => {
  const drawn = after(memory.paintPair(0, 'image', [0], 1));
  const block = setFont('block')(drawn);
  expect(block.pairs[0]).toEqual(drawn.pairs[0]);
  expect(block.pairs[1].image).not.toEqual(drawn.pairs[1].image);
  expect(damage(block)).toEqual([2, 10]);
});

test('a new pair widens the codes where it must, and edited bits stay', () => {
  const eight = { label: '8', image: FIRST_WORKSPACE.pairs[0].image };
  const { pairs, input: entered } = after(
    memory.paintPair(0, 'code', [0], 1),
    memory.addPatterns([eight]),
  );
  expect(pairs.map(({ code }) => code)).toEqual([
    [-1, 1, -1, 1],
    [-1, -1, 1, -1],
    [-1, -1, 1, 1],
    [1, -1, -1, -1],
  ]);
  expect(entered.code).toEqual([-1, -1, 1, 1]);
});

test.each(['binary', 'one-hot', 'orthogonal'])('added pairs never share a %s code', (coding) => {
  const { pairs } = after(recode(coding, 3), removePair(0), ...Array(9).fill(memory.addPair));
  expect(new Set(pairs.map(({ code }) => code.join())).size).toBe(11);
});

test('a 257th pair is refused', () => {
  const patterns = Array.from({ length: 254 }, () => FIRST_WORKSPACE.pairs[0]);
  expect(() => after(memory.addPatterns(patterns))).toThrow(/too many pairs/);
});

test('a stroke is one undo step, and an edit that changes nothing is none', () => {
  resetWorkspace(FIRST_WORKSPACE);
  const stroke = {};
  for (const pixel of [1, 3, 6]) edit(input.paintInput([pixel], 1), stroke);
  edit(input.paintInput([6], 1));
  const drawn = useWorkspace.getState();
  undo();
  expect(useWorkspace.getState()).toEqual(FIRST_WORKSPACE);
  redo();
  expect(useWorkspace.getState()).toEqual(drawn);
});
