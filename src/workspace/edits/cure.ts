import type { Cure, Remedy } from '../../engine/cures/index.ts';
import type { WorkspaceConvention } from '../models.ts';
import type { Edit } from '../workspace.ts';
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
      case 'mend':
        return { ...workspace, input: { ...workspace.input, [remedy.layer]: probe } };
      default:
        return workspace;
    }
  };

/** Makes the workspace as it was when the cure was tried. An input drawn by hand changes only for a cure `ofInput`. */
export const applyCure =
  (cure: Cure, ofInput = true): Edit =>
  (workspace) => {
    const cured = cure.remedies.reduce(
      (result, remedy) => settle(remedy, cure)(result),
      rewritePairs(cure.pairs)(workspace),
    );
    const { image, drawn } = workspace.input;
    return ofInput || !drawn ? cured : { ...cured, input: { ...cured.input, image } };
  };
