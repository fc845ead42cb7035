import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { differences } from '../../src/engine/index.ts';
import { ALL_DIGITS_PRESET, FIRST_WORKSPACE, withPreset } from '../../src/workspace/presets.ts';
import { setGivenWeights } from '../../src/workspace/edits/given.ts';
import { showNetworks } from '../../src/workspace/edits/networks.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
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

async function chooseNetwork(name) {
  const list = screen.getByRole('combobox', { name: 'Network' });
  fireEvent.change(list, { target: { value: within(list).getByRole('option', { name }).value } });
  await settled();
}

const curveNames = () =>
  within(screen.getByRole('group', { name: 'Right answers' }))
    .getAllByRole('row')
    .slice(1)
    .map((row) => row.cells[0].textContent);

beforeEach(() => {
  useChoices.setState(useChoices.getInitialState());
  goTo('robustness');
});

test('all ten digits at one flip', async () => {
  await open(withPreset(FIRST_WORKSPACE, ALL_DIGITS_PRESET));
  expect(screen.getByText(/all 32,768 possible inputs/)).toBeVisible();
  expect(rowOf('BAM · Hebb')).toHaveTextContent('48 of 150');
  expect(rowOf('Hamming')).toHaveTextContent('136 of 150');
  expect(curveNames()).toEqual(['BAM · Hebb', 'Hamming', 'Ceiling']);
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

test('the smallest break opens in Recall with its source and network', async () => {
  await open(FIRST_WORKSPACE);
  await chooseNetwork('Hopfield · Exponential');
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

test('an empty memory says what to do, and still has the capacity experiment', async () => {
  await open({ ...FIRST_WORKSPACE, pairs: [], input: { ...FIRST_WORKSPACE.input, source: null } });
  expect(screen.getByText(/The memory is empty/)).toBeVisible();
  expect(screen.getByRole('figure', { name: 'Random pairs that stay stored' })).toBeVisible();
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

/** Two images that share a code, and a third that repeats the first with another code. */
const HOPFIELD_ALONE = showNetworks(['hopfield'])({
  ...FIRST_WORKSPACE,
  grid: { rows: 1, cols: 4, depth: 1 },
  pairs: [
    { label: 'a', image: [1, 1, 1, 1], code: [1] },
    { label: 'b', image: [1, 1, -1, -1], code: [1] },
    { label: 'c', image: [1, 1, 1, 1], code: [-1] },
  ],
  input: { side: 'image', image: [1, 1, 1, 1], code: [1], source: null },
});

test('Hopfield alone is counted by the whole image, whatever the hidden codes are', async () => {
  useChoices.setState({ level: 0 });
  await open(HOPFIELD_ALONE);
  expect(curveNames()).toEqual(['Hopfield · Hebb', 'Ceiling']);
  expect(rowOf('Hopfield · Hebb')).toHaveTextContent('3 of 3');
  expect(rowOf('Ceiling')).toHaveTextContent('3 of 3');
  for (const tab of ['Images', 'Confusion', 'Final states', 'Disagreements', 'Capacity and cost']) {
    press(tab);
    await settled();
    expect(document.body.textContent).not.toMatch(/code|\bpair|BAM/i);
  }
});

test('a network that was looked at gives way when Recall shows others', async () => {
  await open(FIRST_WORKSPACE);
  await chooseNetwork('BAM · Projection');
  expect(curveNames()).toEqual(['BAM · Hebb', 'BAM · Projection', 'Hamming', 'Ceiling']);
  act(() => edit(showNetworks(['hamming'])));
  await settled();
  expect(curveNames()).toEqual(['Hamming', 'Ceiling']);
  press('Disagreements');
  expect(screen.getByText(/^To compare Hamming with something/)).toBeVisible();
  await chooseNetwork('Hopfield · Hebb');
  expect(screen.getByRole('heading', { name: 'Hopfield · Hebb against Hamming' })).toBeVisible();
});

test('given weights are measured, and those that do not fit say what they need', async () => {
  // Every neuron copies the first. So “a” and “c” survive 3 flips of 4, and “b” none.
  const copying = [[1, 1, 1, 1], ...Array(3).fill([0, 0, 0, 0])];
  await open(setGivenWeights('hopfield', copying)(HOPFIELD_ALONE));
  expect(rowOf('Hopfield · Given weights')).toHaveTextContent('6 of 12');
  act(() => edit(setGivenWeights('bam', [[1, 2]])));
  await settled();
  expect(screen.getByText(/^BAM · Given weights: .*4\s×\s1/)).toBeVisible();
  expect(curveNames()).toEqual(['Hopfield · Given weights', 'Ceiling']);
});

test('the capacity experiment takes its size and ink, and Hopfield adds the one-step error', async () => {
  useChoices.setState({ tab: 'capacity' });
  await open(FIRST_WORKSPACE);
  expect(screen.getAllByLabelText('Compare every network and rule')).toHaveLength(1);
  expect(screen.queryByRole('figure', { name: 'One-step error' })).toBeNull();
  fireEvent.change(screen.getByLabelText('Neurons, n'), { target: { value: '8' } });
  fireEvent.change(screen.getByLabelText('Ink, %'), { target: { value: '30' } });
  await chooseNetwork('Hopfield · Hebb');
  expect(screen.getByText(/random images of 8\spixels, with 30% ink/)).toBeVisible();
  expect(screen.getByRole('figure', { name: 'One-step error' })).toHaveTextContent(/Formula/);
  act(() => edit(changeConventions({ diagonal: true, update: 'synchronous' })));
  await settled();
  expect(screen.getByText(/differ from the defaults: Self-connections\./)).toBeVisible();
});
