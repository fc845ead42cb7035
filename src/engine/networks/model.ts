import { USUAL_CONVENTIONS, type ConventionName } from '../conventions.ts';
import { matrixFault, type GivenWeights } from '../given-weights.ts';
import { RULE_NAMES, RULES } from '../rules/index.ts';
import type { Layer } from '../types.ts';
import { isLinked, NETWORKS, ruleOf, type Model, type Network, type NetworkKind } from './index.ts';
import { targetOf } from './set-up.ts';

/** The conventions that make a difference to a model. */
export function conventionsIn(model: Model): ConventionName[] {
  const rule = ruleOf(model);
  const { update = 'sequential' } = model;
  const idle = [
    ...RULE_NAMES.filter((other) => other !== rule).flatMap((other) => RULES[other].conventions),
    ...(rule && RULES[rule].diagonal !== 'chosen' ? ['diagonal'] : []),
    ...(update === 'random' ? [] : ['seed']),
    ...(update === 'sequential' ? [] : ['order']),
  ];
  return NETWORKS[model.kind].conventions.filter((name) => !idle.includes(name));
}

/** Those of them that are not the usual ones. */
export const unusualIn = (model: Model) =>
  conventionsIn(model).filter(
    (name) => (model[name] ?? USUAL_CONVENTIONS[name]) !== USUAL_CONVENTIONS[name],
  );

/** The model that builds this network again. */
export function modelFrom(network: Network): Model {
  const rule = isLinked(network) ? network.rule : undefined;
  const model = { ...network.conventions, kind: network.kind, rule };
  if (!rule || RULES[rule].learns) return model;
  return { ...model, weights: network.weights?.map((row) => Array.from(row)) };
}

/** Why a network could not be built on a typed W, with layers of these sizes; `null` if it could. */
export const weightsFault = (
  kind: NetworkKind,
  weights: GivenWeights | null | undefined,
  sizes?: Readonly<Record<Layer, number>>,
) => matrixFault(weights, targetOf(NETWORKS[kind]), sizes);

export const withUsual = (model: Model, names: readonly ConventionName[]): Model => ({
  ...model,
  ...Object.fromEntries(names.map((name) => [name, USUAL_CONVENTIONS[name]])),
});
