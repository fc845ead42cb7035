import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { edit, useWorkspace } from '../../src/store/workspace-store.ts';
import { paintInput, startFromDigit } from '../../src/workspace/edits/input.ts';
import { paintPair } from '../../src/workspace/edits/memory.ts';
import { showNetworks } from '../../src/workspace/edits/networks.ts';
import { duplicatePair } from '../../src/workspace/edits/pair-list.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { press } from '../support/press.ts';
import {
  choosePreset,
  panel,
  region,
  settle,
  status,
  withRecallView,
} from '../support/recall-view.tsx';

withRecallView();

const change = (...edits) => act(() => edits.forEach((one) => edit(one)));
const pairs = () => useWorkspace.getState().pairs;
const codes = () => pairs().map(({ code }) => code.map((bit) => +(bit > 0)).join(''));
const enter = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

async function open(name) {
  press(name);
  await settle();
}

test('a digit that is not stored is offered for storing, under its own label', async () => {
  expect(screen.queryByRole('button', { name: 'Store' })).toBeNull();
  change(startFromDigit(7));
  press('Damage');
  await open('Store');
  expect(screen.getByLabelText('Label')).toHaveValue('7');
  await open('Store in the memory');
  expect(panel('Input')).toHaveTextContent('“7”, 2 flipped');
  expect(status('Hamming')).toHaveTextContent(/^7 Correct.*Distance 2/);
});

test('a drawing with unknown pixels is not stored, and the form says why', async () => {
  change(paintInput([0], 0));
  await open('Store');
  expect(screen.getByText(/has unknown pixels/)).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Store in the memory' })).toBeNull();
});

test('a change that would lose codes set by hand asks first', async () => {
  change(paintPair(0, 'code', [0], 1));
  await open('Font, codes and grid');
  enter('Kind of code', 'orthogonal');
  expect(screen.getByRole('alert')).toHaveTextContent('will replace the codes');
  press('Cancel');
  enter('Code width', '1');
  expect(screen.getByRole('alert')).toHaveTextContent('pairs 1 and 3 will have the same code');
  expect(codes()).toEqual(['101', '010', '011']);
  press('Change the codes');
  expect(codes()).toEqual(['1', '0', '1']);
});

test('the preset that the list names can be loaded again', async () => {
  change(paintPair(0, 'code', [0], 1), paintInput([1], 1));
  await open('Load this example again');
  expect(useWorkspace.getState()).toEqual(FIRST_WORKSPACE);
  expect(screen.queryByRole('button', { name: 'Load this example again' })).toBeNull();
});

test('damage is a count or a percentage, up to every pixel', async () => {
  await open('More tools for the input');
  enter('or %', '30');
  expect(panel('Input')).toHaveTextContent('“3”, 5 flipped');
  expect(screen.getByLabelText('or %')).toHaveValue('30');
  enter('Flips', '15');
  expect(panel('Input')).toHaveTextContent('“3”, 15 flipped');
  expect(screen.getByLabelText('or %')).toHaveValue('100');
});

test('Hopfield alone has no codes and no warnings of the BAM’s, and is judged by its image', async () => {
  await choosePreset(/^Variant 6/);
  const warnings = () => region('Memory').queryAllByRole('button', { name: /BAM does not recall/ });
  const shownCodes = () =>
    ['Memory', 'Hopfield'].flatMap((name) =>
      region(name).queryAllByRole('img', { name: /^[−+]1 [−+]1 [−+]1$/ }),
    );
  expect(warnings()).not.toEqual([]);

  await choosePreset('Worked example: 1 2 3');
  // The 3 gets a twin with another code, and so has no single code to answer with.
  change(duplicatePair(2), paintPair(3, 'code', [0], 1), showNetworks(['hamming', 'hopfield']));
  await settle();
  expect(status('Hopfield')).not.toHaveTextContent('Correct');
  expect(shownCodes()).not.toEqual([]);
  expect(warnings()).toEqual([]);

  change(showNetworks(['hopfield']));
  await settle();
  expect(status('Hopfield')).toHaveTextContent(/^3 Correct/);
  expect(shownCodes()).toEqual([]);
});

test('with given weights and no pairs, Why opens on the network, and says what a result needs', async () => {
  await choosePreset('Hopfield: a given weight matrix');
  expect(status('Hopfield')).toHaveTextContent(/^Stable state/);
  await open('Why?');
  const dialog = within(screen.getByRole('dialog'));
  expect(dialog.getByRole('button', { name: 'How it works' })).toBePressed();
  press('This result');
  expect(dialog.getByText(/needs stored pairs/)).toBeVisible();
});

test('the memory is filled with random patterns of the chosen size', async () => {
  await open('Font, codes and grid');
  await open('Random patterns…');
  const dialog = within(screen.getByRole('dialog'));
  for (const [label, value] of Object.entries({ Rows: '10', Columns: '12', Patterns: '5' })) {
    fireEvent.change(dialog.getByLabelText(label), { target: { value } });
  }
  await open('Fill the memory');
  expect(pairs().map(({ image }) => image.length)).toEqual([120, 120, 120, 120, 120]);
  expect(status('Hamming')).toHaveTextContent(/^R1 Correct/);
});
