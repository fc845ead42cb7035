import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { useViewState } from '../../src/networks/view-state.ts';
import { edit, useWorkspace } from '../../src/store/workspace-store.ts';
import { showNetworks } from '../../src/workspace/edits/networks.ts';
import { changeConventions, changeSettings } from '../../src/workspace/edits/settings.ts';
import { setActivations, setGivenWeights } from '../../src/workspace/edits/given.ts';
import { emptyMemory } from '../../src/workspace/edits/pair-list.ts';
import { hebb } from '../support/by-hand.ts';
import { readCases } from '../support/cases.ts';
import { press } from '../support/press.ts';
import { pixel, read, settle, withRecallView } from '../support/recall-view.tsx';

withRecallView();

beforeEach(async () => {
  act(() => edit(changeSettings({ networks: ['bam', 'hamming', 'hopfield'] })));
  press('Present');
  await settle();
  press('Recall');
  await settle();
});

const caption = () => document.querySelector('[data-caption]').textContent.replace(/\s/g, ' ');
const neurons = () =>
  [...document.querySelectorAll('g[data-state]')].map(({ dataset }) => Number(dataset.state));

async function key(name) {
  fireEvent.keyDown(document.body, { key: name });
  await settle();
}

/** The captions from here to the answer. */
async function playOut() {
  const captions = [caption()];
  while (!/^(The network (answers|has)|Neuron \d wins)/.test(caption())) {
    await key('PageDown');
    captions.push(caption());
  }
  return captions;
}

test('it opens on Store, and a clicker runs through every network and back', async () => {
  press('Leave (Esc)');
  await settle();
  press('Present');
  await settle();
  const section = () =>
    screen
      .getAllByRole('button', { pressed: true, name: /^(BAM|Hamming|Hopfield|Store|Recall)$/ })
      .map(({ textContent }) => textContent)
      .join(' ');
  const click = (name) => fireEvent.keyDown(document.body, { key: name });
  const [sections, captions] = [new Set([section()]), [caption()]];
  while (section() !== 'Hopfield Recall' || !caption().startsWith('The network answers')) {
    click('PageDown');
    sections.add(section());
    expect(caption()).not.toBe(captions.at(-1));
    captions.push(caption());
  }
  expect([...sections]).toEqual(
    ['BAM', 'Hamming', 'Hopfield'].flatMap((name) => [`${name} Store`, `${name} Recall`]),
  );
  expect(screen.getByRole('button', { name: 'Next step' })).toHaveAttribute(
    'aria-disabled',
    'true',
  );
  for (const earlier of captions.toReversed().slice(1)) {
    click('PageUp');
    expect(caption()).toBe(earlier);
  }
});

test('Escape releases a sum, then a field, and only then leaves', async () => {
  fireEvent.pointerUp(document.querySelector('[data-points-at]'));
  await settle();
  expect(useViewState.getState().chosen).not.toBeNull();
  await key('Escape');
  expect(useViewState.getState().chosen).toBeNull();
  const corner = screen.getByRole('combobox', { name: 'The image at the top left' });
  act(() => corner.focus());
  await key('Escape');
  expect(corner).not.toHaveFocus();
  expect(corner).toBeInTheDocument();
  await key('Escape');
  expect(document.querySelector('[data-caption]')).toBeNull();
});

test.each([
  ['exponential', /no weight matrix, so there is no energy/],
  ['projection', /same weights in both directions/],
])('under the %s rule, the BAM says why it has no energy', async (bamRule, reason) => {
  act(() => edit(changeSettings({ bamRule })));
  await settle();
  expect(screen.getByRole('region', { name: 'Energy' })).toHaveTextContent(reason);
});

test('the BAM’s neurons take each state in turn, and the answer waits for the last stop', async () => {
  const { input, pairs } = useWorkspace.getState();
  const { image, code } = pairs[2];
  expect(neurons()).toEqual([...input.image, 0, 0, 0]);
  expect(caption()).toMatch(/“3” with 2 of its 15 values damaged/);
  expect(document.body).not.toHaveTextContent('net =');

  await key('ArrowRight');
  expect(neurons()).toEqual([...input.image, ...code]);
  expect(caption()).toMatch(
    /^Pass 1\..*Neuron 3 is the nearest to the threshold: its sum is 3, above 0/,
  );
  await key(' ');
  expect(neurons()).toEqual([...image, ...code]);
  expect(caption()).toMatch(/^Pass 2\..*Pixels 3 and 11 change\. That is a repair/);
  await key('PageDown');
  expect(caption()).toMatch(/^Pass 3\..*Nothing changes, so recall stops/);
  expect(screen.queryByText(/Settled in/)).toBeNull();
  await key('ArrowDown');
  expect(caption()).toMatch(/^The network answers “3”/);
  await key('PageUp');
  expect(caption()).toMatch(/^Pass 3/);
});

