import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { addTests } from '../../src/course/solution/test-edits.ts';
import { differences } from '../../src/engine/index.ts';
import { useView } from '../../src/store/navigation.ts';
import { edit, resetWorkspace, undo, useWorkspace } from '../../src/store/workspace-store.ts';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { useLabView } from '../../src/views/lab-report/view-state.ts';
import { setActivations } from '../../src/workspace/edits/given.ts';
import { showNetworks } from '../../src/workspace/edits/networks.ts';
import { resize } from '../../src/workspace/edits/rewrite.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { press } from '../support/press.ts';
import { vectorWorkspace } from '../support/solution.ts';

const PAIRS = [
  { label: 'A', image: [1, 1, -1, -1], code: [1, -1] },
  { label: 'B', image: [1, -1, 1, -1], code: [-1, -1] },
];

const choose = (name, value) =>
  fireEvent.change(screen.getByRole('combobox', { name }), { target: { value: String(value) } });
const type = (name, value) =>
  fireEvent.change(screen.getByRole('textbox', { name }), { target: { value } });
const tests = () => useWorkspace.getState().lab.tests;
const results = (name) => screen.getByRole('group', { name: `Results for “${name}”` });

function addTyped(text) {
  type('Test vectors', text);
  press('Add the test inputs');
}

beforeEach(() => {
  resetWorkspace(vectorWorkspace(PAIRS, ['hopfield']));
  useLabView.setState(useLabView.getInitialState());
  useView.setState('report', true);
  render(<LabReportView />);
});

test('a Hopfield student sees their own problem, with no codes and no Practice', () => {
  expect(results('x')).toHaveTextContent('Hopfield: The stored pattern “A”');
  expect(screen.getByRole('region', { name: 'Test inputs' })).not.toHaveTextContent(/code|BAM/i);
  expect(screen.queryByRole('button', { name: 'Practice' })).toBeNull();
  fireEvent.click(screen.getByRole('checkbox', { name: 'Hamming' }));
  expect(results('x')).toHaveTextContent('Hamming: The stored pattern “A”');
});

test('typed vectors are added together, as one step to undo', () => {
  addTyped('x1 = (1, −1, 1, 1)\nx2 = [1 ? -1 -1]');
  expect(tests().map(({ probe }) => probe)).toEqual([
    [1, -1, 1, 1],
    [1, 0, -1, -1],
  ]);
  expect(screen.getByRole('textbox', { name: 'Test vectors' })).toHaveValue('');
  act(undo);
  expect(tests()).toBeUndefined();
});

test('a vector of the wrong length, or one too many, adds nothing and keeps the text', () => {
  addTyped('1 1 1 1\n1 -1 1');
  expect(screen.getByRole('alert')).toHaveTextContent('Vector 2 has 3 values, but it needs 4');
  addTyped('1 1 1 1\n'.repeat(51));
  expect(screen.getByRole('alert')).toHaveTextContent('up to 50 test inputs');
  expect([tests(), screen.getByRole('textbox').value.length]).toEqual([undefined, 51 * 8]);
});

test('a 0 with no −1 beside it is asked about', () => {
  addTyped('1 0 0 1');
  expect(tests()).toBeUndefined();
  press('0 is off (−1)');
  expect(tests()[0].probe).toEqual([1, -1, -1, 1]);
});

test('a BAM takes codes too, which the other networks leave alone', () => {
  act(() => edit(showNetworks(['bam', 'hopfield'])));
  choose('Layer that gets the input', 'code');
  addTyped('1 -1');
  expect(results('y1')).toHaveTextContent(/BAM: The stored pair “A”$/);
});

test.each([
  ['count', '3', 3],
  ['percent', '50', 2],
  ['percent', '100', 4],
])('damage as a %s of %s flips %i values of each pattern', (measure, amount, flips) => {
  press('Damage a pattern');
  choose('Measure of the damage', measure);
  type('Flip', amount);
  press('Add with damage');
  expect(tests().map(({ probe }, p) => differences(probe, PAIRS[p].image).length)).toEqual([
    flips,
    flips,
  ]);
});

test('a drawn input is followed at once, and opens in the Recall view', () => {
  press('Draw');
  press('Add a blank input to draw on');
  const grid = within(screen.getByRole('grid', { name: 'Test input “x1”' }));
  press('Pixel 2', grid);
  press('Pixel 4', grid);
  expect(results('x1')).toHaveTextContent('The negative of “B”');
  press('Open “x1” in the Recall view');
  expect([useView.getState(), useWorkspace.getState().input.image]).toEqual([
    'recall',
    [-1, 1, -1, 1],
  ]);
});

test('inputs of another size are kept until the student removes them', () => {
  addTyped('1 1 1 -1');
  act(() => edit(resize({ rows: 1, cols: 6, depth: 1 })));
  expect(screen.getByText(/do not fit this memory/)).toBeVisible();
  expect(tests()).toHaveLength(1);
  press('Remove them');
  expect(tests()).toEqual([]);
});

test('MAXNET alone needs no test inputs, and has a paper', () => {
  act(() =>
    [showNetworks(['hamming']), setActivations([0.2, 0.9, 0.5])].forEach((change) => edit(change)),
  );
  expect(screen.getByText(/neuron 2 wins/)).toBeVisible();
  expect(screen.queryByRole('region', { name: 'Test inputs' })).toBeNull();
  press('Report');
  expect(screen.getByRole('article')).toHaveTextContent('Iterations of MAXNET');
});

test('edited conclusions are flagged when the problem changes', () => {
  press('Report');
  type('Conclusions', 'My own words.');
  expect(screen.queryByRole('alert')).toBeNull();
  act(() => edit(showNetworks(['hamming'])));
  expect(screen.getByRole('alert')).toHaveTextContent('out of date');
});

test('the BAM lab can be done on the same memory', () => {
  const option = screen.getByRole('option', { name: 'The BAM lab on the current memory' });
  choose('Assignment', option.value);
  expect(screen.getByRole('group', { name: 'Code of “A”' })).toBeVisible();
  expect(screen.getByRole('button', { name: 'Practice' })).toBeVisible();
});

test('ticking the BAM does not turn a variant’s digits back into the lab', () => {
  act(() => resetWorkspace(showNetworks(['hopfield'])(FIRST_WORKSPACE)));
  fireEvent.click(screen.getByRole('checkbox', { name: 'BAM' }));
  expect(results('x')).toHaveTextContent(/BAM: .*The stored pair “3”/);
});

test('an answer that the input is now nearer to is no mistake', () => {
  const { image } = PAIRS[0];
  act(() =>
    edit(addTests([{ label: 't', side: 'image', probe: PAIRS[1].image, original: image }])),
  );
  expect(results('t')).toHaveTextContent('Hopfield: The stored pattern “B” (the input is nearer');
});
