import { memo, useEffect, useMemo, useRef } from 'react';
import { DIGIT_GRID, sameGrid, sameVector } from '../../../engine/index.ts';
import { commonWords } from '../../../i18n/en/common.ts';
import { editingWords } from '../../../i18n/en/editing.ts';
import { notify } from '../../../store/notices.ts';
import { openWorkspace } from '../../../store/open-workspace.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Select } from '../../../ui/controls/choice.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { same } from '../../../workspace/own-work.ts';
import {
  ALL_DIGITS_PRESET,
  EXAMPLE_PRESET,
  VARIANT_PRESETS,
  withPreset,
  type Preset,
} from '../../../workspace/presets.ts';
import { VARIANTS } from '../../../workspace/variants.ts';
import { goToFrame, setView } from '../../../networks/view-state.ts';
import { LoadAgain } from './load-again.tsx';
import styles from './memory.module.css';

const DIGIT_PRESETS: Record<string, Preset> = {
  example: EXAMPLE_PRESET,
  digits: ALL_DIGITS_PRESET,
  ...Object.fromEntries(VARIANT_PRESETS.map((preset, v) => [`variant ${v + 1}`, preset])),
};

const loadLibrary = () => import('./preset-library.ts');

const reportNotLoaded = () =>
  notify({
    id: 'preset',
    tone: 'problem',
    text: (language) => commonWords(language).shell.notLoaded,
  });

export const PresetSelect = memo(function PresetSelect() {
  const language = useLanguage();
  const words = useWords(editingWords).presets;
  const grid = useWorkspace((workspace) => workspace.grid);
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const font = useWorkspace(({ settings }) => settings.font);
  const weights = useWorkspace(({ settings }) => settings.weights);
  const activations = useWorkspace(({ settings }) => settings.activations);
  const forPad = useWorkspace(({ encoder }) => encoder?.picture?.normalised === true);
  // A memory that is made for the pad shows it after a reload too.
  useEffect(() => {
    if (forPad) setView({ pad: true });
  }, [forPad]);

  const row = useRef<HTMLDivElement>(null);
  const otherGrid = !sameGrid(grid, DIGIT_GRID);
  const library = useLoaded(loadLibrary, otherGrid);

  const presets = useMemo(
    () => (otherGrid ? (library?.presetLibrary(language) ?? {}) : DIGIT_PRESETS),
    [otherGrid, library, language],
  );
  const current = useMemo(() => {
    if (forPad && library?.isHandwriting(pairs)) return 'handwriting';
    return Object.keys(presets).find((name) => {
      const { settings, ...preset } = presets[name];
      const patterns = sameGrid(preset.grid, grid) && preset.patterns(font);
      return (
        patterns &&
        same([settings?.weights, settings?.activations], [weights, activations]) &&
        patterns.length === pairs.length &&
        patterns.every(({ image }, p) => sameVector(image, pairs[p].image))
      );
    });
  }, [library, presets, forPad, grid, pairs, font, weights, activations]);

  function open(name: string) {
    goToFrame(0);
    // The pad came with the handwriting, and leaves with it.
    if (forPad && name !== 'handwriting') setView({ pad: false });
    if (name in DIGIT_PRESETS) openWorkspace((work) => withPreset(work, DIGIT_PRESETS[name]));
    else loadLibrary().then(({ openPreset }) => openPreset(name, language), reportNotLoaded);
  }

  const options = [
    ...(current ? [] : [{ value: '', text: words.own, disabled: true }]),
    ...(['example', 'handwriting', 'digits', 'letters', 'pictures'] as const).map((value) => ({
      value,
      text: words[value],
    })),
    ...VARIANTS.map(({ store }, v) => ({
      value: `variant ${v + 1}`,
      text: words.variant(v + 1, store.join(' ')),
      group: words.lab,
    })),
    ...Object.entries(words.exercises).map(([value, text]) => ({
      value,
      text,
      group: words.textbook,
    })),
  ];
  return (
    <div ref={row} className={styles.preset}>
      <Select small label={words.label} value={current ?? ''} options={options} onChange={open} />
      {current && (
        <LoadAgain
          preset={presets[current]}
          onLoad={() => {
            // The button goes once nothing differs, so the list gets the focus.
            row.current?.querySelector('select')?.focus();
            open(current);
          }}
        />
      )}
    </div>
  );
});
