import { expect, test } from 'vitest';
import { findCures } from '../../../src/engine/cures/index.ts';
import { diagnose } from '../../../src/engine/diagnosis/index.ts';
import { buildNetwork, judge, range, recallOf } from '../../../src/engine/index.ts';
import { packLink, unpackLink } from '../../../src/formats/workspace/link.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { setActivations, setGivenWeights } from '../../../src/workspace/edits/given.ts';
import { setInputSide } from '../../../src/workspace/edits/input.ts';
import { setRule, showNetworks } from '../../../src/workspace/edits/networks.ts';
import { emptyMemory } from '../../../src/workspace/edits/pair-list.ts';
import { randomMemory, replaceMemory } from '../../../src/workspace/edits/replace-memory.ts';
import { resize } from '../../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../../src/workspace/edits/settings.ts';
import { shownWeights } from '../../../src/workspace/given-weights.ts';
import { conventionsInForce, modelOf, networkOf, queryOf } from '../../../src/workspace/models.ts';
import { FIRST_WORKSPACE, VARIANT_PRESETS, withPreset } from '../../../src/workspace/presets.ts';
import { exercisePreset, EXERCISES } from '../../../src/workspace/textbook.ts';

const after = (...edits) => edits.reduce((workspace, change) => change(workspace), FIRST_WORKSPACE);
const SQUARE = { rows: 2, cols: 2, depth: 1 };
/** Entry 23 is from neuron 2 to neuron 3. */
const numbered = (rows, cols) => range(rows).map((i) => range(cols).map((j) => 10 * i + j + 11));

test('an empty memory takes its sizes from W, whichever comes first', () => {
  const given = setGivenWeights('bam', numbered(4, 2));
  for (const { grid, input } of [after(emptyMemory, given), after(given, emptyMemory)]) {
    expect(grid).toEqual({ rows: 1, cols: 4, depth: 1 });
    expect([input.image.length, input.code.length, input.source]).toEqual([4, 2, null]);
  }
});

test('each network keeps its own W, through other rules and sizes', () => {
  const workspace = after(
    emptyMemory,
    setGivenWeights('bam', numbered(4, 2)),
    setGivenWeights('hopfield', numbered(3, 3)),
  );
  expect(workspace.grid.cols).toBe(3);
  expect(showNetworks(['bam'])(workspace).grid.cols).toBe(4);
  const back = setRule('bam', 'given')(setRule('bam', 'hebb')(workspace));
  expect(modelOf(back, 'bam').weights).toEqual(numbered(4, 2));
});

test('W is numbered as the screen was when it was typed, even before the patterns came', () => {
  const patterns = [{ label: 'A', image: [1, 1, -1, 1] }];
  const workspace = after(
    changeConventions({ numbering: 'rows' }),
    setGivenWeights('hopfield', numbered(4, 4)),
    replaceMemory({ grid: SQUARE, patterns }),
  );
  // By columns, the second and third pixels of a 2 × 2 grid change places.
  const byColumns = [
    [11, 13, 12, 14],
    [31, 33, 32, 34],
    [21, 23, 22, 24],
    [41, 43, 42, 44],
  ];
  expect(shownWeights(workspace, 'hopfield')).toEqual(numbered(4, 4));
  expect(modelOf(workspace, 'hopfield').weights).toEqual(byColumns);
  const renumbered = changeConventions({ numbering: 'columns' })(workspace);
  expect(shownWeights(renumbered, 'hopfield')).toEqual(byColumns);
});

test('given numbers and the choice of networks survive a file and a link', async () => {
  const workspace = after(
    setGivenWeights('bam', [[0.5, -0]]),
    setActivations([0.2, -0, 3]),
    showNetworks(['hamming']),
  );
  expect(readWorkspace(writeFile(workspace)).workspace).toEqual(workspace);
  expect(await unpackLink(await packLink(workspace))).toEqual(workspace);
});

