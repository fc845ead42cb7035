import {
  NETWORK_KINDS,
  NETWORKS,
  randomPatterns,
  unitCount,
  type Grid,
} from '../../engine/index.ts';
import { RULE_SETTINGS } from '../models.ts';
import { withPreset, type Pattern } from '../presets.ts';
import type { Edit, Settings } from '../workspace.ts';

interface NewMemory {
  readonly grid: Grid;
  /** At least one. Either all of them have a code, or none has. */
  readonly patterns: readonly Pattern[];
  /** The rows of a code that is a picture. */
  readonly codeRows?: number;
}

/** The rules that only an exercise asks for, as against those that a cure may have put in. */
function exerciseRules(settings: Settings): Partial<Settings> {
  const kept = NETWORK_KINDS.flatMap((kind) => {
    const setting = RULE_SETTINGS[kind];
    const isGeneral = !setting || NETWORKS[kind].rules.includes(settings[setting]);
    return isGeneral ? [] : [[setting, settings[setting]] as const];
  });
  return Object.fromEntries(kept);
}

/** A memory of these patterns alone, with the first as the input, undamaged. The rest of an exercise stays. */
export const replaceMemory =
  ({ grid, patterns, codeRows = 1 }: NewMemory): Edit =>
  (workspace) => {
    const { conventions, weights, networks } = workspace.settings;
    const order = conventions.order?.length === unitCount(grid) ? conventions.order : null;
    const opened = withPreset(workspace, {
      grid,
      patterns: () => patterns,
      flips: [],
      settings: {
        ...exerciseRules(workspace.settings),
        networks,
        ownNetworks: undefined,
        weights,
        codeRows,
        conventions: { ...conventions, order },
        presetConventions: false,
      },
    });
    return { ...opened, lab: { ...opened.lab, tests: workspace.lab.tests } };
  };

export interface RandomMemory {
  readonly grid: Grid;
  readonly count: number;
  /** Each pixel's probability of being ink. */
  readonly ink: number;
  readonly seed: number;
}

/** A memory of seeded random patterns, labelled R1, R2 and so on. */
export function randomMemory({ grid, count, ink, seed }: RandomMemory): Edit {
  const images = randomPatterns(count, unitCount(grid), { seed, ink });
  return replaceMemory({
    grid,
    patterns: images.map((image, p) => ({ label: `R${p + 1}`, image })),
  });
}
