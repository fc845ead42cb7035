import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { setActivations } from '../../src/workspace/edits/given.ts';
import { setRule, showNetworks } from '../../src/workspace/edits/networks.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { binary, hebb, workOut } from '../support/by-hand.ts';
import { press } from '../support/press.ts';

const set = (role, name, value) =>
  fireEvent.change(screen.getByRole(role, { name }), { target: { value: String(value) } });
const type = (rows) => set('textbox', 'Your numbers', rows.map((row) => row.join(' ')).join('\n'));
const shown = (text) => screen.findByText(text, {}, { timeout: 60_000 });
const optionsOf = (name) =>
  [...screen.getByRole('combobox', { name }).options].map(({ text }) => text);

function open(...edits) {
  resetWorkspace(edits.reduce((workspace, edit) => edit(workspace), FIRST_WORKSPACE));
  render(<LabReportView />);
  press('Check my working');
}

const { pairs, input } = FIRST_WORKSPACE;
const [S, T] = [pairs.map(({ image }) => image), pairs.map(({ code }) => code)];

test.each([0, 1])(
  '0 for −1 in the input is a mistake unless the book does so, in pass %i',
  async (pass) => {
    open();
    set('combobox', 'What to check', 'net');
    set('combobox', 'Input', 3);
    set('combobox', 'Pass', pass);
    type([workOut({ S, T, x: binary(T[0]), side: 'code' }).passes[pass].net]);
    expect(await shown(/written with 0 in place of −1/)).toBeVisible();
    expect(screen.getByText('That is a mistake, unless your book does it that way.')).toBeVisible();
    expect(screen.queryByText(/not a mistake/)).toBeNull();
  },
);

test('a worked solution’s networks are checked one by one, and a convention can be taken', async () => {
  open(showNetworks(['hamming', 'hopfield']));
  set('combobox', 'What to check', 'net');
  type([S.map((image) => image.filter((value, i) => value === input.image[i]).length)]);
  expect(await shown(/3 of 3 values match/)).toBeVisible();
  expect(optionsOf('Input')).toEqual(['Test input “x”', 'Image “1”', 'Image “2”', 'Image “3”']);

  set('combobox', 'Network', 'hopfield');
  set('combobox', 'What to check', 'weights');
  type(hebb(S, S));
  await shown(/The diagonal of W was kept/);
  press('Switch to my convention');
  expect(await shown(/225 of 225 values match/)).toBeVisible();
  expect(useWorkspace.getState().settings.conventions.diagonal).toBe(true);
});

test.each([
  ['MAXNET alone', [showNetworks(['hamming']), setActivations([0.2, 0.4])]],
  ['a rule with no matrix', [showNetworks(['hopfield']), setRule('hopfield', 'exponential')]],
])('%s has no weights to check', (_, edits) => {
  open(...edits);
  expect(optionsOf('What to check')).toEqual(['Net inputs', 'State after a step']);
});
