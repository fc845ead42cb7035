import { NETWORK_KINDS, NETWORKS, type Grid, type Model, type Vector } from '../../engine/index.ts';
import type { Inputs } from '../../engine/robustness/inputs.ts';
import type { Survey } from '../../engine/robustness/survey.ts';
import { openInRecall } from '../../store/navigation.ts';
import { useCommonWords } from '../../ui/appearance.ts';
import { setInput } from '../../workspace/edits/input.ts';
import { showModel } from '../../workspace/edits/settings.ts';
import { modelUnder } from '../../workspace/models.ts';
import type { StoredPair, WorkspaceConventions } from '../../workspace/workspace.ts';

/** A memory and the inputs that it is tried on. A result is shown with the testbed that it came from. */
export interface Testbed {
  readonly pairs: readonly StoredPair[];
  readonly grid: Grid;
  readonly inputs: Inputs;
}

export type CountBy = 'right' | 'whole';

/** What a tab about one network is given. */
export interface SurveyProps {
  testbed: Testbed;
  model: Model;
  survey: Survey;
  level: number;
  by: CountBy;
}

/** Every network and rule under the user's conventions. The place in this list sets a line's style. */
export const allModels = (conventions: WorkspaceConventions, grid: Grid): Model[] =>
  NETWORK_KINDS.flatMap((kind) => {
    const { rules } = NETWORKS[kind];
    return (rules.length > 0 ? rules : [undefined]).map((rule) =>
      modelUnder(conventions, grid, { kind, rule }),
    );
  });

export function useModelName(): (model: Model) => string {
  const { networks, rules } = useCommonWords();
  return ({ kind, rule }) => (rule ? `${networks[kind]} · ${rules[rule].name}` : networks[kind]);
}

/** Shows an image in the workbench, with this network set up. `pair` is what it was made from. */
export function openExample(model: Model, image: Vector, pair?: number): void {
  const source = pair === undefined ? null : ({ kind: 'pair', index: pair } as const);
  openInRecall(setInput('image', image, source), showModel(model));
}
