import * as v from 'valibot';
import { expect, test } from 'vitest';
import { labWorkSchema, personalSchema } from '../../../src/formats/workspace/lab-schema.ts';
import { asPicture } from '../../../src/formats/workspace/vectors.ts';
import { ALL_DIGITS_PRESET, VARIANT_PRESETS, withPreset } from '../../../src/workspace/presets.ts';
import {
  addDistortion,
  changeLab,
  changePersonal,
  dropHandEdits,
  loadVariant,
  paintDistorted,
  paintOriginal,
  paintStored,
  removeDistortion,
  resetDigits,
  setUpAsAssigned,
  storeDigit,
  takeAsOwnMemory,
} from '../../../src/course/edits.ts';
import { addPair, paintPair } from '../../../src/workspace/edits/memory.ts';
import { recode, resize, setFont } from '../../../src/workspace/edits/rewrite.ts';
import {
  assigned,
  edited,
  findingsOf,
  VARIANT_NUMBERS,
  variantWorkspace,
} from '../../support/lab.ts';

const labels = (workspace) => assigned(workspace).distortions.map(({ label }) => label);
const flips = (workspace) => assigned(workspace).distortions.map((one) => one.flips);
const spelt = (image, grid) => asPicture(image, grid).join('/');
const drawing = (workspace) => spelt(assigned(workspace).distortions[0].image, workspace.grid);
/** Variant 1's first distortion, with its whole left column inked by hand. */
const byHand = edited(
  variantWorkspace(1),
  changeLab({ flips: 0 }),
  paintDistorted(0, [0, 1, 2, 3, 4], 1),
);

test('the worked example flips pixels 3 and 11, whatever the seed', () => {
  expect(flips(changeLab({ seed: 99 })(variantWorkspace(0)))).toEqual([[2, 10]]);
});

test('a variant is recognised from the Recall view’s presets, and with its unknown digit stored', () => {
  for (const variant of VARIANT_NUMBERS) {
    const workspace = withPreset(variantWorkspace(0), VARIANT_PRESETS[variant - 1]);
    const worksheet = assigned(workspace);
    expect(worksheet.variant).toBe(variant);
    const unknown = worksheet.distortions.find(({ pair }) => pair === null);
    if (!unknown) continue;
    const stored = assigned(storeDigit(worksheet, unknown)(workspace));
    expect([stored.variant, stored.pairs.length]).toEqual([variant, 4]);
    expect(stored.distortions.map(({ image }) => image)).toEqual(
      worksheet.distortions.map(({ image }) => image),
    );
  }
});

test('any other memory has its own images distorted', () => {
  const workspace = addPair(variantWorkspace(1));
  expect([assigned(workspace).variant, labels(workspace)]).toEqual([null, ['1', '3', '5', '2']]);
});

test('seeds give different distortions, and are not picked to succeed', () => {
  const tries = Array.from({ length: 60 }, (_, seed) =>
    findingsOf(changeLab({ seed })(variantWorkspace(1))),
  );
  const drawn = tries.map(({ worksheet }) =>
    worksheet.distortions.map((one) => one.flips).join(' '),
  );
  expect(new Set(drawn).size).toBeGreaterThan(55);
  const outcomes = tries.flatMap(({ results }) => results.distorted.map(({ outcome }) => outcome));
  expect(outcomes).toContain('hit');
  expect(outcomes).toContain('miss');
});

test('a variant keeps its assigned codes, unless the student takes the memory as it stands', () => {
  const workspace = recode('orthogonal', 4)(variantWorkspace(6));
  expect(assigned(workspace).pairs[0].code).toEqual([-1, 1, 1]);
  expect(setUpAsAssigned(assigned(workspace))(workspace).pairs[0].code).toEqual([-1, 1, 1]);
  const own = takeAsOwnMemory(workspace);
  expect([assigned(own).variant, assigned(own).pairs[0].code]).toEqual([null, [1, 1, 1, 1]]);
  expect(assigned(withPreset(own, VARIANT_PRESETS[0])).variant).toBe(1);
});