test('an edit starts again, and the captions follow it', async () => {
  await playOut();
  fireEvent.click(pixel(4));
  const captions = await playOut();
  expect(captions[0]).toMatch(/3 of its 15 values damaged/);
  expect(captions[1]).toMatch(/Neuron 3 is the nearest to the threshold: its sum is −3, below 0/);
  expect(captions.at(-1)).toMatch(/answers “2”.*Miss/);
});

test('MAXNET’s captions name who falls, and when', async () => {
  press('Hamming');
  // With ε = ¼: 6 10 13 → ¼ 5¼ 9 → 0 2.94 7.63 → 0 1.03 6.89 → 0 0 6.63.
  expect((await playOut()).slice(1).map((text) => text.replace(/Each .*?\./, ''))).toEqual([
    'The top score is 13, for “3”.',
    'Iteration 1. 3 neurons are still above zero.',
    'Iteration 2. “1” falls to zero. 2 neurons are still above zero.',
    'Iteration 3. 2 neurons are still above zero.',
    'Iteration 4. “2” falls to zero. Only one neuron is left.',
    expect.stringMatching(/^The network answers “3”/),
  ]);
});

test('a long race is told in strides, which leave out no iteration and no fall', async () => {
  act(() => edit(changeConventions({ epsilon: 0.01 })));
  press('Hamming');
  const ends = [];
  let [y, iterations] = [[6, 10, 13], 0];
  while (y[1] > 0) {
    const total = y[0] + y[1] + y[2];
    y = y.map((own) => Math.max(0, own - 0.01 * (total - own)));
    iterations++;
    if (y[ends.length] === 0) ends.push(iterations);
  }
  const captions = await playOut();
  expect(iterations).toBeGreaterThan(50);
  expect(captions.length).toBeLessThanOrEqual(12);
  let told = 0;
  for (const text of captions.slice(2, -1)) {
    const [, first, last = first] = /^Iterations? (\d+)(?:–(\d+))?/.exec(text);
    expect(Number(first)).toBe(told + 1);
    told = Number(last);
    for (const [p, end] of ends.entries())
      expect(text.includes(`“${p + 1}”`), text).toBe(end >= Number(first) && end <= told);
  }
  expect(told).toBe(iterations);
});

test('End goes to the answer and Home to the start, past a sweep that changes nothing', async () => {
  press('Hopfield');
  await key('End');
  expect(caption()).toMatch(/^The network answers/);
  await key('PageUp');
  expect(caption()).toMatch(/^Sweep 2\. Every neuron takes its turn.*Nothing changes/);
  await key('Home');
  expect(caption()).toMatch(/^The input sets the neurons/);
});

test('Hopfield updates one neuron at a time, by the sum that its caption gives', async () => {
  act(() => edit(changeConventions({ atThreshold: 'high' })));
  press('Hopfield');
  await settle();
  const { input, pairs } = useWorkspace.getState();
  const images = pairs.map(({ image }) => image);
  const W = hebb(images, images);
  const state = [...input.image];
  for (let unit = 0; unit < 15; unit++) {
    const net = state.reduce((sum, x, i) => (i === unit ? sum : sum + x * W[i][unit]), 0);
    state[unit] = net >= 0 ? 1 : -1;
    await key('PageDown');
    expect(caption().replace('−', '-')).toMatch(new RegExp(`Neuron ${unit + 1} .*sum is ${net},`));
    expect(neurons()).toEqual(state);
  }
});

test('a neuron that keeps its state is said to stay on or off', async () => {
  press('Hopfield');
  const captions = await playOut();
  expect(captions[1]).toMatch(/16, above 0, so it stays on\.$/);
  expect(captions[2]).toMatch(/−16, below 0, so it stays off\.$/);
  expect(captions[3]).toMatch(/−16, below 0, so it turns off\.$/);
});

test('a sweep that skips stops accounts for every neuron that changes on screen', async () => {
  // One stored image pulls back each of 30 flipped neurons of 64, in one sweep.
  const image = Array.from({ length: 64 }, (_, i) => (i % 3 ? 1 : -1));
  act(() =>
    edit((work) => ({
      ...work,
      grid: { rows: 8, cols: 8, depth: 1 },
      pairs: [{ ...work.pairs[0], image }],
      input: { ...work.input, source: null, image: image.map((x, i) => (i < 30 ? -x : x)) },
    })),
  );
  press('Hopfield');
  await settle();
  let changed = 0;
  while (changed < 28) {
    const before = neurons();
    await key('PageDown');
    const others = Number(/(\d+) other neurons? changed/.exec(caption())?.[1] ?? 0);
    expect(neurons().filter((state, i) => state !== before[i])).toHaveLength(1 + others);
    changed += 1 + others;
  }
});

