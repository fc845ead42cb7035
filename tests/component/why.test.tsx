import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { FIRST_WORKSPACE, withPreset } from '../../src/workspace/presets.ts';
import { exercisePreset } from '../../src/workspace/textbook.ts';
import { clearInput, paintInput, startFromPair } from '../../src/workspace/edits/input.ts';
import { resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { WhyPanel } from '../../src/networks/why/why-panel.tsx';
import { variantWorkspace } from '../support/variants.ts';

function open(workspace, props = {}) {
  resetWorkspace(workspace);
  render(<WhyPanel network="bam" onClose={() => {}} {...props} />);
}

const heading = (name) => screen.findByRole('heading', { name });
const cures = async () =>
  within(await screen.findByRole('list', { name: 'Ways to fix it' })).getAllByRole('listitem');

/** Applies each cure in turn, sees the recall come right, and undoes it. */
async function tryEachCure(workspace) {
  for (let at = 0; at < (await cures()).length; at++) {
    fireEvent.click(within((await cures())[at]).getByRole('button', { name: 'Apply' }));
    await heading('The recall is correct');
    const undo = screen.getByRole('button', { name: 'Undo' });
    expect(undo).toHaveFocus();
    fireEvent.click(undo);
    expect(useWorkspace.getState()).toEqual(workspace);
  }
}

test('opposite codes are named, and every cure applies and undoes in one click', async () => {
  const workspace = variantWorkspace(6);
  open(workspace, { stored: { index: 0, side: 'code' } });
  await heading('Opposite patterns');
  expect(screen.getByText(/The codes of “3” and “4” are each other’s negative/)).toBeVisible();
  const offered = await cures();
  expect(offered[0]).toHaveTextContent('Keeps the rule');
  expect(offered.at(-2)).toHaveTextContent('Switch to the exponential rule');
  expect(offered.at(-1)).toHaveTextContent(
    'Switch to the projection rule and use orthogonal codes',
  );
  await tryEachCure(workspace);
});

test('a missed input is split into signal and crosstalk, and each cure puts it right', async () => {
  // With pixel 4 too, the distances are 10, 4 and 3, so the overlaps are −5, 7 and 9.
  const workspace = paintInput([3], 1)(FIRST_WORKSPACE);
  open(workspace);
  await heading('Crosstalk outweighs the signal');
  const rows = within(
    screen.getByRole('table', { name: 'The net input, pair by pair' }),
  ).getAllByRole('row');
  expect(rows.map((row) => row.textContent)).toEqual([
    '3 signal+9',
    '2 crosstalk−7',
    '1 crosstalk−5',
    'Net input −3',
  ]);
  await tryEachCure(workspace);
});

test('a right recall needs no cure', async () => {
  open(FIRST_WORKSPACE, { network: 'hamming' });
  await heading('The recall is correct');
  expect(await screen.findByText(/the memory needs no fix/)).toBeVisible();
});

test('an input with no source is placed, and not judged', async () => {
  open(clearInput(FIRST_WORKSPACE));
  expect(await screen.findByText(/neither right nor wrong/)).toBeVisible();
  expect(screen.getByText(/far from every stored image/)).toBeVisible();
});

test('a cure of a stored pair leaves an input that was drawn by hand as it is', async () => {
  const index = variantWorkspace(11).pairs.findIndex(({ label }) => label === '7');
  const workspace = paintInput([3], 1)(startFromPair(index)(variantWorkspace(11)));
  open(workspace, { stored: { index, side: 'code' } });
  for (let at = 0; at < (await cures()).length; at++) {
    fireEvent.click(within((await cures())[at]).getByRole('button', { name: 'Apply' }));
    expect(useWorkspace.getState().input.image).toEqual(workspace.input.image);
    fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  }
});

test('unknown pixels count as half in Why, as they do in the panels', async () => {
  open(paintInput([0, 1, 2, 3], 0)(startFromPair(2)(FIRST_WORKSPACE)), { network: 'hamming' });
  expect(await screen.findByText(/“3”, whose distance from the input is 2\./)).toBeVisible();
  expect(screen.getByText(/Each unknown value adds ½/)).toBeVisible();
});

test('a textbook example is described truly', async () => {
  open(withPreset(FIRST_WORKSPACE, exercisePreset('hagan')), { network: 'hamming' });
  await heading('The nearest pair');
  act(() => resetWorkspace(withPreset(FIRST_WORKSPACE, exercisePreset('kosko'))));
  await heading('The recall is correct');
});
