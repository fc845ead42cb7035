import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { ActivationsEditor } from '../../src/views/recall/weights/activations-editor.tsx';
import { WeightsEditor } from '../../src/views/recall/weights/weights-editor.tsx';
import { modelOf } from '../../src/workspace/models.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { press } from '../support/press.ts';

beforeEach(() => resetWorkspace(FIRST_WORKSPACE));

const type = (value) => fireEvent.change(screen.getByRole('textbox'), { target: { value } });

it.each([
  ['0 1 1\n1 0\n1 1 0', 'Row 2 has 2 numbers, but it needs 3.'],
  ['0 1\n1 0 1\n1 1 0', 'Row 1 has 2 numbers, but it needs 3.'],
  ['0 1 1\n1 0 1', 'Row 3 is missing'],
  ['0 1\n1 0\n1 1', 'Row 3 is one too many'],
  ['1\n'.repeat(33), 'Row 33 goes past the limit'],
  ['0 1\n1e9 0', 'Row 2 has a number beyond'],
])('names the row in %j', (text, message) => {
  render(<WeightsEditor kind="hopfield" onDone={() => {}} />);
  type(text);
  expect(screen.getByRole('alert').textContent.replace(/\s/g, ' ')).toContain(message);
  expect(screen.getByRole('button', { name: /without stored/ })).toBeDisabled();
});

it('reads only W out of a whole problem', () => {
  render(<WeightsEditor kind="hopfield" onDone={() => {}} />);
  type('A network has\nW = [0 1 -2; 1 0 1; -2 1 0]\nStart from x = (1, 1, 1).');
  expect(screen.getByRole('group', { name: 'The matrix as read: 3 × 3' })).toBeVisible();
});

it('transposes a matrix, and uses it alone where it does not fit the stored patterns', () => {
  render(<WeightsEditor kind="bam" onDone={() => {}} />);
  type('W = 1/2 [2 4 6; 1 0 -2]');
  press('Transpose');
  expect(screen.getByText(/need a matrix of 15 × 3\. Row 1 has 2/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Use these weights' })).toBeDisabled();
  press('Use them without stored patterns');
  const workspace = useWorkspace.getState();
  expect(workspace.pairs).toEqual([]);
  expect(modelOf(workspace, 'bam').weights).toEqual([
    [1, 0.5],
    [2, 0],
    [3, -1],
  ]);
});

it.each([
  '0.2 0.4 3/5',
  'a = (0.2, 0.4, 0.6)',
  '0,2; 0,4; 0,6',
  'a1 = 0.2, a2 = 0.4, a3 = 0.6',
  'a1(0) = 0.2, a2(0) = 0.4, a3(0) = 0.6',
])('starts MAXNET from %j', (text) => {
  render(<ActivationsEditor onDone={() => {}} />);
  type(text);
  press('Start from these');
  expect(useWorkspace.getState().settings.activations).toEqual([0.2, 0.4, 0.6]);
  press('Start from the scores');
  expect(useWorkspace.getState().settings.activations).toBeUndefined();
});
