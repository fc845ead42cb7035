import { NETWORK_KINDS, NETWORKS } from '../../engine/index.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { ConventionsForm } from '../../ui/conventions/conventions-form.tsx';
import { useNotation } from '../../ui/grid/notation.ts';
import { changeConventions, showModel } from '../../workspace/edits/settings.ts';
import { modelOf, unusualOf, type WorkspaceConvention } from '../../workspace/models.ts';
import type { WorkspaceConventions } from '../../workspace/workspace.ts';

/** Setting a convention that only a hidden network reads brings that network on screen. Resetting it does not. */
function change(changed: Partial<WorkspaceConventions>): void {
  const names = Object.keys(changed) as WorkspaceConvention[];
  edit((workspace) => {
    const next = changeConventions(changed)(workspace);
    const set = unusualOf(next.settings.conventions).filter((name) => names.includes(name));
    const readers = NETWORK_KINDS.filter((kind) =>
      NETWORKS[kind].conventions.some((name) => set.includes(name)),
    );
    return readers.length === 1 ? showModel(modelOf(next, readers[0]))(next) : next;
  }, `convention ${names.join()}`);
}

/** The workspace's conventions, for every network. */
export function Conventions() {
  const workspace = useWorkspace();
  return (
    <>
      <p>{useWords(conventionWords).lead}</p>
      <ConventionsForm
        value={workspace.settings.conventions}
        models={NETWORK_KINDS.map((kind) => modelOf(workspace, kind))}
        image={useNotation().image}
        pairCount={Math.max(1, workspace.pairs.length)}
        onChange={change}
      />
    </>
  );
}
