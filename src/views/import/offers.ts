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

/** The offer of the states that some patterns are written in, unless they are in force. */
export function statesOffers(proposals: readonly Proposal[], { settings }: Workspace) {
  const states = settings.conventions.states === 'binary' ? 'bipolar' : 'binary';
  // A pattern that is all ink, or whose 0 means "unknown", shows neither kind of state.
  const telling = proposals.filter(({ paper, image }) => paper !== undefined && image.includes(-1));
  const isOther = telling.every(({ paper }) => paper === (states === 'binary' ? 0 : -1));
  const offer: SettingOffer = {
    name: states,
    edit: changeConventions({ states }),
    isUsual: states === 'bipolar',
  };
  return telling.length > 0 && isOther ? [offer] : [];
}

/** What differs between the way that some patterns are written and the settings that they would meet. */
export function settingOffers(
  stored: readonly Proposal[],
  hasTests: boolean,
  workspace: Workspace,
) {
  if (stored.length === 0) return [];
  const offers = statesOffers(stored, workspace);
  const { conventions, networks } = workspace.settings;

  const [{ grid, reading }] = stored;
  const numbering = grid.rows > 1 && grid.cols > 1 ? reading.order : undefined;
  if (numbering && numbering !== conventions.numbering)
    offers.push({ name: numbering, edit: changeConventions({ numbering }), isUsual: hasTests });

  const given = networks.filter((kind) => !RULES[modelOf(workspace, kind).rule ?? 'hebb'].learns);
  const learn: Edit = (before) => given.reduce((now, kind) => setRule(kind, 'hebb')(now), before);
  if (given.length > 0) offers.push({ name: 'learn', edit: learn, isUsual: true });
  return offers;
}
