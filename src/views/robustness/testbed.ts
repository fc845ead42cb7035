import { codesFor, keyOf, type Grid, type Model, type Vector } from '../../engine/index.ts';
import { inputsOf, type Inputs } from '../../engine/robustness/inputs.ts';
import type { Survey } from '../../engine/robustness/survey.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { openInRecall } from '../../store/navigation.ts';
import { useWords } from '../../ui/appearance.ts';
import { setActivations } from '../../workspace/edits/given.ts';
import { activationsOf } from '../../workspace/models.ts';
import { setInput } from '../../workspace/edits/input.ts';
import { showModel } from '../../workspace/edits/settings.ts';
import type { Edit, StoredPair } from '../../workspace/workspace.ts';

/** A memory and the inputs that it is tried on. A result is shown with the testbed that it came from. */
export interface Testbed {
  readonly pairs: readonly StoredPair[];
  readonly grid: Grid;
  readonly inputs: Inputs;
  /** Whether answers are codes. Otherwise they are whole images. */
  readonly codes: boolean;
}

/** Gives each different image a code of its own, so that counting codes counts whole images. */
function codedByImage(pairs: readonly StoredPair[]): StoredPair[] {
  const keys = pairs.map(({ image }) => keyOf(image));
  const classes = keys.map((key) => String(keys.indexOf(key)));
  const codes = codesFor(classes, 'binary');
  return pairs.map((pair, p) => ({ ...pair, code: codes[p] }));
}

export const testbedOf = (pairs: readonly StoredPair[], grid: Grid, codes: boolean): Testbed => ({
  pairs: codes ? pairs : codedByImage(pairs),
  grid,
  inputs: inputsOf(pairs),
  codes,
});

/** The words that differ between pairs with codes and images alone. */
export const useStoredWords = (codes: boolean) =>
  useWords(robustnessWords).stored[codes ? 'pairs' : 'images'];

export type CountBy = 'right' | 'whole';

/** What a tab about one network is given. */
export interface SurveyProps {
  testbed: Testbed;
  model: Model;
  survey: Survey;
  level: number;
  by: CountBy;
}

/** Shows an image in Recall, with this network set up. `pair` is what it was made from. */
export function openExample(model: Model, image: Vector, pair?: number): void {
  const source = pair === undefined ? null : ({ kind: 'pair', index: pair } as const);
  // Typed activations would stand in place of this input's scores.
  const fromInput: Edit = (workspace) =>
    activationsOf(workspace.settings, model.kind) ? setActivations(null)(workspace) : workspace;
  openInRecall(setInput('image', image, source), showModel(model), fromInput);
}