test('numbers that no network takes are refused, by an edit and in a file', () => {
  expect(() => after(setGivenWeights('bam', [[1, 2], [3]]))).toThrow(/ragged \(row: 2/);
  expect(() => after(setActivations([]))).toThrow(/activations count/);
  const file = JSON.parse(writeFile(after(setGivenWeights('bam', numbered(2, 2)))));
  file.settings.weights.bam.rows[1].pop();
  expect(() => readWorkspace(JSON.stringify(file))).toThrow(/settings\.weights\.bam\.rows/);
});

test('a preset keeps the choice of networks, and a textbook example opens on its own', () => {
  const chosen = after(setInputSide('code'), showNetworks(['hopfield']));
  expect(chosen.input.side).toBe('image');
  expect(withPreset(chosen, VARIANT_PRESETS[3]).settings.networks).toEqual(['hopfield']);
  for (const [name, { network }] of Object.entries(EXERCISES)) {
    expect(withPreset(chosen, exercisePreset(name)).settings.networks).toEqual([network]);
  }
});

test.each([
  ['heteroassociator', [1, 0, 0, 1], [1, 1, -1, -1, -1, -1]],
  // 4·s₁ − 2·s₂
  ['autoassociator', [2, 6, -6, 2, -2, -6], [1, 1, -1, 1, -1, -1]],
  ['givenMatrix', [-2, -4, 2, -4], [-1, -1, 1, -1]],
])('the %s example gives the numbers worked by hand', (name, net, image) => {
  const workspace = withPreset(FIRST_WORKSPACE, exercisePreset(name));
  const network = networkOf(workspace.pairs, modelOf(workspace, EXERCISES[name].network));
  const result = recallOf(network, queryOf(workspace.input));
  expect([[...result.steps[0].net], [...result.image]]).toEqual([net, image]);
});

test('a convention counts only while a shown network reads it', () => {
  const workspace = after(showNetworks(['hopfield']), changeConventions({ diagonal: true }));
  expect(conventionsInForce(workspace)).toEqual(['diagonal']);
  expect(conventionsInForce(setRule('hopfield', 'storkey')(workspace))).toEqual([]);
  expect(conventionsInForce(showNetworks(['bam'])(workspace))).toEqual([]);
});

test('a random memory follows its seed and its share of ink', () => {
  const grid = { rows: 20, cols: 20, depth: 1 };
  const filled = (seed) => after(randomMemory({ grid, count: 25, ink: 0.2, seed })).pairs;
  expect(filled(5)).toEqual(filled(5));
  expect(filled(5)).not.toEqual(filled(6));
  const ink = filled(5).flatMap(({ image }) => image.filter((pixel) => pixel > 0));
  expect(ink.length / 10_000).toBeCloseTo(0.2, 1);
});

test('judged by the whole image, hidden codes make no difference', () => {
  const [a, b] = [
    [1, 1, 1, 1, -1, -1],
    [1, -1, 1, -1, 1, -1],
  ];
  const pairs = [a, a, b].map((image, p) => ({ label: 'ABC'[p], image, code: [p ? 1 : -1] }));
  const network = buildNetwork(pairs, { kind: 'hopfield' });
  const question = (meant, byImage) => ({ side: 'image', probe: a, meant, byImage });
  const outcome = (...args) => judge(network.recall({ image: a }), pairs, question(...args));
  expect([outcome([0], false), outcome([0], true), outcome([2], true)]).toEqual([
    'miss',
    'hit',
    'miss',
  ]);
  expect(diagnose(network, question([0], true)).causes[0].kind).toBe('recalled');
});

test('given weights are cured by another rule, never by redrawing or recoding', () => {
  const workspace = after(resize({ ...SQUARE, rows: 5 }), setGivenWeights('bam', numbered(10, 3)));
  const { cures } = findCures(workspace.pairs, modelOf(workspace, 'bam'));
  expect(cures.length).toBeGreaterThan(0);
  for (const { remedies } of cures) expect(remedies[0].kind).toBe('rule');
});
