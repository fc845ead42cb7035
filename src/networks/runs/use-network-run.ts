import { useMemo } from 'react';
import {
  defaultEpsilon,
  detailOf,
  maxnet,
  NETWORKS,
  recallOf,
  ruleOf,
  RULES,
  type Layer,
  type Model,
  type NetworkKind,
  type Pair,
  type Weights,
} from '../../engine/index.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import {
  activationsOf,
  memoryOf,
  modelOf,
  networkOf,
  notationOf,
  queryOf,
  showsCodes,
} from '../../workspace/models.ts';
import { originOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { MaxnetRun, NetworkRun } from './run.ts';

/** Training of more operations than this would miss a frame. */
const QUICK = 400_000;

function trainsQuickly(pairs: readonly Pair[], model: Model): boolean {
  const rule = ruleOf(model);
  if (!rule || pairs.length === 0) return true;
  const work = (side: Layer) =>
    memoryOf(pairs)[side].learned.has(rule)
      ? 0
      : (RULES[rule].learn?.work(pairs.length, pairs[0][side].length) ?? 0);
  return NETWORKS[model.kind].sides.reduce((all, side) => all + work(side), 0) <= QUICK;
}

function maxnetRunOf(activations: readonly number[], model: Model): MaxnetRun {
  return {
    steps: maxnet(activations, model),
    epsilon: model.epsilon ?? defaultEpsilon(activations.length),
    clip: model.clip ?? null,
  };
}

/** All of a workspace that a recall depends on. */
type Setup = Pick<Workspace, 'pairs' | 'grid' | 'settings' | 'input'>;

function runOf(setup: Setup, model: Model, learned?: Partial<Record<Layer, Weights>>): NetworkRun {
  const { pairs, input, settings } = setup;
  const { kind } = model;
  try {
    const activations = activationsOf(settings, kind);
    if (activations) return { kind, maxnet: maxnetRunOf(activations, model) };
    const network = networkOf(pairs, model, learned);
    const query = queryOf(input);
    const origin = originOf(pairs, input.source);
    const result = recallOf(network, query);
    const [notation, byImage] = [notationOf(setup), !showsCodes(settings)];
    return { kind, run: { ...query, network, model, notation, origin, result, byImage } };
  } catch (error) {
    return { kind, fault: detailOf(error) };
  }
}

/** Networks, trained when the memory or their models change, and run on every input. Memoise `kinds`. */
export function useNetworkRuns(workspace: Workspace, kinds: readonly NetworkKind[]): NetworkRun[] {
  const { pairs, grid, settings, input } = workspace;
  const models = useMemo(
    () => kinds.map((kind) => modelOf({ grid, settings }, kind)),
    [grid, settings, kinds],
  );
  // Only slow training goes to the worker, and the other networks do not wait for it.
  const slow = useMemo(
    () => models.filter((model) => !trainsQuickly(pairs, model)),
    [pairs, models],
  );
  const job = useJob('recall.learnAll', slow.length > 0 && { pairs, models: slow });

  return useMemo(
    () =>
      models.map((model) =>
        slow.includes(model) && job.status !== 'done'
          ? { kind: model.kind, job }
          : runOf({ pairs, grid, settings, input }, model, job.output?.[slow.indexOf(model)]),
      ),
    [models, slow, job, pairs, grid, settings, input],
  );
}

/** One network; `null` unless it is `shown`. */
export function useNetworkRun(
  workspace: Workspace,
  kind: NetworkKind,
  shown = true,
): NetworkRun | null {
  const kinds = useMemo(() => (shown ? [kind] : []), [shown, kind]);
  return useNetworkRuns(workspace, kinds).at(0) ?? null;
}
