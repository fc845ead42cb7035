import { act, fireEvent } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { buildNetwork, recallOf, seededRandom } from '../../src/engine/index.ts';
import { activationsOf, modelOf, queryOf } from '../../src/workspace/models.ts';
import { readWorkspace } from '../../src/formats/workspace/read.ts';
import { writeAutosave } from '../../src/formats/workspace/write.ts';
import { closeSlideShow, openSlideShow } from '../../src/store/slide-show.ts';
import { edit, redo, resetWorkspace, undo, useWorkspace } from '../../src/store/workspace-store.ts';
import { goToFrame, pointing, setView } from '../../src/networks/view-state.ts';
import { settle, withRecallView } from '../support/recall-view.tsx';
import { randomEdits } from '../support/random-edits.ts';

withRecallView();

const ACTIONS = 300;
const now = () => useWorkspace.getState();
const reloaded = () => readWorkspace(writeAutosave(now(), false)).workspace;

const expectWhole = () =>
  expect(document.body.innerHTML).not.toMatch(/NaN|Infinity|undefined|could not be shown/);

function walker(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[random.below(list.length)];
  const looks = [
    () => goToFrame(random.below(6)),
    () => setView({ showFragile: pick([true, false]) }),
    () =>
      pointing.onChoose(
        pick([...document.querySelectorAll('[data-address]')])?.dataset.address ?? null,
      ),
  ];
  const randomEdit = randomEdits(random);
  return { random, edit: () => edit(randomEdit), look: () => pick(looks)() };
}

/** Each panel's status and first net inputs, against a network built afresh from a reloaded copy. */
function expectFreshResults() {
  const copy = reloaded();
  expect(copy).toEqual(now());
  const { pairs, input: entered, settings } = copy;
  for (const kind of settings.networks.filter((shown) => !activationsOf(settings, shown))) {
    const panel = document.querySelector(`[data-network=${kind}]`);
    const status = panel.querySelector('[role=status]');
    let result;
    try {
      result = recallOf(buildNetwork(pairs, modelOf(copy, kind)), queryOf(entered));
    } catch {
      expect(status.textContent).toMatch(/is empty|image only|weight|\bW\b/i);
      continue;
    }
    // A short vector is written out before the code, which then only the BAM shows. Hopfield's has no code.
    const { rows, cols, depth } = copy.grid;
    const layers =
      rows === 1 && depth === 1 && cols <= 16
        ? ['image', ...(kind === 'bam' ? ['code'] : [])]
        : kind === 'hopfield'
          ? []
          : ['code'];
    const binary = settings.conventions.states === 'binary';
    expect(
      [...status.querySelectorAll('p:last-child > [role=img]')].map((signs) =>
        signs.getAttribute('aria-label').replaceAll('−', '-').split(' ').map(Number),
      ),
    ).toEqual(
      layers
        .filter((layer) => result[layer])
        .map((layer) => [...result[layer]].map((bit) => (binary ? Math.max(0, bit) : bit))),
    );
    for (const cell of panel.querySelectorAll(`[data-address^="${kind} net "]`)) {
      const [, , step, unit] = cell.dataset.address.split(' ');
      // Where MAXNET's output differs from its net input, it follows that in the cell.
      const shown = parseFloat(cell.firstChild.textContent.replaceAll('−', '-'));
      expect(Math.abs(shown - result.steps[step].net[unit])).toBeLessThan(0.0051);
    }
  }
  expectWhole();
}

/** Steps through a network in Present, from storing on into recall, and leaves. */
async function present(random) {
  const { networks } = now().settings;
  act(() => openSlideShow('present', networks[random.below(networks.length)]));
  await settle();
  for (const key of ['PageUp', 'PageUp', ...Array(6).fill('PageDown')]) {
    fireEvent.keyDown(document.body, { key });
    if (random.below(2) === 0) act(() => void vi.advanceTimersByTime(1000));
    expect(document.querySelector('[data-caption]')).not.toHaveTextContent(/^$/);
    expectWhole();
  }
  act(closeSlideShow);
  await settle();
}

test(`${ACTIONS} mixed actions: nothing throws, undo is exact, and the screen is never stale`, async () => {
  const walk = walker(7);
  let past = [];
  for (let action = 0; action < ACTIONS; action++) {
    const before = now();
    const choice = walk.random.below(40);
    act(() => {
      if (choice === 0) {
        resetWorkspace(reloaded());
        expect(now()).toEqual(before);
        past = [];
      } else if (choice < 5 && past.length > 0) {
        undo();
        expect(now()).toEqual(past.at(-1));
        if (choice > 1) return void past.pop();
        redo();
        expect(now()).toEqual(before);
      } else if (choice < 10) {
        walk.look();
      } else {
        walk.edit();
        if (now() !== before) past.push(before);
      }
    });
    // The answers come first, and the workings a moment later.
    expectWhole();
    await (choice === 39 || choice === 38 ? present(walk.random) : settle());
    expectFreshResults();
  }
}, 600_000);
