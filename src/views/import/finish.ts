import { importWords } from '../../i18n/en/import.ts';
import { goToFrame } from '../../networks/view-state.ts';
import { originOfHandOver } from '../../store/incoming.ts';
import { goTo } from '../../store/navigation.ts';
import { dismiss, notify } from '../../store/notices.ts';
import { openOwnWorkspace } from '../../store/open-workspace.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** Opens a workspace as a new piece of work, so that the earlier one is kept. */
export function openProblem(workspace: Workspace): void {
  openOwnWorkspace(workspace);
  goToFrame(0);
}

/** Says how many patterns and test inputs came in, and offers the way to the worked solution. */
export function announce({ stored, tests }: { stored: number; tests: number }): void {
  if (stored + tests === 0) return;
  const offersSolution = tests > 0 && originOfHandOver() !== 'report';
  notify({
    id: 'imported',
    tone: 'news',
    text(language) {
      const words = importWords(language);
      return [stored > 0 && words.added(stored), tests > 0 && words.addedTests(tests)]
        .filter(Boolean)
        .join(' ');
    },
    action: offersSolution
      ? { label: (language) => importWords(language).openSolution, run: () => goTo('report') }
      : undefined,
  });
  // After Undo, or any other edit, it may no longer be true.
  const stop = useWorkspace.subscribe(() => {
    dismiss('imported');
    stop();
  });
}
