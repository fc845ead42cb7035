import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { NETWORK_KINDS, NETWORKS, range } from '../../src/engine/index.ts';
import { editingWords } from '../../src/i18n/en/editing.ts';
import { setView } from '../../src/networks/view-state.ts';
import { goTo } from '../../src/store/navigation.ts';
import { closeSlideShow, openSlideShow } from '../../src/store/slide-show.ts';
import { edit, useWorkspace } from '../../src/store/workspace-store.ts';
import { setGivenWeights } from '../../src/workspace/edits/given.ts';
import { paintInput } from '../../src/workspace/edits/input.ts';
import { setRule, showNetworks } from '../../src/workspace/edits/networks.ts';
import { VARIANTS } from '../../src/workspace/variants.ts';
import { choosePreset, settle, withRecallView } from '../support/recall-view.tsx';

withRecallView();
afterEach(() => act(() => goTo('recall')));

const { presets } = editingWords('en');

const PRESETS = [
  ...['example', 'handwriting', 'digits', 'letters', 'pictures'].map((name) => presets[name]),
  ...VARIANTS.map(({ store }, v) => presets.variant(v + 1, store.join(' '))),
  ...Object.values(presets.exercises),
];

async function expectWhole() {
  await settle();
  expect(document.body.textContent).not.toMatch(
    /NaN|Infinity|undefined|could not be shown|Something went wrong/,
  );
}

/** Recall, each shown network's Why, the first steps of Present, and the other views. */
async function visitEveryView() {
  await expectWhole();
  for (const network of useWorkspace.getState().settings.networks) {
    expect(document.querySelector(`[data-network=${network}] [role=status]`)).toHaveTextContent(
      /\w/,
    );
    act(() => setView({ why: { network } }));
    await expectWhole();
    expect(screen.getByRole('dialog')).not.toHaveTextContent(/Loading|Calculating/);
    act(() => setView({ why: null }));
  }
  act(() => openSlideShow('present'));
  await settle();
  for (const key of ['PageDown', 'End', 'PageDown']) fireEvent.keyDown(document.body, { key });
  await expectWhole();
  act(closeSlideShow);
  for (const view of ['robustness', 'report', 'recall']) {
    act(() => goTo(view));
    await expectWhole();
  }
}

test.each(PRESETS)('“%s” shows whole in every view, and the list names it', async (name) => {
  await choosePreset(name);
  const list = () =>
    within(document.querySelector('section[aria-label=Memory]')).getByLabelText('Preset');
  await waitFor(() => expect(list()).toHaveDisplayValue(name));
  await visitEveryView();
});

const matrix = (cols) => range(15).map((i) => range(cols).map((j) => ((i * j + i) % 5) - 2));

test.each(NETWORK_KINDS.flatMap((kind) => NETWORKS[kind].allRules.map((rule) => [kind, rule])))(
  '%s alone under the %s rule shows whole in every view',
  async (kind, rule) => {
    act(() => {
      edit(setGivenWeights(kind, matrix(kind === 'bam' ? 3 : 15)));
      edit(showNetworks([kind]));
      edit(setRule(kind, rule));
      // A third flip makes most of them miss, which gives Why its causes and cures.
      edit(paintInput([3], 1));
    });
    await visitEveryView();
  },
);
