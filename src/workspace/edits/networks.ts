import { NETWORK_KINDS, type NetworkKind, type RuleName } from '../../engine/index.ts';
import { recallsFromCodes } from '../models.ts';
import type { Edit } from '../workspace.ts';
import { sizeByWeights } from './given.ts';
import { setInputSide } from './input.ts';
import { changeSettings, showModel } from './settings.ts';

/** Shows these networks, of which there must be one. Where none recalls from a code, the input is its image. */
export const showNetworks =
  (kinds: readonly NetworkKind[]): Edit =>
  (workspace) => {
    const networks = NETWORK_KINDS.filter((kind) => kinds.includes(kind));
    if (networks.length === 0) return workspace;
    const shown = sizeByWeights(changeSettings({ networks, ownNetworks: undefined })(workspace));
    return recallsFromCodes({ networks }) ? shown : setInputSide('image')(shown);
  };

export const setRule =
  (kind: NetworkKind, rule: RuleName): Edit =>
  (workspace) =>
    sizeByWeights(showModel({ kind, rule })(workspace));