test('where a limit cuts a score down, the caption says so', async () => {
  act(() => edit(changeConventions({ clip: 11 })));
  press('Hamming');
  await key('PageDown');
  expect(caption()).toMatch(/The top score is 13, for “3”\. Outputs are cut off at 11\.$/);
});

test('storing starts from zero, adds each outer product, and runs on into recall', async () => {
  const { pairs } = readCases('lab-variants').find(({ name }) => name === 'rounded example');
  const shown = () =>
    [...document.querySelectorAll('[aria-label="W so far"] [data-points-at]')].map(read);
  press('Store');
  await settle();
  expect(shown()).toEqual(Array(45).fill(0));
  for (const count of [1, 2, 3]) {
    await key('PageDown');
    const taken = pairs.slice(0, count);
    const W = hebb(
      taken.map(({ image }) => image),
      taken.map(({ code }) => code),
    );
    expect(shown()).toEqual(W.flat());
    expect(caption()).toMatch(`“${count}” adds its outer product`);
  }
  await key('PageDown');
  expect(caption()).toMatch(/^The input sets the neurons/);
});

test('a corner of the energy map opens its stored image as the input', async () => {
  const map = screen.getByLabelText(/^Energy map/);
  fireEvent.keyDown(map, { key: 'Home', ctrlKey: true });
  fireEvent.keyDown(map, { key: 'Enter' });
  await settle();
  expect(caption()).toMatch(/“3”, undamaged/);
});

test('any other cell of the map is a new input, with no source', async () => {
  const map = screen.getByLabelText(/^Energy map/);
  for (const name of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
    fireEvent.keyDown(map, { key: name });
  await settle();
  expect(useWorkspace.getState().input.source).toBeNull();
  expect(caption()).not.toMatch(/“\d”/);
});

test('it offers only the chosen networks, and with Hopfield alone it shows no code', async () => {
  const codes = () => screen.queryAllByRole('img', { name: /^[−+]1 [−+]1 [−+]1$/ });
  expect(codes()).toHaveLength(3);
  act(() => edit(showNetworks(['hopfield'])));
  await settle();
  expect(screen.getByRole('group', { name: 'Network' })).toHaveTextContent(/^Hopfield$/);
  while (!caption().startsWith('The network answers')) {
    fireEvent.keyDown(document.body, { key: 'PageDown' });
    expect(codes()).toEqual([]);
    expect(caption()).not.toMatch(/\b(code|pair)/i);
  }
});

test('on 0 and 1, a pair adds to a weight only where both neurons are on', async () => {
  act(() => edit(changeSettings({ bamRule: 'hebb01' })));
  press('Store');
  await key('PageDown');
  const [{ image, code }] = useWorkspace.getState().pairs;
  const added = document.querySelectorAll('[aria-label="What is added"] [data-points-at]');
  expect([...added].map(read)).toEqual(
    image.flatMap((x) => code.map((y) => Number(x > 0 && y > 0))),
  );
  expect(caption()).toMatch(/gains 1 where both its neurons are on/);
});

test('given weights are shown in one step, with or without stored patterns', async () => {
  const W = (n) =>
    Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => (i < j ? 2 : 1)));
  const shown = () => [...document.querySelectorAll('[aria-label="W"] [data-points-at]')].map(read);
  act(() => edit(setGivenWeights('hopfield', W(15))));
  press('Hopfield');
  press('Store');
  await settle();
  expect(caption()).toMatch(/the weights are given.*does not change the weights/);
  expect(shown()).toEqual(W(15).flat());

  act(() => edit((work) => setGivenWeights('hopfield', W(3))(emptyMemory(work))));
  await settle();
  expect(caption()).toMatch(/the weights are given.*No pattern is stored/);
  expect(shown()).toEqual(W(3).flat());
  await key('PageDown');
  expect(screen.getByRole('region', { name: 'Energy' })).toHaveTextContent('needs a symmetric W');
  expect((await playOut()).at(-1)).toMatch(/^The network has reached a stable state/);
});

test('MAXNET from typed activations is one section, between the other networks', async () => {
  act(() =>
    edit((work) => setActivations([0.2, 0.4, 1])(changeConventions({ epsilon: 0.25 })(work))),
  );
  await key('End');
  await key('PageDown');
  // 0.2 0.4 1 → 0 0.1 0.85 → 0 0 0.825
  expect((await playOut()).map((text) => text.replace(/ Each .*?\./, ' '))).toEqual([
    expect.stringMatching(/^MAXNET starts from the typed activations.*The largest is 1\.$/),
    'Iteration 1. Neuron 1 falls to zero. 2 neurons are still above zero.',
    'Iteration 2. Neuron 2 falls to zero. Only one neuron is left.',
    expect.stringMatching(/^Neuron 3 wins/),
  ]);
  await key('PageDown');
  expect(caption()).toMatch(/^Hopfield network: nothing is stored yet/);
});
