import { useMemo } from 'react';
import {
  detailOf,
  NETWORKS,
  recallOf,
  ruleOf,
  RULES,
  type Layer,
  type Model,
  type NetworkKind,
  type Pair,
} from '../../engine/index.ts';
import { learn } from '../../jobs/recall.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { memoryOf, modelOf, networkOf, notationOf, queryOf } from '../../workspace/models.ts';
import { originOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { NetworkRun } from './run.ts';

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

/** One network, trained when the memory or its model changes, and run on every input. */
export function useNetworkRun(
  workspace: Workspace,
  kind: NetworkKind,
  shown = true,
): NetworkRun | null {
  const { pairs, grid, settings, input } = workspace;
  const notation = notationOf(workspace);
  const model = useMemo(() => modelOf({ grid, settings }, kind), [grid, settings, kind]);
  const inline = useMemo(
    () => shown && trainsQuickly(pairs, model) && learn,
    [shown, pairs, model],
  );
  const job = useJob('recall.learn', shown && { pairs, model }, { inline });

  return useMemo(() => {
    if (!shown) return null;
    if (job.status !== 'done')
      return job.status === 'failed' && inline ? { kind, fault: job.fault } : { kind, job };
    try {
      const network = networkOf(pairs, model, job.output);
      const query = queryOf(input);
      const origin = originOf(pairs, input.source);
      const result = recallOf(network, query);
      return { kind, run: { ...query, network, model, notation, origin, result } };
    } catch (error) {
      return { kind, fault: detailOf(error) };
    }
  }, [shown, job, inline, kind, pairs, model, input, notation]);
}
