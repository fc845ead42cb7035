import { act, fireEvent } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  buildNetwork,
  CODINGS,
  recallOf,
  NETWORK_KINDS,
  NETWORKS,
  seededRandom,
} from '../../src/engine/index.ts';
import { readPatterns } from '../../src/formats/patterns.ts';
import { readWorkspace } from '../../src/formats/workspace/read.ts';
import { writeAutosave } from '../../src/formats/workspace/write.ts';
import { FONTS } from '../../src/workspace/fonts.ts';
import { exercisePreset, EXERCISES } from '../../src/workspace/textbook.ts';
import { DEFAULT_CONVENTIONS, modelOf, queryOf } from '../../src/workspace/models.ts';
import { ALL_DIGITS_PRESET, VARIANT_PRESETS, withPreset } from '../../src/workspace/presets.ts';
import * as input from '../../src/workspace/edits/input.ts';
import * as memory from '../../src/workspace/edits/memory.ts';
import { duplicatePair, removePair } from '../../src/workspace/edits/pair-list.ts';
import { recode, resize, setFont } from '../../src/workspace/edits/rewrite.ts';
import { changeConventions, changeSettings } from '../../src/workspace/edits/settings.ts';
import { openWorkspace } from '../../src/store/open-workspace.ts';
import { edit, redo, resetWorkspace, undo, useWorkspace } from '../../src/store/workspace-store.ts';
import { goToFrame, pointing, setView } from '../../src/networks/view-state.ts';
import { conventionsFor } from '../support/arbitraries.ts';
import { press } from '../support/press.ts';
import { read, settle, withRecallView } from '../support/workbench.tsx';

withRecallView();

const ACTIONS = 1000;
const now = () => useWorkspace.getState();
const reloaded = () => readWorkspace(writeAutosave(now(), false)).workspace;

const expectWhole = () =>
  expect(document.body.innerHTML).not.toMatch(/NaN|Infinity|undefined|could not be shown/);

function walker(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[random.below(list.length)];
  const withPair = (change) => () =>
    now().pairs.length > 0 && edit(change(random.below(now().pairs.length)));
  const unit = (layer) => [random.below(now().input[layer].length)];
  const paint = () => edit(input.paintInput(unit(now().input.side), pick([1, -1, 1, -1, 0])));
  const edits = [
    paint,
    paint,
    paint,
    () => edit(pick([input.invertInput, input.clearInput, input.restoreInput])),
    () => edit(input.setInputSide(pick(['image', 'image', 'code']), random.below(4) === 0)),
    () => {
      const mixes = conventionsFor(now().input.image.length);
      const [mix] = fc.sample(mixes, { seed: random.below(999), numRuns: 1 });
      edit(changeConventions({ ...mix, numbering: pick(['rows', 'columns']) }));
    },
    () => edit(changeConventions(DEFAULT_CONVENTIONS)),
    () => edit(input.startFromDigit(random.below(10))),
    () => edit(input.damageInput(random.below(5), random.below(99))),
    withPair(input.startFromPair),
    withPair((p) => memory.paintPair(p, 'image', unit('image'), pick([1, -1]))),
    withPair((p) => memory.paintPair(p, 'code', unit('code'), pick([1, -1]))),
    withPair((p) => memory.renamePair(p, pick(['', '3', '12', 'кіт', '<b>']))),
    withPair(duplicatePair),
    withPair(removePair),
    withPair(removePair),
    () => edit(memory.addPair),
    () => edit(setFont(pick(FONTS))),
    () => edit(recode(pick(CODINGS), 1 + random.below(6))),
    () =>
      edit(
        resize({
          rows: 1 + random.below(7),
          cols: 1 + random.below(4),
          depth: pick([1, 1, 2]),
        }),
      ),
    () =>
      edit(
        changeSettings({
          bamRule: pick(NETWORKS.bam.rules),
          hopfieldRule: pick(NETWORKS.hopfield.rules),
        }),
      ),
    () =>
      edit(
        changeSettings({
          networks: ['bam', 'hamming', ...pick([['hopfield'], [], []])],
        }),
      ),
    () =>
      openWorkspace((workspace) =>
        withPreset(workspace, pick([...VARIANT_PRESETS, ALL_DIGITS_PRESET])),
      ),
    () =>
      openWorkspace((workspace) =>
        withPreset(workspace, exercisePreset(pick(Object.keys(EXERCISES)))),
      ),
    () => {
      const { rows, cols, depth } = now().grid;
      if (depth > 1) return;
      const text = `typed = [${random.bipolar(rows * cols).join(' ')}]`;
      edit(memory.addPatterns(readPatterns(text, { rows, cols, order: 'columns' })));
    },
  ];
  const looks = [
    () => goToFrame(random.below(6)),
    () => setView({ showFragile: pick([true, false]) }),
    () =>
      pointing.onChoose(
        pick([...document.querySelectorAll('[data-address]')])?.dataset.address ?? null,
      ),
  ];
  return { random, edit: () => pick(edits)(), look: () => pick(looks)() };
}

/** Each panel's status and first net inputs, against a network built afresh from a reloaded copy. */
function expectFreshResults() {
  const copy = reloaded();
  expect(copy).toEqual(now());
  const { pairs, input: entered, settings } = copy;
  const names = {
    bam: 'BAM',
    hamming: 'Hamming',
    ...(settings.networks.includes('hopfield') && { hopfield: 'Hopfield' }),
  };
  for (const [kind, name] of Object.entries(names)) {
    const panel = document.querySelector(`section[aria-label=${name}]`);
    const status = panel.querySelector('[role=status]');
    let result;
    try {
      result = recallOf(buildNetwork(pairs, modelOf(copy, kind)), queryOf(entered));
    } catch {
      expect(status.textContent).toMatch(/is empty|out of range|image only/);
      continue;
    }
    // A short vector is written out before the code, which then only the BAM shows.
    const { rows, cols, depth } = copy.grid;
    const layers =
      rows === 1 && depth === 1 && cols <= 16
        ? ['image', ...(kind === 'bam' ? ['code'] : [])]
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
      const expected = result.steps[step][kind === 'hamming' ? 'state' : 'net'][unit];
      expect(Math.abs(read(cell.firstChild) - expected)).toBeLessThan(0.0051);
    }
  }
  expectWhole();
}

/** Steps through a network on the stage, from storing on into recall, and leaves. */
async function present(random) {
  act(() => setView({ presented: NETWORK_KINDS[random.below(3)] }));
  press('Present');
  await settle();
  for (const key of ['PageUp', 'PageUp', ...Array(6).fill('PageDown')]) {
    fireEvent.keyDown(document.body, { key });
    if (random.below(2) === 0) act(() => void vi.advanceTimersByTime(1000));
    expect(document.querySelector('[data-caption]')).not.toHaveTextContent(/^$/);
    expectWhole();
  }
  press('Leave (Esc)');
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
