import type { Cure, Remedy } from '../../engine/cures/index.ts';
import type { WorkspaceConvention } from '../models.ts';
import type { Edit } from '../workspace.ts';
import { withDrawn, withInput } from './input.ts';
import { rewritePairs } from './rewrite.ts';
import { changeSettings, resetConventions, showModel } from './settings.ts';

/** What a remedy changes besides the pairs. */
const settle =
  (remedy: Remedy, { model, probe }: Cure): Edit =>
  (workspace) => {
    switch (remedy.kind) {
      case 'recode':
        return changeSettings({ coding: remedy.coding })(workspace);
      case 'rule':
        return showModel(model)(workspace);
      case 'convention': {
        // Numbering by rows gives a sweep its order too.
        const implied: WorkspaceConvention[] = remedy.names.includes('order') ? ['numbering'] : [];
        return resetConventions([...remedy.names, ...implied])(workspace);
      }
      case 'repair': {
        const repaired = withInput(workspace, { [remedy.layer]: probe });
        return withDrawn(repaired, remedy.layer, workspace.input.drawn?.[remedy.layer] && probe);
      }
      default:
        return workspace;
    }
  };

/** Makes the workspace as it was when the cure was tried. A cure is judged by the input's source, so that stays. */
export const applyCure =
  (cure: Cure): Edit =>
  (workspace) => {
    const { source } = workspace.input;
    return cure.remedies.reduce(
      (result, remedy) => settle(remedy, cure)(result),
      withInput(rewritePairs(cure.pairs)(workspace), { source }),
    );
  };
