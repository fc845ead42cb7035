import { expect, test } from 'vitest';
import { isLinked, NETWORK_KINDS, NETWORKS, range, RULES } from '../../src/engine/index.ts';
import { handwritingMemory } from '../../src/formats/tables/handwriting-memory.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { layersAt } from '../../src/networks/runs/frames.ts';
import { openMemory } from '../../src/store/data/open-memory.ts';
import { resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { runOf } from '../../src/views/lessons/setups.ts';
import { recallCaption } from '../../src/views/present/captions/recall.ts';
import { storingCaption } from '../../src/views/present/captions/storing.ts';
import { recallStops, storingStops } from '../../src/views/present/stops.ts';
import { presetLibrary } from '../../src/views/recall/memory/preset-library.ts';
import { damageInput } from '../../src/workspace/edits/input.ts';
import { showModel } from '../../src/workspace/edits/settings.ts';
import {
  ALL_DIGITS_PRESET,
  EXAMPLE_PRESET,
  FIRST_WORKSPACE,
  VARIANT_PRESETS,
  withPreset,
} from '../../src/workspace/presets.ts';

const PRESETS = {
  example: EXAMPLE_PRESET,
  digits: ALL_DIGITS_PRESET,
  ...Object.fromEntries(VARIANT_PRESETS.map((preset) => [`variant ${preset.variant}`, preset])),
  ...presetLibrary('en'),
};

const textOf = ({ title, detail }) => `${title} ${detail}`.replace(/\s/g, ' ').replaceAll('−', '-');
const numberIn = (text) => Number(text.replaceAll(',', ''));

/** What a caption says of a BAM or a Hopfield network is what the picture shows. */
function checkLinked(run, { frame, previous }, text) {
  const side = /Bits? |bits change/.test(text) ? 'code' : 'image';
  const wholeStep = frame.unit === undefined ? previous : { step: frame.step - 1 };
  const [before, now] = [wholeStep, frame].map((one) => layersAt(run, one)[side] ?? []);
  const changed = range(now.length)
    .filter((i) => now[i] !== before[i])
    .map((i) => run.notation[side].numbers[i])
    .sort((a, b) => a - b);
  const listed = /(?:pixel|neuron|bit)s? ((?:\d+, )*\d+(?: and \d+)?) changes?\./i.exec(text);
  if (listed) expect(listed[1].match(/\d+/g).map(Number), text).toEqual(changed);
  const counted = /(\d+) (?:pixels|neurons|bits) change\./.exec(text);
  if (counted) expect(Number(counted[1]), text).toBe(changed.length);
  const sum = /sum is (-?[\d.,]*\d), (above|below) (-?[\d.]*\d)/.exec(text);
  if (sum) expect(numberIn(sum[1]) > numberIn(sum[3]) ? 'above' : 'below', text).toBe(sum[2]);
  if (sum) expect(numberIn(sum[1]), text).not.toBe(numberIn(sum[3]));
  const state = /so it (?:turns|stays) (on|off)/.exec(text);
  if (state) expect(now[frame.unit] > 0 ? 'on' : 'off', text).toBe(state[1]);
}

function checkHamming({ result }, { frame }, text) {
  const { net, state } = result.steps[frame.step];
  const active = state.filter((output) => output > 0).length;
  if (frame.step === 0) expect(text).toContain(`top score is ${Math.max(...net)},`);
  else expect(text).toMatch(['No neuron', 'Only one'][active] ?? `${active} neurons`);
}

function checkCaptions(workspace, kind) {
  const run = runOf(workspace, kind);
  const { rows, depth } = workspace.grid;
  const [storing, recall] = [storingStops(run), recallStops(run)];
  expect(storing.length + recall.length, 'few enough for a clicker').toBeLessThanOrEqual(45);
  expect(storing.at(-1).count).toBe(workspace.pairs.length);
  for (const language of LANGUAGES) {
    const captions = [
      ...storing.map((stop) => storingCaption(language, run, stop)),
      ...recall.map((stop) => recallCaption(language, run, stop)),
    ];
    for (const caption of captions)
      expect(textOf(caption)).not.toMatch(/undefined|NaN|null|Infinity|“”|«»| {2}/);
  }
  for (const stop of recall.slice(0, -1)) {
    const text = textOf(recallCaption('en', run, stop));
    if (depth > 1 || rows === 1)
      expect(text).not.toMatch(/one for each pixel|pixels? \d|\d pixels/i);
    if (stop.frame.step >= 0) (isLinked(run.network) ? checkLinked : checkHamming)(run, stop, text);
  }
}

// MAXNET from typed activations has no network to build, and is tested with the view.
const NAMES = Object.keys(PRESETS).filter((name) => !PRESETS[name].settings?.activations);

test.each(NAMES)('every caption is true of the preset “%s”, under every rule', (name) => {
  const workspace = withPreset(FIRST_WORKSPACE, PRESETS[name]);
  for (const kind of workspace.settings.networks) checkCaptions(workspace, kind);
  if (workspace.pairs.length === 0) return;
  for (const kind of NETWORK_KINDS) {
    const learning = NETWORKS[kind].allRules.filter((rule) => RULES[rule].learns);
    for (const rule of learning.length > 0 ? learning : [undefined])
      checkCaptions(showModel({ kind, rule })(workspace), kind);
  }
});

test('with Handwriting, whose pixels take four neurons each, captions count neurons', async () => {
  resetWorkspace(FIRST_WORKSPACE);
  openMemory(await handwritingMemory());
  const workspace = damageInput(200, 1)(useWorkspace.getState());
  for (const kind of NETWORK_KINDS) {
    checkCaptions(workspace, kind);
    checkCaptions(showModel({ kind, rule: 'hebb' })(workspace), kind);
  }
  const run = runOf(workspace, 'bam');
  expect(recallCaption('en', run, recallStops(run)[0]).title).toContain('4 for each pixel');
});
