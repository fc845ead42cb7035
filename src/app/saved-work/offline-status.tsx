import { workspaceWords } from '../../i18n/en/workspace.ts';
import { useWords } from '../../ui/appearance.ts';
import { Hint } from '../../ui/layout.tsx';

/** Says so once the browser has kept every file of the app. */
export function OfflineStatus() {
  const words = useWords(workspaceWords).share;
  return (
    'serviceWorker' in navigator &&
    navigator.serviceWorker.controller && <Hint>{words.keptOffline}</Hint>
  );
}
