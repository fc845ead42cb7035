// The choice of networks, and the panels for the numbers that an exercise gives.
import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { explanationOf } from '../../src/networks/how/explanation.ts';
import { edit } from '../../src/store/workspace-store.ts';
import { setActivations, setGivenWeights } from '../../src/workspace/edits/given.ts';
import { enterInput } from '../../src/workspace/edits/input.ts';
import { setRule, showNetworks } from '../../src/workspace/edits/networks.ts';
import { emptyMemory } from '../../src/workspace/edits/pair-list.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { press } from '../support/press.ts';
import { panel, read, region, settle, status, withRecallView } from '../support/recall-view.tsx';

withRecallView();

async function change(...edits) {
  act(() => edits.forEach((one) => edit(one)));
  await settle();
}
const box = (name) =>
  within(screen.getByRole('group', { name: 'Networks' })).getByRole('checkbox', { name });
const shown = () =>
  [...document.querySelectorAll('[data-network]')].map((one) => one.dataset.network);
const cell = (address) => document.querySelector(`[data-address="${address}"]`);
async function open(address) {
  fireEvent.click(cell(address));
  await settle();
}

test('any networks can be chosen, and the last one stays', () => {
  expect(shown()).toEqual(['bam', 'hamming']);
  fireEvent.click(box('Hopfield'));
  fireEvent.click(box('BAM'));
  expect(shown()).toEqual(['hamming', 'hopfield']);
  fireEvent.click(box('Hamming'));
  fireEvent.click(box('Hopfield'));
  expect(shown()).toEqual(['hopfield']);
  expect(box('Hopfield')).toBeChecked();
  expect(within(status('Hopfield')).queryByRole('img')).toBeNull();
});

test('a given matrix is shown as typed, with its sums and its stable states', async () => {
  // Neurons 1 and 2 agree, and both oppose 3, so only + + − and its negative are stable.
  const W = [
    [0, 1, -0.125],
    [1, 0, -1],
    [-0.125, -1, 0],
  ];
  await change(
    showNetworks(['hopfield']),
    emptyMemory,
    setGivenWeights('hopfield', W),
    enterInput('image', [1, 1, 1]),
  );
  expect(status('Hopfield')).toHaveTextContent('Stable state');
  expect(
    W.map((row, i) => row.map((_, j) => read(cell(`hopfield weight ${i} ${j} image`)))),
  ).toEqual(W);
  await open('hopfield net 0 2');
  expect(panel('Hopfield')).toHaveTextContent('= −0.125 − 1 + 0 = −1.125 < 0, so x3 = −1');
  await open('hopfield weight 1 1 image');
  expect(panel('Hopfield')).not.toHaveTextContent('not connected to itself');

  press('All stable states');
  await settle();
  const dialog = within(screen.getByRole('dialog'));
  expect(await dialog.findByText(/Of the 8 possible states, 2 are stable/)).toBeInTheDocument();
  const states = dialog.getAllByRole('img').map((one) => one.getAttribute('aria-label'));
  expect(new Set(states)).toEqual(new Set(['+1 +1 −1', '−1 −1 +1']));
  expect(dialog.getAllByText('−2.125')).toHaveLength(2);
});

test('the stable states are offered up to 16 neurons', async () => {
  await change(showNetworks(['bam', 'hopfield']));
  // The BAM has 15 + 3.
  expect(region('BAM').queryByText('All stable states')).toBeNull();
  expect(region('Hopfield').getByText('All stable states')).toBeInTheDocument();
});

test('a matrix that does not fit says what is needed, and leads to its editor', async () => {
  await change(setGivenWeights('bam', [[1, 2]]));
  expect(status('BAM')).toHaveTextContent(/15.*3/);
  expect(status('Hamming')).toHaveTextContent(/^3 /);
  press('Type the weights');
  await settle();
  expect(within(screen.getByRole('dialog')).getByRole('textbox').value).toMatch(/1\s+2/);
});

test('a matrix with no energy is not said to stop for sure', () => {
  const text = (weights) =>
    JSON.stringify(explanationOf('en', { kind: 'hopfield', rule: 'given', weights }));
  const [mutual, opposed] = [1, -1].map((back) =>
    text([
      [0, 1],
      [back, 0],
    ]),
  );
  expect(mutual).toMatch(/always happens.*E = /);
  expect(opposed).toMatch(/cycle.*has no energy/);
  expect(opposed).not.toMatch(/E = |w_\{i,i\} = 0/);
});

test('under Hebb’s rule on 0 and 1, a weight counts the pairs with both neurons on', async () => {
  await change(setRule('bam', 'hebb01'));
  // Pixel 5 is ink in all three digits, and the last bit is on in 1 and 3.
  await open('bam weight 4 2 image');
  expect(panel('BAM')).toHaveTextContent('= 1 + 0 + 1 = 2');
});

test('MAXNET alone runs from typed activations, and gives the input back', async () => {
  await change(
    showNetworks(['hamming']),
    setActivations([0.2, 0.5, 0.4]),
    changeConventions({ epsilon: 0.25 }),
  );
  // By hand: (0, 0.35, 0.225), (0, 0.29375, 0.1375), (0, 0.259375, 0.0640625), (0, 0.243359375, 0).
  expect(status('Hamming')).toHaveTextContent(
    '2 Neuron 2 wins after 4 iterations, with the output 0.2434.',
  );
  expect(screen.getByText('step 1 of 5')).toBeInTheDocument();
  expect(cell('hamming net 1 0')).toHaveTextContent('−0.025 → 0');
  await open('hamming net 1 2');
  expect(panel('Hamming')).toHaveTextContent('= −0.05 − 0.125 + 0.4 = 0.225');

  await change(setActivations([1, 0.5, 1]));
  expect(status('Hamming')).toHaveTextContent('Neurons 1 and 3 have equal outputs');
  await change(setActivations([-1, -2]));
  expect(status('Hamming')).toHaveTextContent('Every output is 0');
  press('Use the input again');
  expect(status('Hamming')).toHaveTextContent(/^3 /);
});
