import { checkRoom } from '../storable.ts';
import type { Edit, Source, StoredPair, Workspace } from '../workspace.ts';
import { sizeByWeights } from './given.ts';

/** Other pairs, with the input's source following its pair to its new place. */
function withSource(
  workspace: Workspace,
  pairs: readonly StoredPair[],
  follow: (index: number) => Source,
): Workspace {
  const { input } = workspace;
  const source = input.source?.kind === 'pair' ? follow(input.source.index) : input.source;
  return { ...workspace, pairs, input: { ...input, source } };
}

export const duplicatePair =
  (at: number): Edit =>
  (workspace) => {
    checkRoom(workspace.pairs.length + 1);
    const pairs = workspace.pairs.toSpliced(at, 0, workspace.pairs[at]);
    return withSource(workspace, pairs, (index) => ({
      kind: 'pair',
      index: index > at ? index + 1 : index,
    }));
  };

export const removePair =
  (at: number): Edit =>
  (workspace) => {
    const { label, image } = workspace.pairs[at];
    const rest = withSource(workspace, workspace.pairs.toSpliced(at, 1), (index) =>
      index === at
        ? { kind: 'pattern', label, image }
        : { kind: 'pair', index: index > at ? index - 1 : index },
    );
    return sizeByWeights(rest);
  };

/** Removes every pair, as for a network that has only given weights. */
export const emptyMemory: Edit = (workspace) =>
  workspace.pairs.reduce((rest) => removePair(0)(rest), workspace);
