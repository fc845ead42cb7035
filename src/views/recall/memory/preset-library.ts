import { pictureNames } from '../../../i18n/en/pictures.ts';
import type { Language } from '../../../i18n/language.ts';
import { openWorkspace } from '../../../store/open-workspace.ts';
import { LETTERS_PRESET, picturesPreset } from '../../../workspace/picture-presets.ts';
import { withPreset, type Preset } from '../../../workspace/presets.ts';
import { exercisePreset, EXERCISES, type ExerciseName } from '../../../workspace/textbook.ts';
import { openHandwriting } from '../../../networks/input/handwriting.ts';

export { isHandwriting } from '../../../networks/input/handwriting.ts';

/** The presets on other grids than the digits', by their names in the menu. */
export function presetLibrary(language: Language): Record<string, Preset> {
  const exercises = Object.keys(EXERCISES) as ExerciseName[];
  const names = pictureNames(language);
  return {
    letters: LETTERS_PRESET,
    pictures: picturesPreset(names),
    ...Object.fromEntries(
      exercises.map((name) => [
        name,
        exercisePreset(name, name === 'hagan' ? [names.orange, names.apple] : []),
      ]),
    ),
  };
}

export function openPreset(name: string, language: Language): void {
  if (name === 'handwriting') void openHandwriting();
  else openWorkspace((workspace) => withPreset(workspace, presetLibrary(language)[name]));
}