test('hand edits outlast a new seed, another font, another grid and another memory', () => {
  const there = edited(
    byHand,
    changeLab({ seed: 5, flips: 3 }),
    setFont('block'),
    resize({ rows: 10, cols: 3, depth: 1 }),
  );
  expect(flips(byHand)[0]).toEqual([0, 2, 3]);
  expect(drawing(byHand)).toBe('##./##./##./##./###');
  expect(drawing(there)).toBe('##./##./##./##./##./##./##./##./###/###');
  const back = edited(
    resize({ rows: 2, cols: 2, depth: 1 })(there),
    (now) => withPreset(now, ALL_DIGITS_PRESET),
    loadVariant(1),
  );
  expect(drawing(back)).toBe('##./##./##./##./###');
  expect(flips(dropHandEdits(assigned(byHand).distortions[0])(byHand))[0]).toEqual([]);
});

test('a distortion drawn by hand stays as drawn when its original is corrected', () => {
  const corrected = edited(byHand, paintOriginal(0, [0], 1), paintOriginal(0, [10], 1));
  expect(drawing(corrected)).toBe('##./##./##./##./###');
  expect(flips(corrected)[0]).toEqual([2, 3, 10]);
});

test('a variant’s redrawn digits are there again on return, by the lab’s menu or the presets', () => {
  // Variant 5's digit 5, drawn as the block font has it.
  const BLOCK = '###/#../###/..#/###';
  const five = (workspace) => spelt(workspace.pairs[1].image, workspace.grid);
  const redrawn = paintStored(1, [12, 14], 1)(variantWorkspace(5));
  const away = edited(redrawn, loadVariant(1));
  expect(spelt(away.pairs[2].image, away.grid)).toBe('###/#../##./..#/##.');
  expect(five(edited(away, setFont('block'), loadVariant(5), setFont('rounded')))).toBe(BLOCK);
  expect(five(withPreset(withPreset(redrawn, ALL_DIGITS_PRESET), VARIANT_PRESETS[4]))).toBe(BLOCK);
  const reset = edited(redrawn, resetDigits, loadVariant(1), loadVariant(5));
  expect(five(reset)).toBe('###/#../##./..#/##.');
});

test('so are those redrawn in the Recall view, on another grid, or stored afterwards', () => {
  const before = variantWorkspace(2);
  const own = edited(
    storeDigit(assigned(before), assigned(before).distortions[0])(before),
    resize({ rows: 7, cols: 5, depth: 1 }),
    paintPair(3, 'image', [0], 1),
  );
  const back = edited(own, loadVariant(3), loadVariant(2));
  expect(back.pairs.map(({ image }) => image)).toEqual(own.pairs.map(({ image }) => image));
});

test('a cure stays with the variant that it was chosen for', () => {
  const cured = edited(
    variantWorkspace(6),
    recode('orthogonal', 4),
    changeLab({ cure: 'orthogonal' }),
  );
  const next = loadVariant(10)(cured);
  expect([next.lab.cure, next.pairs[0].code]).toEqual([null, [-1, -1, 1]]);
});

test('a digit that is not stored can be redrawn without touching the memory', () => {
  const before = variantWorkspace(2);
  const after = paintOriginal(0, [0], 1)(before);
  expect(assigned(after).distortions[0].original.slice(0, 5)).toEqual([1, 1, -1, -1, 1]);
  expect(after.pairs).toBe(before.pairs);
});

test('added distortions belong to their variant, and keep their hand edits when one is removed', () => {
  const added = edited(byHand, addDistortion(assigned(byHand), '1'), paintDistorted(2, [10], 1));
  expect(labels(added)).toEqual(['1', '5', '1']);
  expect(labels(loadVariant(3)(added))).toEqual(['7', '5']);
  expect(flips(removeDistortion(assigned(added), 0)(added))).toEqual([[], [10]]);
});

test('the schemas take what the edits make, and refuse a pixel off its grid', () => {
  const { lab, personal } = edited(
    byHand,
    addDistortion(assigned(byHand), '3'),
    changePersonal({ title: { group: 'КН-21' } }),
  );
  expect(v.parse(labWorkSchema, JSON.parse(JSON.stringify(lab)))).toEqual(lab);
  expect(v.parse(personalSchema, JSON.parse(JSON.stringify(personal)))).toEqual(personal);
  const off = { ...lab, flipped: [{ ...lab.flipped[0], units: [15] }] };
  expect(v.safeParse(labWorkSchema, off).success).toBe(false);
});
