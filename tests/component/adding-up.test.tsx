// Reads the weights and states from the page, and does the sums that a student would.
import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { edit } from '../../src/store/workspace-store.ts';
import { goToFrame } from '../../src/networks/view-state.ts';
import { setInputSide } from '../../src/workspace/edits/input.ts';
import { changeConventions, changeSettings } from '../../src/workspace/edits/settings.ts';
import { dot, transposed } from '../support/by-hand.ts';
import { choosePreset, panel, read, settle, withRecallView } from '../support/recall-view.tsx';

withRecallView();

const tableIn = (panel, name) =>
  document.querySelector(`section[aria-label=${panel}] table[aria-label*="${name}"]`);
const rowsOf = (table) => [...table.querySelectorAll('tr')].map((row) => [...row.children]);
const footOf = (rows, name) =>
  rows
    .find(([head]) => head.textContent.replace(' ≈', '') === name && head.colSpan > 1)
    ?.slice(1)
    .map(read);

/** Each printed factor may be off by half of its last digit. */
function expectSum(net, weights, states, extra = 0) {
  const whole = weights.every(Number.isInteger);
  const slack = whole ? 1e-9 : 0.005 * (states.length + 1);
  expect(Math.abs(dot(weights, states) + extra - net)).toBeLessThanOrEqual(slack);
}

/** Checks every net input that stands beside the matrix, and counts them. */
function addUpMatrix(table) {
  const rows = rowsOf(table);
  const body = rows.filter((row) => row.some((cell) => cell.dataset.address?.includes('weight')));
  const W = body.map((row) =>
    row.filter((cell) => cell.dataset.address?.includes('weight')).map(read),
  );
  const x = body.map((row) => read(row[1]));
  const external = footOf(rows, '+ I') ?? footOf(rows, '+ b');
  const below = footOf(rows, 'net');
  const nets = (below ?? body.map((row) => read(row.at(-1)))).map((net, at) => [net, at]);
  const shown = nets.filter(([net]) => net !== null);
  for (const [net, at] of shown) {
    if (below) expectSum(net, transposed(W)[at], x, external?.[at]);
    else expectSum(net, W[at], footOf(rows, 'y').slice(0, W[0].length));
  }
  return shown.length;
}

function addUpVotes(table) {
  const rows = rowsOf(table);
  const body = rows.filter((row) => row[3]?.textContent === '×');
  const votes = body.map(([, , vote]) =>
    vote.querySelector('sup') ? read(vote.firstChild) ** read(vote.lastChild) : read(vote),
  );
  const targets = transposed(body.map((row) => row.slice(4).map(read)));
  const external = footOf(rows, '+ I');
  const nets = footOf(rows, 'net');
  nets.forEach((net, at) => expectSum(net, votes, targets[at], external?.[at]));
  return nets.length;
}

/** Visits every frame of the playback. */
function eachFrame(check) {
  const frames = Number(document.querySelector('input[type=range]').max);
  for (let at = 0; at < frames; at++) {
    act(() => goToFrame(at));
    check();
  }
}

const CONVENTIONS = {
  'the defaults': {},
  '0 and 1, by rows, with a threshold': { states: 'binary', numbering: 'rows', threshold: 0.5 },
  'all at once, scaled, with the diagonal': {
    update: 'synchronous',
    scale: 'pixels',
    diagonal: true,
  },
  'at random, with an external input': { update: 'random', external: true, atThreshold: 'zero' },
};

const NETWORKS = [
  ...['hebb', 'projection', 'exponential'].flatMap((rule) =>
    ['image', 'code'].map((side) => ['BAM', rule, side]),
  ),
  ...['hebb', 'projection', 'storkey', 'exponential'].map((rule) => ['Hopfield', rule, 'image']),
];

