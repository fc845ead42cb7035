import { useMemo } from 'react';
import { sameGrid, sameVector } from '../../../engine/index.ts';
import { recallWords } from '../../../i18n/recall/index.ts';
import { LETTERS_PRESET, picturesPreset } from '../../../lab/picture-presets.ts';
import {
  ALL_DIGITS_PRESET,
  EXAMPLE_PRESET,
  VARIANT_PRESETS,
  withPreset,
  type Preset,
} from '../../../lab/presets.ts';
import { VARIANTS } from '../../../lab/variants.ts';
import { openWorkspace } from '../../../store/open-workspace.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Select } from '../../../ui/controls/choice.tsx';

const OWN = -1;

export function PresetSelect() {
  const words = useWords(recallWords).presets;
  const grid = useWorkspace((workspace) => workspace.grid);
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const font = useWorkspace(({ settings }) => settings.font);

  const menu = useMemo(() => {
    const named: [string, Preset][] = [
      [words.example, EXAMPLE_PRESET],
      ...VARIANT_PRESETS.map((preset, v): [string, Preset] => [
        words.variant(v + 1, VARIANTS[v].store.join(' ')),
        preset,
      ]),
      [words.digits, ALL_DIGITS_PRESET],
      [words.letters, LETTERS_PRESET],
      [words.pictures, picturesPreset({})],
    ];
    return named.map(([text, preset], value) => ({
      value,
      text,
      preset,
      patterns: preset.patterns(font),
    }));
  }, [words, font]);
  const current = menu.findIndex(
    ({ preset, patterns }) =>
      sameGrid(preset.grid, grid) &&
      patterns.length === pairs.length &&
      patterns.every(({ image }, p) => sameVector(image, pairs[p].image)),
  );

  return (
    <Select
      small
      label={words.label}
      value={current}
      options={current === OWN ? [{ value: OWN, text: words.own, disabled: true }, ...menu] : menu}
      onChange={(choice) =>
        openWorkspace((workspace) => withPreset(workspace, menu[choice].preset))
      }
    />
  );
}
