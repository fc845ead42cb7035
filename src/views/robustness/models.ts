import {
  NETWORK_KINDS,
  NETWORKS,
  ruleOf,
  RULES,
  type Grid,
  type Model,
} from '../../engine/index.ts';
import { useCommonWords } from '../../ui/appearance.ts';
import { modelOf, modelUnder, showsCodes } from '../../workspace/models.ts';
import type { Settings } from '../../workspace/workspace.ts';

/** A network and rule that the view can measure. */
export interface Candidate {
  /** Stays the same while conventions and weights change. */
  readonly id: string;
  readonly model: Model;
  /** Which line it has in a chart. */
  readonly style: number;
  /** Whether Recall shows it. */
  readonly shown: boolean;
}

/** The line style that no network takes, for the ceiling and the formula. */
export const REFERENCE_STYLE = 9;

const idOf = (model: Model) => `${model.kind} ${ruleOf(model) ?? ''}`.trim();

/**
 * Every network with its general rules, under the user's conventions, and then the shown networks
 * that follow another rule. Where codes are hidden, only the shown network is offered.
 */
export function candidatesFor(grid: Grid, settings: Settings): Candidate[] {
  const shown = settings.networks.map((kind) => modelOf({ grid, settings }, kind));
  const general = NETWORK_KINDS.flatMap((kind) => {
    const { rules } = NETWORKS[kind];
    return (rules.length > 0 ? rules : [undefined]).map((rule) =>
      modelUnder(settings.conventions, grid, { kind, rule }),
    );
  });
  const others = shown.filter((model) => !general.map(idOf).includes(idOf(model)));
  return [...general, ...others]
    .map((model, at) => ({
      id: idOf(model),
      model,
      style: at < REFERENCE_STYLE ? at : at + 1,
      shown: shown.map(idOf).includes(idOf(model)),
    }))
    .filter(({ model }) => showsCodes(settings) || settings.networks.includes(model.kind));
}

export const learns = ({ rule }: Model) => !rule || RULES[rule].learns;

export function useModelName(): (model: Model) => string {
  const { networks, rules } = useCommonWords();
  return ({ kind, rule }) => (rule ? `${networks[kind]} · ${rules[rule].name}` : networks[kind]);
}
