import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { edit, useWorkspace } from '../../src/store/workspace-store.ts';
import { paintInput } from '../../src/workspace/edits/input.ts';
import { paintPair, renamePair } from '../../src/workspace/edits/memory.ts';
import { duplicatePair } from '../../src/workspace/edits/pair-list.ts';
import { changeConventions, changeSettings } from '../../src/workspace/edits/settings.ts';
import { readCases } from '../support/cases.ts';
import { press } from '../support/press.ts';
import {
  choosePreset,
  panel,
  pixel,
  pressIn,
  read,
  region,
  settle,
  status,
  withRecallView,
} from '../support/recall-view.tsx';

withRecallView();

const TOOLS = 'More tools for the input';
const numbersIn = (name) =>
  [...screen.getByRole('grid', { name }).querySelectorAll('[data-address]')].map(read);
const focus = (address) =>
  act(() => void document.querySelector(`[data-address="${address}"]`).focus());
const change = (...edits) => act(() => edits.forEach((one) => edit(one)));
const draw = (image) => change(...image.map((value, i) => paintInput([i], value)));

test('it opens on the worked example, and pixel 4 turns the BAM alone', () => {
  expect(numbersIn('Net inputs of pass 1')).toEqual([-13, 19, 3]);
  expect(status('BAM')).toHaveTextContent(/^3 Correct: stored pair/);
  expect(status('Hamming')).toHaveTextContent(
    /^3 Correct: stored pair\. Distance 2; the next answer, “2”, is at 5/,
  );
  expect(screen.getByText('Both networks answer 3.')).toBeInTheDocument();

  fireEvent.click(pixel(4));
  expect(pixel(4)).toHaveAttribute('aria-pressed', 'true');
  expect(status('BAM')).toHaveTextContent(/^2 Miss\. The input came from “3”/);
  expect(status('Hamming')).toHaveTextContent(/^3 /);
  press('Undo');
  expect(status('BAM')).toHaveTextContent(/^3 /);
});

test('the grid is one tab stop, worked by arrows, Home, End and Space', async () => {
  act(() => pixel(1).focus());
  await userEvent.keyboard('{ArrowDown}{End} {ArrowLeft}{Home}');
  expect(pixel(12)).toHaveAttribute('aria-pressed', 'false');
  expect(pixel(2)).toHaveFocus();
  await userEvent.tab();
  expect(screen.getByRole('grid', { name: 'Input' })).not.toContainElement(document.activeElement);
});

test('a weight opens into its pairs, and a net input into its pixels', async () => {
  focus('bam weight 3 2 image');
  await settle();
  expect(panel('BAM')).toHaveTextContent('= −1 − 1 − 1 = −3');
  expect(pixel(4)).toHaveAttribute('data-lit');
  expect(pixel(4)).not.toHaveTextContent('+1');
  expect(pixel(5)).not.toHaveAttribute('data-lit');

  focus('bam net 0 2');
  expect(screen.getAllByTitle('This pair’s term in the sum').map(read)).toEqual([-3, -5, 11]);
  // The address is kept, so the sum follows an edit.
  fireEvent.click(pixel(4));
  await settle();
  expect(panel('BAM')).toHaveTextContent(/Pass 1: .*= −3 < 0, so y3 = −1/);
});

test('a neuron of the diagram lights its sum and its column, and a cell lights its neuron', async () => {
  const neuron = () => panel('BAM').querySelector('g[data-points-at="bam net 0 2"]');
  fireEvent.pointerMove(neuron());
  await settle();
  expect(panel('BAM')).toHaveTextContent('= 3 > 0, so y3 = +1');
  const lit = [...panel('BAM').querySelectorAll('[data-emphasis=lit]')];
  expect(lit.map((cell) => cell.dataset.address)).toEqual(
    Array.from({ length: 15 }, (_, i) => `bam weight ${i} 2 image`),
  );
  fireEvent.pointerLeave(neuron().closest('svg'));
  expect(neuron().firstChild).not.toHaveAttribute('stroke', 'var(--accent)');
  focus('bam weight 6 2 image');
  expect(neuron().firstChild).toHaveAttribute('stroke', 'var(--accent)');
});

