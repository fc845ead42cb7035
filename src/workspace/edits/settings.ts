import type { Model } from '../../engine/index.ts';
import {
  DEFAULT_CONVENTIONS,
  RULE_SETTINGS,
  withNetwork,
  type WorkspaceConvention,
} from '../models.ts';
import type { Edit, Settings, WorkspaceConventions } from '../workspace.ts';

export const changeSettings =
  (change: Partial<Settings>): Edit =>
  (workspace) => {
    const names = Object.keys(change) as (keyof Settings)[];
    if (names.every((name) => change[name] === workspace.settings[name])) return workspace;
    return { ...workspace, settings: { ...workspace.settings, ...change } };
  };

/** Conventions that the user has touched are their own, and stay through a change of preset. */
export const changeConventions =
  (change: Partial<WorkspaceConventions>): Edit =>
  (workspace) => {
    const { conventions } = workspace.settings;
    const names = Object.keys(change) as WorkspaceConvention[];
    if (names.every((name) => change[name] === conventions[name])) return workspace;
    const changed = { conventions: { ...conventions, ...change }, presetConventions: false };
    return changeSettings(changed)(workspace);
  };

export const resetConventions = (names: readonly WorkspaceConvention[]) =>
  changeConventions(Object.fromEntries(names.map((name) => [name, DEFAULT_CONVENTIONS[name]])));

/** Shows a model's network, with the model's rule. */
export function showModel({ kind, rule = 'hebb' }: Model): Edit {
  const setting = RULE_SETTINGS[kind];
  return (workspace) => {
    const networks = withNetwork(workspace.settings.networks, kind);
    return changeSettings({ networks, ...(setting && { [setting]: rule }) })(workspace);
  };
}
