import type { Subject } from '../../engine/cures/index.ts';
import { storedQuestion } from '../../engine/diagnosis/question.ts';
import { NETWORKS, type Layer, type NetworkKind } from '../../engine/index.ts';
import { activationsOf, queryOf, showsCodes } from '../../workspace/models.ts';
import { originOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** What keeps a network's result for the input from being explained, if anything does. */
export function obstacleTo({ pairs, input, settings }: Workspace, network: NetworkKind) {
  if (activationsOf(settings, network)) return 'typedActivations';
  if (pairs.length === 0) return 'noPairs';
  return NETWORKS[network].sides.includes(input.side) ? null : 'needsImage';
}

/** The input, as a network is asked it. */
export function inputSubject({ pairs, input, settings }: Workspace, network: NetworkKind): Subject {
  const { startCode, ...query } = queryOf(input);
  // What the user drew does not follow a pair that a cure redraws.
  const follows = input.source?.kind === 'pair' && !input.drawn?.[input.side];
  return {
    ...query,
    ...(startCode && NETWORKS[network].sides.includes('code') && { startCode }),
    meant: originOf(pairs, input.source)?.meant ?? [],
    source: follows ? input.source.index : null,
    byImage: !showsCodes(settings),
  };
}

/** A stored pair, asked from one of its sides. */
export const storedSubject = ({ pairs }: Workspace, index: number, side: Layer): Subject => ({
  ...storedQuestion(pairs, index, side),
  source: index,
});
