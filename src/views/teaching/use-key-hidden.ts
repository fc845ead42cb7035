import { useTeaching } from '../../store/assignments.ts';
import { versionIn } from '../../store/handing-out.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { isUnearned } from '../../workspace/classwork.ts';

/** A student could set their own exercise again and read its key. A lecturer who tries their link has its copy. */
export function useKeyHidden(): boolean {
  const classwork = useWorkspace(({ lab }) => lab.classwork);
  const { copy, others } = useTeaching();
  if (!classwork || !isUnearned(classwork)) return false;
  return [copy, ...others].every((own) => versionIn(own, classwork.assignment) < 0);
}
