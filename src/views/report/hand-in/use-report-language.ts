import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage } from '../../../ui/appearance.ts';

/** The interface's language, until the student picks another for the report. */
export function useReportLanguage() {
  const own = useLanguage();
  return useWorkspace(({ personal }) => personal.language) ?? own;
}
