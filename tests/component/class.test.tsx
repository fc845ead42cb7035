import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { beforeEach, describe, expect, test } from 'vitest';
import { packLink } from '../../src/formats/workspace/link.ts';
import { listDrafts, putDraft } from '../../src/storage/assignments.ts';
import { edit, resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { ExportForm } from '../../src/views/export/export-form.tsx';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { showDraft, showStep, useTeaching } from '../../src/views/teaching/drafts.ts';
import { addFiles, usePile } from '../../src/views/teaching/handed-in.ts';
import { TeachingView } from '../../src/views/teaching/teaching-view.tsx';
import { invitationTo } from '../../src/workspace/invitation.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { answering, begun, LETTERS, numbersFor, typing } from '../support/class.ts';
import { press } from '../support/press.ts';

const numbersIn = (text) => (text.replaceAll('−', '-').match(/-?\d+/g) ?? []).map(Number);
const SLOW = { timeout: 60_000 };
const set = (role, name, value) =>
  fireEvent.change(screen.getByRole(role, { name }), { target: { value } });
const card = async (name) => within(await screen.findByRole('region', { name }, SLOW));

describe('the lecturer', () => {
  const draft = () => useTeaching.getState().draft;
  beforeEach(() => {
    localStorage.clear();
    resetWorkspace(FIRST_WORKSPACE);
    showDraft();
    showStep('set');
    render(<TeachingView />);
  });

  test('is told when too few variants exist, and can take orthogonal codes', async () => {
    set('combobox', 'Made of', 'rounded');
    set('textbox', 'Variants', '40');
    press('Generate');
    await screen.findByText(/Only 37 such variants exist/, {}, SLOW);
    expect(draft().assignment.variants).toHaveLength(11);
    press(/^Use orthogonal codes: 40/);
    expect(draft().assignment).toMatchObject({ coding: 'orthogonal', variants: { length: 40 } });
  });

  test('pastes a table, redraws a letter and undoes it, all apart from the work in the other views', () => {
    press('Table');
    set('textbox', 'Table of variants', '1; K O K');
    press('Use this table');
    expect(screen.getByRole('alert')).toHaveTextContent('Variant 1 stores “K” twice.');
    set('textbox', 'Table of variants', '1; K O T; distort K T');
    press('Use this table');
    press('Redraw “K”');
    press('Pixel 8');
    const top = () => draft().assignment.glyphs.find(({ label }) => label === 'K').picture[0];
    expect(top()).toBe('##..#');
    fireEvent.keyDown(document.body, { key: 'z', ctrlKey: true });
    expect(top()).toBe('#...#');
    expect(useWorkspace.getState()).toBe(FIRST_WORKSPACE);
  });

  test('keeps the edition that was handed out, and follows a second tab', () => {
    press('2. Hand out');
    press('1. Set');
    set('textbox', 'Pixels to flip', '3');
    expect(listDrafts()).toMatchObject([{ assignment: { flips: 3 }, editions: [{ flips: null }] }]);
    putDraft({ ...draft(), assignment: LETTERS });
    act(() => void dispatchEvent(new StorageEvent('storage', { key: null })));
    expect(screen.getByRole('textbox', { name: 'Title' })).toHaveValue('Letters');
  });

  test('opens a class’s link on another computer, beside their other assignments', async () => {
    set('textbox', 'Title', 'Mine');
    press('Open an assignment');
    set(
      'textbox',
      'Paste a link',
      `https://example.org/#/report/${await packLink(invitationTo(LETTERS))}`,
    );
    press('Open the link');
    await screen.findByRole('option', { name: 'Letters' }, SLOW);
    expect(draft().assignment).toEqual(LETTERS);
    expect(listDrafts()).toHaveLength(2);
  });

  test('is refused more than 200 files before any is read', () => {
    press('3. Mark');
    act(() => addFiles(Array.from({ length: 201 }, (_, at) => new File([], `${at}.docx`))));
    expect(screen.getByRole('alert')).toHaveTextContent('201 files, and the limit is 200');
    expect(usePile.getState().waiting).toEqual([]);
  });
});

describe('the student', () => {
  const RIGHT = numbersFor(LETTERS, 1);

  test('sees wrong numbers one by one, a wrong answer only as a whole, and no right value', async () => {
    resetWorkspace(typing('image', RIGHT.image.with(0, 999).with(17, -RIGHT.image[17]))(begun(1)));
    render(<LabReportView />);
    const task = await card('2. From the images');
    press('Check', task);
    const invalid = task
      .getAllByRole('textbox')
      .filter((field) => field.getAttribute('aria-invalid') === 'true');
    expect(invalid.map(({ dataset }) => Number(dataset.at))).toEqual([0, 15, 16, 17]);
    expect(task.getByRole('status')).toHaveTextContent('Wrong: 1 number and 1 answer.');
    expect(document.querySelector('ins')).toBeNull();
    press('Report');
    expect(screen.getByRole('link', { name: 'Go to the exercise' })).toBeVisible();
    expect(screen.queryByRole('button', { name: /Word|MATLAB|Python/ })).toBeNull();
  });

  test('pastes a program’s output, and is told what does not fit', async () => {
    resetWorkspace(begun(1));
    render(<LabReportView />);
    const task = await card('2. From the images');
    const paste = (text) =>
      fireEvent.paste(task.getAllByRole('textbox')[1], { clipboardData: { getData: () => text } });
    paste('5 -1 3 7');
    expect(task.getByRole('alert')).toHaveTextContent('4 numbers, which do not fit here');
    paste('net =\n\n   1  -2   3\n   4   5   6\n   7   8   9\n');
    expect(useWorkspace.getState().lab.classwork.answers.image.typed.slice(0, 10)).toEqual([
      ...'1 -2 3 4 5 6 7 8 9'.split(' '),
      '',
    ]);
    press('Check', task);
    expect(task.getByRole('status')).toHaveTextContent('did not count as an attempt');
  });

  test('can export the patterns, and the weights only afterwards', async () => {
    resetWorkspace(begun(1));
    render(<ExportForm />);
    await screen.findByRole('button', { name: /^Download .*csv/ }, SLOW);
    press(/^Weights/);
    expect(screen.getByRole('button', { name: /^Download/ })).toBeDisabled();
    act(() => edit(answering(RIGHT)));
    expect(await screen.findByRole('button', { name: /^Download .*csv/ }, SLOW)).toBeEnabled();
  });

  test('then sees the lab’s results under the assignment’s conventions', async () => {
    const conventions = { ...LETTERS.conventions, numbering: 'rows', states: 'binary' };
    const assignment = { ...LETTERS, conventions, exercise: [] };
    const { weights, code } = numbersFor(assignment, 1, { byRows: true, off: 0 });
    resetWorkspace(begun(1, assignment));
    render(<LabReportView />);
    const firstBit = screen
      .getByRole('grid', { name: /^Wᵀ/ })
      .querySelectorAll('tr:nth-child(2) td');
    expect([...firstBit].flatMap(({ textContent }) => numbersIn(textContent))).toEqual(
      weights.filter((_, at) => at % 3 === 0).slice(0, 15),
    );
    const shown = within(screen.getByRole('group', { name: 'Code of “O”' })).getByText(/^net = /);
    expect(numbersIn(shown.textContent)).toEqual(code.slice(35, 70));
  });
});
