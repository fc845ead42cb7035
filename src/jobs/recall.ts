import {
  learnedBy,
  NETWORKS,
  ruleOf,
  RULES,
  type Layer,
  type Model,
  type Pair,
  type RuleName,
  type Weights,
} from '../engine/index.ts';
import { weightsFrom } from '../engine/networks/weights-from.ts';
import { stableRows } from '../engine/stable-states.ts';
import { memoryOf, networkOf } from '../workspace/models.ts';

interface Trained {
  readonly pairs: readonly Pair[];
  readonly model: Model;
}

/** The slow part of a network's training: what its rule learns from each side. */
export function learn({ pairs, model }: Trained): Partial<Record<Layer, Weights>> {
  const rule: RuleName | null = ruleOf(model);
  const sides = rule && RULES[rule].learn ? NETWORKS[model.kind].sides : [];
  return Object.fromEntries(
    sides.map((side) => [side, learnedBy(rule as RuleName, memoryOf(pairs)[side])]),
  );
}

/** The same for several networks on one memory. */
export const learnAll = ({ pairs, models }: { pairs: readonly Pair[]; models: readonly Model[] }) =>
  models.map((model) => learn({ pairs, model }));

export const weights = ({ pairs, model, from }: Trained & { from: Layer }) =>
  weightsFrom(networkOf(pairs, model), from);

export const stableStates = ({ pairs, model }: Trained) => stableRows(networkOf(pairs, model));
