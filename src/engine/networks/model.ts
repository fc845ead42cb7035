import { USUAL_CONVENTIONS, type ConventionName } from '../conventions.ts';
import { RULE_NAMES, RULES } from '../rules/index.ts';
import { isLinked, NETWORKS, ruleOf, type Model, type Network } from './index.ts';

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
export const modelFrom = (network: Network): Model => ({
  ...network.conventions,
  kind: network.kind,
  rule: isLinked(network) ? network.rule : undefined,
});

export const withUsual = (model: Model, names: readonly ConventionName[]): Model => ({
  ...model,
  ...Object.fromEntries(names.map((name) => [name, USUAL_CONVENTIONS[name]])),
});
