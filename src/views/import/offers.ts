import { RULES } from '../../engine/index.ts';
import { setRule } from '../../workspace/edits/networks.ts';
import { changeConventions } from '../../workspace/edits/settings.ts';
import { modelOf } from '../../workspace/models.ts';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import type { Proposal } from './proposals.ts';

/** A change of settings that patterns call for. The user can tick it or not. */
export interface SettingOffer {
  readonly name: 'binary' | 'bipolar' | 'rows' | 'columns' | 'learn';
  readonly edit: Edit;
  /** It is ticked at first, since a problem would otherwise get other numbers than its own. */
  readonly isUsual: boolean;
}

/** What differs between the way that some patterns are written and the settings that they would meet. */
export function settingOffers(
  stored: readonly Proposal[],
  hasTests: boolean,
  workspace: Workspace,
) {
  if (stored.length === 0) return [];
  const offers: SettingOffer[] = [];
  const { conventions, networks } = workspace.settings;

  const states = conventions.states === 'binary' ? 'bipolar' : 'binary';
  if (stored.every(({ paper }) => paper === (states === 'binary' ? 0 : -1)))
    offers.push({
      name: states,
      edit: changeConventions({ states }),
      isUsual: states === 'bipolar',
    });

  const [{ grid, reading }] = stored;
  const numbering = grid.rows > 1 && grid.cols > 1 ? reading.order : undefined;
  if (numbering && numbering !== conventions.numbering)
    offers.push({ name: numbering, edit: changeConventions({ numbering }), isUsual: hasTests });

  const given = networks.filter((kind) => !RULES[modelOf(workspace, kind).rule ?? 'hebb'].learns);
  const learn: Edit = (before) => given.reduce((now, kind) => setRule(kind, 'hebb')(now), before);
  if (given.length > 0) offers.push({ name: 'learn', edit: learn, isUsual: true });
  return offers;
}
