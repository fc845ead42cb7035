import type { Settings } from '../../lab/workspace.ts';
import type { Edit } from '../workspace-store.ts';

export const changeSettings =
  (change: Partial<Settings>): Edit =>
  (workspace) => {
    const names = Object.keys(change) as (keyof Settings)[];
    if (names.every((name) => change[name] === workspace.settings[name])) return workspace;
    return { ...workspace, settings: { ...workspace.settings, ...change } };
  };
