import { defaultEpsilon } from '../../engine/index.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** How many neurons compete in MAXNET: one for each typed activation, or else for each pair. */
export const competitorCount = ({ pairs, settings }: Workspace) =>
  Math.max(1, (settings.activations ?? pairs).length);

export const epsilonOf = (workspace: Workspace) =>
  workspace.settings.conventions.epsilon ?? defaultEpsilon(competitorCount(workspace));
