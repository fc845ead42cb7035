import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { removePair } from '../../src/workspace/edits/pair-list.ts';
import { recode } from '../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { packLink, unpackLink } from '../../src/formats/workspace/link.ts';
import { fromDocument } from '../../src/formats/workspace/read.ts';
import { toDocument } from '../../src/formats/workspace/write.ts';
import { useView } from '../../src/store/navigation.ts';
import { edit, resetWorkspace, undo, useWorkspace } from '../../src/store/workspace-store.ts';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { useLabView } from '../../src/views/lab-report/view-state.ts';
import { press } from '../support/press.ts';

const choose = (name, value) =>
  fireEvent.change(screen.getByRole('combobox', { name }), { target: { value: String(value) } });
const type = (name, value) =>
  fireEvent.change(screen.getByRole('textbox', { name }), { target: { value } });
const flip = (grid, pixel) =>
  press(`Pixel ${pixel}`, within(screen.getByRole('grid', { name: grid })));
const row = (name) => screen.getByRole('group', { name });
const paper = () => document.querySelector('article');

beforeEach(() => {
  resetWorkspace(FIRST_WORKSPACE);
  useLabView.setState(useLabView.getInitialState());
  useView.setState('report', true);
  render(<LabReportView />);
});

test('the worked example is live: one more flip turns the 3 into a 2', () => {
  expect(row('Distorted “3”')).toHaveTextContent(/Correct.*net = \(−13, 19, 3\)/);
  flip('Distorted “3”', 4);
  expect(row('Distorted “3”')).toHaveTextContent(/Miss.*net = \(−11, 21, −3\).*Settles on: “2”/);
  press('Undo my changes');
  expect(row('Distorted “3”')).toHaveTextContent('(−13, 19, 3)');
});

test('the student’s seed is drawn once, and is no undo step', () => {
  const { seed } = useWorkspace.getState().lab;
  expect(seed).toBeGreaterThan(0);
  expect(useWorkspace.temporal.getState().pastStates).toEqual([]);
  choose('Assignment', 2);
  act(undo);
  expect(useWorkspace.getState().lab.seed).toBe(seed);
});

test('a digit that is not stored can be joined by a stored one, or stored', () => {
  choose('Assignment', 2);
  expect(row('Distorted “1”')).toHaveTextContent('Unknown image');
  press('Distort “2” as well');
  expect(row('Distorted “2”')).toBeInTheDocument();
  press('Store “1”');
  expect(row('Distorted “1”')).not.toHaveTextContent('Unknown image');
  expect(screen.getByRole('combobox', { name: 'Assignment' })).toHaveValue('2');
});

test('an offer shows its result before it is taken, above the tasks', () => {
  choose('Assignment', 4);
  const notice = screen.getByText(/“1” is not stored/);
  const firstCard = screen.getByRole('region', { name: 'Images and codes' });
  expect(notice.compareDocumentPosition(firstCard)).toBe(Node.DOCUMENT_POSITION_FOLLOWING);
  expect(
    screen.getByText(/^Correct now: 3 of 3 from the images, 3 of 3 from the codes/),
  ).toBeVisible();
  expect(row('Store “1”')).toHaveTextContent('3 of 4 from the images, 0 of 4 from the codes');
  press('Store “1”');
  expect(screen.getByRole('heading', { name: /^From the codes 0 of 4/ })).toBeVisible();
});

test('the title page comes before the download, which warns until it has a name', () => {
  press('Report');
  const regions = screen.getAllByRole('region').map((region) => region.getAttribute('aria-label'));
  expect(regions.slice(0, 2)).toEqual(['Title page', 'Download']);
  expect(screen.getByRole('textbox', { name: 'Lab number' })).toBeVisible();
  expect(screen.getByText(/has no name yet/)).toBeVisible();
  type('Your name', 'A');
  expect(screen.queryByText(/has no name yet/)).toBeNull();
});

test('a row opens in the Recall view with the lab’s codes', () => {
  choose('Assignment', 6);
  act(() => edit(recode('orthogonal', 4)));
  expect(screen.getByText(/still uses the assigned codes/)).toBeInTheDocument();
  press('Open in the Recall view: Code of “4”');
  expect(useView.getState()).toBe('recall');
  expect(useWorkspace.getState().input).toMatchObject({
    side: 'code',
    code: [1, -1, -1],
    source: { index: 1 },
  });
});

test('a cure adds a section only once it is chosen', async () => {
  choose('Assignment', 6);
  const cure = await screen.findByRole(
    'radio',
    { name: /^Use orthogonal codes/ },
    { timeout: 60_000 },
  );
  expect(screen.getByRole('radio', { name: 'No extra section' })).toBeChecked();
  fireEvent.click(cure);
  press('Report');
  expect(paper()).toHaveTextContent('10 Improving the network');
});

