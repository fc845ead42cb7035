import { expect, test } from 'vitest';
import { codesFor, resampler } from '../../../src/engine/index.ts';
import {
  ALL_DIGITS_PRESET,
  FIRST_WORKSPACE,
  VARIANT_PRESETS,
  withPreset,
} from '../../../src/workspace/presets.ts';
import { showNetworks } from '../../../src/workspace/edits/networks.ts';
import { exercisePreset } from '../../../src/workspace/textbook.ts';
import { setFont } from '../../../src/workspace/edits/rewrite.ts';
import { readCases } from '../../support/cases.ts';

const pairsOf = (file, name) => readCases(file).find((sample) => sample.name === name).pairs;

test('the example, the variants and both fonts are the reference memories', () => {
  expect(FIRST_WORKSPACE.pairs).toEqual(pairsOf('lab-variants', 'rounded example'));
  VARIANT_PRESETS.forEach((preset, v) => {
    expect(withPreset(FIRST_WORKSPACE, preset).pairs).toEqual(
      pairsOf('lab-variants', `rounded ${v + 1}`),
    );
  });
  const rounded = withPreset(FIRST_WORKSPACE, ALL_DIGITS_PRESET);
  expect(rounded.pairs).toEqual(pairsOf('all-digits', 'rounded 0-9'));
  expect(setFont('block')(rounded).pairs).toEqual(pairsOf('all-digits', 'block 0-9'));
});

test('an example’s network leaves with it, unless the user has chosen since', () => {
  const shownNext = (workspace) => withPreset(workspace, ALL_DIGITS_PRESET).settings.networks;
  const own = showNetworks(['bam', 'hopfield'])(FIRST_WORKSPACE);
  const example = withPreset(withPreset(own, exercisePreset('kosko')), exercisePreset('hagan'));
  expect(example.settings.networks).toEqual(['hamming']);
  expect(shownNext(example)).toEqual(['bam', 'hopfield']);
  expect(shownNext(showNetworks(['hopfield'])(example))).toEqual(['hopfield']);
});

test('codes: one for each label, as wide as they must be', () => {
  const signs = (...args) =>
    codesFor(...args).map((code) => code.map((bit) => (bit > 0 ? '+' : '-')).join(''));
  expect(signs(['7', '8', '9'], 'orthogonal')).toEqual(['++++', '+-+-', '++--']);
  expect(signs(['a', 'b', 'a'], 'one-hot', 3)).toEqual(['+--', '-+-', '+--']);
  expect(signs(['cat', '0', '5', 'dog'], 'binary')).toEqual(['--+', '---', '+-+', '-+-']);
});

test('an image enlarged to any grid and reduced again is unchanged', () => {
  const { grid, pairs } = withPreset(FIRST_WORKSPACE, ALL_DIGITS_PRESET);
  for (const [rows, cols, depth] of [
    [10, 6, 1],
    [16, 16, 1],
    [32, 32, 1],
    [5, 3, 7],
  ]) {
    const large = { rows, cols, depth };
    for (const { image } of pairs)
      expect(resampler(large, grid)(resampler(grid, large)(image))).toEqual(image);
  }
});
