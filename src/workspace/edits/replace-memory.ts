import { unitCount, type Grid } from '../../engine/index.ts';
import { withPreset, type Pattern } from '../presets.ts';
import type { Edit } from '../workspace.ts';

interface NewMemory {
  readonly grid: Grid;
  /** At least one. Either all of them have a code, or none has. */
  readonly patterns: readonly Pattern[];
  /** The rows of a code that is a picture. */
  readonly codeRows?: number;
}

/** A memory of these patterns alone, with the first as the input, undamaged. The conventions stay. */
export const replaceMemory =
  ({ grid, patterns, codeRows = 1 }: NewMemory): Edit =>
  (workspace) => {
    const { conventions } = workspace.settings;
    const order = conventions.order?.length === unitCount(grid) ? conventions.order : null;
    return withPreset(workspace, {
      grid,
      patterns: () => patterns,
      flips: [],
      settings: { codeRows, conventions: { ...conventions, order }, presetConventions: false },
    });
  };