for (const [name, conventions] of Object.entries(CONVENTIONS)) {
  test.each(NETWORKS)(`%s, %s, from the %s: ${name}`, async (panel, rule, side) => {
    act(() => {
      const hopfield = { networks: ['bam', 'hamming', 'hopfield'], hopfieldRule: rule };
      edit(changeSettings(panel === 'BAM' ? { bamRule: rule } : hopfield));
      edit(changeConventions(conventions));
      edit(setInputSide(side));
    });
    await settle();
    eachFrame(() => {
      const checked =
        rule === 'exponential'
          ? addUpVotes(tableIn(panel, 'Each pair’s vote'))
          : addUpMatrix(tableIn(panel, 'weights'));
      expect(checked).toBeGreaterThan(0);
    });
  });
}

test.each([{}, { gain: 1, bias: 2, epsilon: 0.1 }])('Hamming with %o', async (conventions) => {
  act(() => edit(changeConventions(conventions)));
  await settle();
  expect(addUpMatrix(tableIn('Hamming', 'weights'))).toBe(3);
  const maxnet = tableIn('Hamming', 'MAXNET');
  /** A net input and, where that differs, its output. */
  const numbers = (step, p) =>
    maxnet
      .querySelector(`[data-address="hamming net ${step} ${p}"]`)
      .textContent.split(/\s→\s/)
      .map((textContent) => read({ textContent }));
  const epsilon = Number(/[\d.]+$/.exec(screen.getByRole('button', { name: /^ε/ }).textContent));
  const outputs = (step) => [0, 1, 2].map((p) => numbers(step, p).at(-1));
  const scores = footOf(rowsOf(tableIn('Hamming', 'weights')), 'net');
  expect(outputs(0)).toEqual(scores.map((score) => Math.max(0, score)));
  for (const p of [0, 1, 2]) {
    for (const step of [1, 2, 3]) {
      const links = [0, 1, 2].map((q) => (q === p ? 1 : -epsilon));
      expectSum(numbers(step, p)[0], links, outputs(step - 1));
    }
  }
});

test.each([
  ['BAM', 'bam net 1 4', 15],
  ['Hopfield', 'hopfield net 1 2', 1],
  ['Hopfield', 'hopfield net 0 10', 1],
])('%s: the matrix shows the moment of the sum that is pointed at, %s', async (name, at, nets) => {
  act(() => edit(changeSettings({ networks: ['bam', 'hopfield'] })));
  await settle();
  const inCard = document.querySelector(`li [data-address="${at}"]`);
  fireEvent.pointerOver(inCard);
  await settle();
  const table = tableIn(name, 'weights');
  expect(read(table.querySelector(`[data-address="${at}"]`))).toBe(read(inCard));
  expect(addUpMatrix(table)).toBe(nets);
  expect(inCard.closest('li')).toHaveAttribute('aria-current', 'step');
});

test('a sum of rounded numbers is marked as rounded, and an exact one is not', async () => {
  const net = () => tableIn('BAM', 'weights').querySelector('[data-address="bam net 0 0"]');
  fireEvent.click(net());
  await settle();
  expect(panel('BAM')).not.toHaveTextContent('≈');
  act(() => edit(changeSettings({ bamRule: 'projection' })));
  await settle();
  expect(net().closest('tr')).toHaveTextContent(/^net ≈/);
  expect(panel('BAM')).toHaveTextContent(/wi,1 ≈ .* ≈ −/);
});

test('with every preset, each weight table on screen adds up', async () => {
  const names = within(screen.getByRole('combobox', { name: 'Preset' }))
    .getAllByRole('option')
    .map((option) => option.textContent);
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    await choosePreset(name);
    expect(document.body, name).not.toHaveTextContent('could not be shown');
    const tables = [...document.querySelectorAll('table[aria-label$=weights]')];
    for (const table of tables) expect(addUpMatrix(table), name).toBeGreaterThan(0);
    // Only large memories and MAXNET alone have no such table.
    expect(tables.length === 0, name).toBe(/Handwriting|Pictures|MAXNET alone/.test(name));
  }
});
