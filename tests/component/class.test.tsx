import { readFileSync } from 'node:fs';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { packLink } from '../../src/formats/workspace/link.ts';
import { writeLecturerCopy } from '../../src/formats/lecturer-copy.ts';
import { writeAutosave, writeFile } from '../../src/formats/workspace/write.ts';
import { listCopies, putCopy } from '../../src/storage/assignments.ts';
import { newRecord, putRecord } from '../../src/storage/work-records.ts';
import { openLecturerFile, startAssignment, useTeaching } from '../../src/store/assignments.ts';
import { withDraftHandedOut } from '../../src/store/handing-out.ts';
import { useNotices } from '../../src/store/notices.ts';
import { LinkField } from '../../src/ui/link-field.tsx';
import { edit, resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { ExportForm } from '../../src/views/export/export-form.tsx';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { addFiles, useSubmissions } from '../../src/views/teaching/handed-in.ts';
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
  const copy = () => useTeaching.getState().copy;
  beforeEach(() => {
    localStorage.clear();
    resetWorkspace(FIRST_WORKSPACE);
    startAssignment();
    render(<TeachingView />);
  });

  test('is told when too few variants exist, and can take orthogonal codes', async () => {
    set('combobox', 'Made of', 'rounded');
    set('textbox', 'Variants', '40');
    press('Generate');
    await screen.findByText(/Only 37 such variants exist/, {}, SLOW);
    expect(copy().draft.variants).toHaveLength(11);
    press(/^Use orthogonal codes: 40/);
    expect(copy().draft).toMatchObject({ coding: 'orthogonal', variants: { length: 40 } });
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
    const top = () => copy().draft.glyphs.find(({ label }) => label === 'K').picture[0];
    expect(top()).toBe('##..#');
    fireEvent.keyDown(document.body, { key: 'z', ctrlKey: true });
    expect(top()).toBe('#...#');
    expect(useWorkspace.getState()).toBe(FIRST_WORKSPACE);
  });

  const link = async () => (await screen.findByRole('textbox', { name: 'Link' }, SLOW)).value;
  const otherTabWrites = (changed) => {
    putCopy({ ...copy(), ...changed });
    act(() => void dispatchEvent(new StorageEvent('storage', { key: null })));
  };
  async function openLink(text) {
    press('Open an assignment');
    set('textbox', 'Paste a link', text);
    await act(async () => press('Open the link'));
  }

  test('hands nothing out by looking at the page, and keeps what was handed out through edits', async () => {
    press('2. Hand out');
    expect(screen.getByText(/still a draft/)).toBeVisible();
    expect(listCopies()).toEqual([]);
    press('Hand it out');
    const first = await link();
    press('1. Set');
    expect(screen.getByText(/^Version 1, handed out/)).toBeVisible();
    set('textbox', 'Pixels to flip', '3');
    expect(screen.getByText(/The class still has version 1/)).toBeVisible();
    press('2. Hand out');
    expect(await link()).toBe(first);
    press('Hand out the draft as a new version');
    expect(await link()).not.toBe(first);
    expect(listCopies()[0].handedOut.map(({ assignment }) => assignment.flips)).toEqual([null, 3]);

    press('1. Set');
    set('textbox', 'Pixels to flip', '4');
    await openLink(first);
    expect(await link()).toBe(first);
    press('1. Set');
    press('Discard the draft');
    expect(copy().draft.flips).toBe(3);
  });

  test('follows a second tab without writing, and keeps what that tab has handed out', () => {
    press('Hand it out');
    otherTabWrites({ draft: LETTERS, time: 1 });
    expect(listCopies()).toMatchObject([{ draft: LETTERS, handedOut: { length: 1 }, time: 1 }]);
    press('1. Set');
    expect(screen.getByRole('textbox', { name: 'Title' })).toHaveValue('Letters');
    // This tab hears nothing of the second version.
    putCopy(withDraftHandedOut(copy(), 2));
    set('textbox', 'Aim', 'A');
    expect(listCopies()).toMatchObject([{ draft: { aim: 'A' }, handedOut: { length: 2 } }]);
  });

  test('names what was handed out by its own title, and undoes one title at a time', () => {
    const list = () => screen.getByRole('combobox', { name: 'Your assignments' });
    set('textbox', 'Title', 'Group A');
    press('Hand it out');
    press('1. Set');
    set('textbox', 'Title', 'Group B');
    press('2. Hand out');
    expect(list()).toHaveDisplayValue('Group A');
    press('1. Set');
    expect(list()).toHaveDisplayValue('Group B');
    fireEvent.keyDown(document.body, { key: 'z', ctrlKey: true });
    expect(copy().draft.title).toBe('Group A');
  });

  test('is told that the built-in lab’s answers are public', () => {
    expect(screen.queryByText(/anyone can open/)).toBeNull();
    fireEvent.click(screen.getByRole('checkbox', { name: 'Exercise mode' }));
    expect(screen.getByText(/anyone can open/)).toBeVisible();
  });

  test('sees no key beside an unfinished exercise, unless it is their own', async () => {
    act(() => resetWorkspace(begun(1)));
    press('Hand it out');
    press('Answer key');
    expect(screen.getByRole('link', { name: /exercise/ })).toBeVisible();
    expect(screen.getByRole('button', { name: 'Download Word' })).toBeDisabled();

    const { assignment } = useWorkspace.getState().lab.classwork;
    otherTabWrites({ handedOut: [...copy().handedOut, { assignment, time: 1 }] });
    expect(screen.queryByRole('link', { name: /exercise/ })).toBeNull();
    await screen.findAllByRole('table', {}, SLOW);
  });

  test('stops showing an assignment that a second tab has deleted', async () => {
    press('Hand it out');
    await link();
    const key = `recall-lab:assignment:${copy().id}`;
    localStorage.removeItem(key);
    act(() => void dispatchEvent(new StorageEvent('storage', { key, newValue: null })));
    expect(screen.queryByRole('textbox', { name: 'Link' })).toBeNull();
    set('textbox', 'Aim', 'A');
    expect(listCopies()).toMatchObject([{ draft: { aim: 'A' }, handedOut: [] }]);
  });

  test('needs their own file in another browser: the class’s link opens nothing there', async () => {
    set('textbox', 'Title', 'Mine');
    await openLink(`https://example.org/#/report/${await packLink(invitationTo(LETTERS))}`);
    expect(await screen.findByRole('alert', {}, SLOW)).toHaveTextContent('is for students');
    expect(listCopies()).toHaveLength(1);

    const own = withDraftHandedOut({ ...copy(), draft: LETTERS }, 5);
    const file = new File([writeLecturerCopy(own)], 'Letters.lecturer.json');
    await act(() => openLecturerFile(file));
    await act(() => openLecturerFile(file));
    expect(copy().handedOut).toEqual([{ assignment: LETTERS, time: 5 }]);
    expect(
      listCopies()
        .map(({ draft }) => draft.title)
        .sort(),
    ).toEqual(['Letters', 'Mine']);
  });

  test('opens the key from a link that release 0.2.0 made', async () => {
    await openLink(readFileSync('tests/fixtures/class-version-2/link.txt', 'utf8'));
    await screen.findByRole('button', { name: 'Answer key' }, SLOW);
    expect(copy().handedOut).toMatchObject([{ assignment: { title: 'Letters in a BAM' } }]);
  });

  test('loses no assignment to a new one when storage is full', () => {
    const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    set('textbox', 'Title', 'Unsaved');
    const { id } = copy();
    press('New assignment');
    set('combobox', 'Your assignments', id);
    expect(screen.getByRole('textbox', { name: 'Title' })).toHaveValue('Unsaved');
    expect(screen.getByRole('alert')).toHaveTextContent('could not store the assignment');
    full.mockRestore();
    set('textbox', 'Aim', 'Stored now');
    expect(listCopies()).toMatchObject([{ draft: { title: 'Unsaved' } }]);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('is warned where Safari will not keep their assignments', async () => {
    vi.stubGlobal('navigator', {
      vendor: 'Apple Computer, Inc.',
      storage: { persist: async () => false },
    });
    await act(async () => set('textbox', 'Title', 'Mine'));
    vi.unstubAllGlobals();
    expect(useNotices.getState().map(({ text }) => text('en'))).toEqual([
      expect.stringContaining('deletes your assignments after a week'),
    ]);
  });

  test('is refused more than 1,000 files before any is read', async () => {
    press('Hand it out');
    press('3. Mark');
    await act(() => addFiles(Array.from({ length: 1001 }, (_, at) => new File([], `${at}.docx`))));
    expect(screen.getByRole('alert')).toHaveTextContent('1001 files, and the limit is 1000');
    expect(useSubmissions.getState().files).toEqual([]);
  });

  test('drops a folder with a folder for each student', async () => {
    const file = (fullPath, number) => ({
      isFile: true,
      name: 'work.json',
      fullPath,
      file: (resolve) => resolve(new File([writeFile(begun(number))], 'work.json')),
    });
    const folder = (...entries) => ({
      isDirectory: true,
      name: 'folder',
      createReader: () => ({ readEntries: (resolve) => resolve(entries.splice(0, 1)) }),
    });
    const dropped = folder(
      folder(file('/Lab/Anna/work.json', 1)),
      folder(file('/Lab/Ivan/work.json', 2)),
    );
    await act(() => addFiles([], [dropped]));
    expect(useSubmissions.getState().files.map((one) => [one.folder, one.work.name])).toEqual([
      ['Anna', 'Student 1'],
      ['Ivan', 'Student 2'],
    ]);
  });
});

test('a link that Telegram would cut comes with the advice to send the file', () => {
  const { rerender } = render(<LinkField link={'a'.repeat(4096)} about="" />);
  expect(screen.queryByText(/Send the file/)).toBeNull();
  rerender(<LinkField link={'a'.repeat(4097)} about="" />);
  expect(screen.getByText(/Send the file/)).toBeVisible();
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

  const keep = (workspace) => putRecord(newRecord(writeAutosave(workspace, false)));
  const solving = (...tasks) =>
    answering(Object.fromEntries(tasks.map((task) => [task, RIGHT[task]])))(begun(1));

  test('is offered each copy of their work with its progress, after the title is corrected too', async () => {
    localStorage.clear();
    [
      solving('weights', 'image'),
      solving('code'),
      solving('code'),
      begun(1, { ...LETTERS, flips: 1 }),
    ].forEach(keep);
    resetWorkspace(invitationTo({ ...LETTERS, title: 'Corrected', aim: 'New' }));
    render(<LabReportView />);
    const offers = await screen.findAllByRole('button', { name: /^Continue as No.\s1/ }, SLOW);
    expect(offers.map((offer) => /\d of 4/.exec(offer.parentElement.textContent)[0])).toEqual([
      '2 of 4',
      '1 of 4',
    ]);
    fireEvent.click(offers[0]);
    await card('Tasks right: 2 of 4');
    expect(useWorkspace.getState().lab.classwork.assignment.title).toBe('Corrected');
  });

  test('is told when another tab has come further', async () => {
    localStorage.clear();
    resetWorkspace(solving('code'));
    render(<LabReportView />);
    await card('Tasks right: 1 of 4');
    expect(screen.queryByRole('button', { name: /^Continue/ })).toBeNull();
    keep(solving('weights', 'image', 'code'));
    act(() => void dispatchEvent(new StorageEvent('storage')));
    press(/^Continue as/);
    await card('Tasks right: 3 of 4');
    expect(screen.queryByRole('button', { name: /^Continue/ })).toBeNull();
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