test('playback moves both panels and leaves the answers alone', async () => {
  press('Next step');
  await settle();
  expect(region('BAM').getByRole('listitem', { current: 'step' })).toHaveTextContent(
    '2 · code → image',
  );
  focus('hamming net 1 2');
  await settle();
  expect(panel('Hamming')).toHaveTextContent(/Iteration 1, “3”: .*= −1.5 − 2.5 \+ 13 = 9/);
  fireEvent.change(screen.getByRole('slider', { name: 'Step' }), { target: { value: 5 } });
  expect(screen.getByText('step 5 of 5')).toBeInTheDocument();
  expect(status('BAM')).toHaveTextContent(/^3 /);
});

test('a code recalls its image, the Hamming network says that it cannot, and Clear spares the image', async () => {
  const { image } = useWorkspace.getState().input;
  await pressIn(TOOLS, 'Code');
  expect(status('BAM')).toHaveTextContent(/^3 Correct: stored pair/);
  expect(status('Hamming')).toHaveTextContent('from an image only');
  press('Clear');
  expect(useWorkspace.getState().input).toMatchObject({ image, code: [-1, -1, -1] });
});

test('a digit that is not stored, and a blank input, are neither right nor wrong', async () => {
  await pressIn(TOOLS, '7');
  expect(screen.getByText(/\(not in the memory\)/)).toBeInTheDocument();
  expect(status('BAM')).toHaveTextContent(/Distance from the input/);
  press('Clear');
  expect(screen.getByText(/^Blank/)).toBeInTheDocument();
  expect(status('BAM')).not.toHaveTextContent('Miss');
});

test('a perfect 1 drawn over the damaged 3 is a right 1, and a near one is no failure', () => {
  const one = useWorkspace.getState().pairs[0].image;
  draw(one.with(0, 1));
  expect(status('Hamming')).toHaveTextContent(/^1 .*nearer to “1” than to “3”/);
  expect(status('Hamming')).not.toHaveTextContent('Miss');
  draw(one);
  expect(screen.getByText('“1”, undamaged')).toBeInTheDocument();
  expect(screen.getByText('Both networks answer 1.')).toBeInTheDocument();
  expect(document.body).not.toHaveTextContent(/Miss|input was made from 3/);
});

test('a code that was given does not count as an answer', async () => {
  await choosePreset(/^Variant 11:/);
  const seven = useWorkspace.getState().pairs.findIndex(({ label }) => label === '7');
  press(`Start from pair ${seven + 1}`);
  await pressIn(TOOLS, 'Code');
  expect(status('BAM')).toHaveTextContent(/^No answer/);
  expect(document.body).not.toHaveTextContent('The code is right');
});

test('a cure does not follow into the next preset', async () => {
  change(changeSettings({ bamRule: 'exponential' }));
  await choosePreset(/^Variant 6:/);
  expect(region('BAM').getByRole('combobox', { name: 'Learning rule' })).toHaveValue('hebb');
});

test('an empty memory says so, and can be filled again', async () => {
  for (let left = 3; left > 0; left--) await pressIn('Edit pair 1', 'Remove pair 1');
  expect(status('BAM')).toHaveTextContent('The memory is empty');
  expect(status('Hamming')).toHaveTextContent('The memory is empty');
  press('Add a pair');
  expect(status('Hamming')).toHaveTextContent(/^1 /);
});

test('duplicates are named: one code is one answer, two codes are a tie', async () => {
  await pressIn('Edit pair 3', 'Duplicate pair 3');
  expect(screen.getByText(/Pairs 3 and 4 are the same/)).toBeInTheDocument();
  expect(status('Hamming')).toHaveTextContent(/^3 .*all carry this code/);
  change(paintPair(3, 'code', [0], 1));
  expect(screen.getByText(/same image and different codes/)).toBeInTheDocument();
  expect(status('Hamming')).toHaveTextContent(/^No answer/);
});

test('another drawing of the same digit is the right code, not a hit', () => {
  change(duplicatePair(2), paintPair(3, 'image', [2], 1), paintPair(3, 'image', [10], 1));
  change(paintPair(3, 'image', [6], 1));
  expect(status('Hamming')).toHaveTextContent(
    /^3 Code only\. The network ended on another stored image/,
  );
});

test('where a class shares a code, the BAM’s picture is called a blend', () => {
  // Three drawings of the 3, each with a pixel of its own: their vote is none of them.
  change(duplicatePair(2), duplicatePair(2), changeSettings({ bamRule: 'exponential' }));
  change(
    paintPair(2, 'image', [1], 1),
    paintPair(3, 'image', [3], 1),
    paintPair(4, 'image', [6], 1),
  );
  expect(status('BAM')).toHaveTextContent(
    /^3 .*3 images share this code, so the picture .* is a blend/,
  );
});

