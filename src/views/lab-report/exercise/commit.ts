import { resetWorkspace, useWorkspace } from '../../../store/workspace-store.ts';
import type { Edit } from '../../../workspace/workspace.ts';

/** A change that Undo cannot take back: it would lose an attempt, or reopen answers whose results were seen. */
export function commit(change: Edit): void {
  const before = useWorkspace.getState();
  const after = change(before);
  if (after !== before) resetWorkspace(after);
}