test('a cure names its pixels as they are numbered on screen', async () => {
  choose('Assignment', 8);
  await screen.findByRole('radio', { name: 'Flip pixel 11 of “7”' }, { timeout: 60_000 });
  // The top right pixel of 5 × 3 is the 11th by columns, and the 3rd by rows.
  act(() => edit(changeConventions({ numbering: 'rows' })));
  await screen.findByRole('radio', { name: 'Flip pixel 3 of “7”' }, { timeout: 60_000 });
});

test('edited conclusions are kept, and flagged when the results change', () => {
  press('Report');
  type('Conclusions', 'My own words.');
  expect(screen.queryByRole('alert')).toBeNull();
  choose('Assignment', 6);
  expect(screen.getByRole('alert')).toHaveTextContent('out of date');
  expect(paper()).toHaveTextContent('My own words.');
  press('Keep my text');
  expect(screen.queryByRole('alert')).toBeNull();
  press('Draft them again');
  expect(paper()).not.toHaveTextContent('My own words.');
});

test('the comparison can be left out of the report, its conclusions and its script', () => {
  press('Report');
  expect(paper()).toHaveTextContent(/Comparison with the Hamming network.*MAXNET ->/);
  fireEvent.click(screen.getByRole('checkbox', { name: /^Include the comparison/ }));
  expect(paper()).toHaveTextContent('Conclusions');
  expect(paper()).not.toHaveTextContent(/Hamming|MAXNET/);
});

test('the report has a language and a title page of its own', () => {
  press('Report');
  choose('Report language', 'uk');
  type('Group', 'КН-21');
  choose('Form of “done by”', 'feminine');
  expect(paper()).toHaveTextContent('Виконала:студентка групи КН-21');
});

test('typed net inputs are marked, and unreadable ones are explained', async () => {
  press('Check my working');
  choose('What to check', 'net');
  type('Your numbers', '-19 -11 12');
  expect(
    await screen.findByText(
      /column 3: you have 12, and the correct value is 13/,
      {},
      { timeout: 60_000 },
    ),
  ).toBeVisible();
  type('Your numbers', '-19 -11');
  expect(await screen.findByText(/the text has 2/, {}, { timeout: 60_000 })).toBeVisible();
});

test('another convention is offered, and the numbers are in the file but not in a link', async () => {
  press('Check my working');
  choose('What to check', 'net');
  choose('Input', 6);
  type('Your numbers', '-7 9 1');
  fireEvent.click(await screen.findByText('Switch to my convention', {}, { timeout: 60_000 }));
  expect(await screen.findByText(/3 of 3 values match/, {}, { timeout: 60_000 })).toBeVisible();
  const workspace = useWorkspace.getState();
  expect(workspace.settings.conventions.states).toBe('binary');
  expect((await unpackLink(await packLink(workspace))).lab.working).toBeUndefined();
  act(() => resetWorkspace(FIRST_WORKSPACE));
  expect(screen.getByRole('textbox')).toHaveValue('');
  const file = JSON.parse(JSON.stringify(toDocument(workspace, { packed: false })));
  act(() => resetWorkspace(fromDocument(file).workspace));
  expect(screen.getByRole('textbox')).toHaveValue('-7 9 1');
  expect(await screen.findByText(/3 of 3 values match/, {}, { timeout: 60_000 })).toBeVisible();
});

test('a question whose working was shown stays closed after a visit to another tab', () => {
  press('Practice');
  press('Show the working');
  press('Tasks');
  press('Practice');
  expect(screen.queryByRole('textbox')).toBeNull();
  press('Next question');
  expect(screen.getByRole('textbox')).toBeVisible();
});

test('practice goes by keyboard from an answer to its working and the next question', async () => {
  press('Practice');
  const [pixel, bit] = screen.getByText(/^Compute the weight/).textContent.match(/\d+/g);
  const weight = FIRST_WORKSPACE.pairs.reduce(
    (sum, { image, code }) => sum + image[pixel - 1] * code[bit - 1],
    0,
  );
  await userEvent.type(screen.getByRole('textbox'), `${weight}{Enter}`);
  expect(screen.getByRole('status')).toHaveTextContent(/Correct\..*Each pair adds/);
  await userEvent.keyboard('{Enter}');
  expect(screen.getByText(/^Compute the net input/)).toBeVisible();
  expect(screen.getByRole('textbox')).toHaveFocus();
});

test('an empty memory says what to do', () => {
  act(() => [2, 1, 0].forEach((pair) => edit(removePair(pair))));
  expect(screen.getByText(/The memory is empty/)).toBeVisible();
});