test('Hopfield can be chosen, and its cycle is shown as one', async () => {
  press('Start from pair 3');
  fireEvent.click(pixel(14));
  fireEvent.click(screen.getByRole('checkbox', { name: 'Hopfield' }));
  change(changeConventions({ update: 'synchronous' }));
  await settle();
  expect(status('Hopfield')).toHaveTextContent(/^No answer.*the last 2 sweeps repeat/);
  expect(region('Hopfield').getAllByRole('button', { name: /cycle/ })).toHaveLength(2);
});

test('a label is text, and the language can be switched', async () => {
  press('Edit pair 3');
  await settle();
  fireEvent.change(screen.getByLabelText('Label of pair 3'), { target: { value: '<b>x_{1}</b>' } });
  expect(status('BAM')).toHaveTextContent('<b>x_{1}</b>');
  await pressIn('Language and theme: EN', 'Українська');
  await screen.findByRole('region', { name: 'Хеммінг' });
  expect(status('Хеммінг')).toHaveTextContent('збережена пара');
  expect(document.documentElement.lang).toBe('uk');
});

test('a pair with a blank label goes by its number', () => {
  change(renamePair(1, ''), renamePair(2, ' '), paintInput([3], 1));
  expect(status('BAM')).toHaveTextContent(/^#2 Miss\. The input came from “#3”/);
  expect(screen.getByText(/The input was made from “#3”\./)).toBeInTheDocument();
});

test('Hamming’s runner-up is another answer, not a second drawing of the winner', () => {
  change(renamePair(1, '3'));
  expect(status('Hamming')).toHaveTextContent(/Distance 2; the next answer, “1”, is at 9/);
});

test('what differs from the default conventions is in sight, and one click resets it', async () => {
  change(changeConventions({ states: 'binary', threshold: 1.5 }));
  await settle();
  expect(document.body).toHaveTextContent(/States: 0 and 1.*Threshold θ: 1\.5/);
  press('Reset');
  await settle();
  expect(screen.queryByRole('button', { name: 'Reset' })).toBeNull();
  expect(numbersIn('Net inputs of pass 1')).toEqual([-13, 19, 3]);
});

const TEXTBOOK = [/Kosko/, /both layers/, /Hagan/, /saturating/, /UCLA/, /external input/];
const PANELS = { bam: 'BAM', hamming: 'Hamming', hopfield: 'Hopfield' };

test.each(readCases('exercises').map((exercise, at) => [exercise.name, exercise, TEXTBOOK[at]]))(
  'the textbook preset shows the book’s numbers: %s',
  async (_, { network, recalls: [{ steps, matches }] }, preset) => {
    await choosePreset(preset);
    const label = preset.test('Hagan') ? ['Orange', 'Apple'][matches[0]] : matches[0] + 1;
    expect(status(PANELS[network])).toHaveTextContent(new RegExp(`^${label} `));
    const shown = steps.map(({ net }, step) =>
      net.map((__, unit) =>
        read(
          document.querySelector(
            `:is(li, [aria-label=MAXNET]) [data-address="${network} net ${step} ${unit}"]`,
          ).lastChild,
        ),
      ),
    );
    const expected = steps.map(({ net, state }) => (network === 'hamming' ? state : net));
    expect(shown).toEqual(expected.map((row) => row.map((value) => expect.closeTo(value, 1.99))));
    expect(screen.queryByRole('button', { name: 'Pad' })).toBeNull();
  },
);

test('a clipped score says what cut it down', async () => {
  await choosePreset(/saturating/);
  const score = document.querySelector('[aria-label=MAXNET] [data-address="hamming net 0 0"]');
  expect(score).toHaveTextContent('8 → 4.5');
  expect(panel('Hamming')).toHaveTextContent('above the output limit T = 4.5');
  fireEvent.click(score);
  await settle();
  expect(panel('Hamming')).toHaveTextContent('= 8, which is above the output limit, so y1 = 4.5');
});

test('pointing at a later page of iterations leaves that page open', async () => {
  await choosePreset('All ten digits');
  const pager = region('Hamming').getByRole('group', { name: 'Iterations' });
  fireEvent.click(within(pager).getByRole('button', { name: 'Next page' }));
  const cell = document.querySelector('[data-address="hamming net 6 3"]');
  fireEvent.pointerOver(cell);
  await settle();
  fireEvent.pointerLeave(cell.closest('table'));
  await settle();
  expect(pager).toHaveTextContent('5–8');
});
