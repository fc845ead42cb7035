import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { differences } from '../../src/engine/index.ts';
import { ALL_DIGITS_PRESET, FIRST_WORKSPACE, withPreset } from '../../src/workspace/presets.ts';
import { resize } from '../../src/workspace/edits/rewrite.ts';
import { goTo, useView } from '../../src/store/navigation.ts';
import { edit, resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { useChoices } from '../../src/views/robustness/choices.ts';
import { RobustnessView } from '../../src/views/robustness/robustness-view.tsx';
import { press } from '../support/press.ts';
import { variantWorkspace } from '../support/variants.ts';

const PATIENT = { timeout: 60_000 };
const settled = () =>
  waitFor(() => expect(document.querySelector('[aria-busy="true"]')).toBeNull(), PATIENT);
const rowOf = (name) =>
  within(screen.getByRole('group', { name: 'Right answers' }))
    .getByText(name)
    .closest('tr');

async function open(workspace) {
  resetWorkspace(workspace);
  render(<RobustnessView />);
  await settled();
}

beforeEach(() => {
  useChoices.setState(useChoices.getInitialState());
  goTo('robustness');
});

test('all ten digits at one flip', async () => {
  await open(withPreset(FIRST_WORKSPACE, ALL_DIGITS_PRESET));
  expect(screen.getByText(/all 32,768 possible inputs/)).toBeVisible();
  expect(rowOf('BAM · Hebb')).toHaveTextContent('48 of 150');
  expect(rowOf('Hamming')).toHaveTextContent('136 of 150');
  const rows = () =>
    within(screen.getByRole('group', { name: 'Right answers' })).getAllByRole('row');
  expect(
    rows()
      .map((row) => row.cells[0].textContent)
      .slice(1),
  ).toEqual(['BAM · Hebb', 'Hamming', 'Ceiling']);
  fireEvent.click(screen.getByLabelText('Compare every network and rule'));
  await settled();
  expect(rowOf('BAM · Exponential')).toHaveTextContent('138 of 150');
});

test('counting whole pairs is stricter than counting codes', async () => {
  await open(variantWorkspace(6));
  expect(rowOf('BAM · Hebb')).toHaveTextContent('45 of 45');
  press('The whole pair');
  expect(rowOf('BAM · Hebb')).toHaveTextContent('15 of 45');
});

test('a stroke on the memory puts the old figures out of use until the new ones come', async () => {
  await open(FIRST_WORKSPACE);
  const table = screen.getByRole('group', { name: 'Right answers' });
  fireEvent.click(
    within(screen.getByRole('grid', { name: 'Image of “1”' })).getByLabelText('Pixel 1'),
  );
  expect(useWorkspace.getState().pairs[0].image[0]).toBe(1);
  expect(table.closest('[inert]')).not.toBeNull();
  await settled();
  expect(table.closest('[inert]')).toBeNull();
});

test('the smallest break opens in the workbench with its source and network', async () => {
  await open(FIRST_WORKSPACE);
  fireEvent.change(screen.getByRole('combobox', { name: 'Network' }), { target: { value: '6' } });
  await settled();
  const button = screen.getByRole('button', { name: /^“2”, \d/ });
  const flips = Number(/, (\d)/.exec(button.getAttribute('aria-label'))[1]);
  fireEvent.click(button);
  const { input, pairs, settings } = useWorkspace.getState();
  expect(useView.getState()).toBe('recall');
  expect(input.source).toEqual({ kind: 'pair', index: 1 });
  expect(differences(input.image, pairs[1].image)).toHaveLength(flips);
  expect(settings).toMatchObject({
    networks: ['bam', 'hamming', 'hopfield'],
    hopfieldRule: 'exponential',
  });
});

test('above 16 pixels it samples, says so, and gives intervals', async () => {
  await open(FIRST_WORKSPACE);
  act(() => edit(resize({ rows: 6, cols: 3, depth: 1 })));
  await settled();
  expect(screen.getByText(/^A sample/)).toBeVisible();
  expect(rowOf('Hamming')).toHaveTextContent(/\(99\.\d%–100%\)/);
});

test('an empty memory says what to do', async () => {
  await open({ ...FIRST_WORKSPACE, pairs: [], input: { ...FIRST_WORKSPACE.input, source: null } });
  expect(screen.getByText(/The memory is empty/)).toBeVisible();
});

test('a distance opens the input halfway between two images', async () => {
  await open(FIRST_WORKSPACE);
  press('Confusion');
  await settled();
  // The rounded 2 and 3 differ in pixels 4, 14 and 15.
  const rows = within(screen.getByRole('grid', { name: /^Distances/ })).getAllByRole('row');
  fireEvent.click(within(rows[2]).getByText('3'));
  const { input, pairs } = useWorkspace.getState();
  expect(differences(input.image, pairs[1].image)).toEqual([13]);
});
