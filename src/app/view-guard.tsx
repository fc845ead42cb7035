import { useEffect, type ReactNode } from 'react';
import { savedWorkWords } from '../i18n/en/saved-work.ts';
import { openWorkspace } from '../store/open-workspace.ts';
import { useWorkspace } from '../store/workspace-store.ts';
import { useWords } from '../ui/appearance.ts';
import { Button } from '../ui/controls/button.tsx';
import { Guard } from '../ui/guard.tsx';
import { FIRST_WORKSPACE } from '../workspace/presets.ts';
import { noteRendered } from './saved-work/watchdog.ts';

/** Work that a view cannot show is never a dead end: any other work is tried afresh. */
export function ViewGuard({ children }: { children: ReactNode }) {
  const words = useWords(savedWorkWords);
  const workspace = useWorkspace();
  useEffect(noteRendered, [workspace]);
  const wayOut = (
    <Button small onClick={() => openWorkspace(() => ({ ...FIRST_WORKSPACE }))}>
      {words.toExample}
    </Button>
  );
  return (
    <Guard resetKey={workspace} wayOut={wayOut}>
      {children}
    </Guard>
  );
}
