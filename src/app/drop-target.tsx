import { savedWorkWords } from '../i18n/en/saved-work.ts';
import type { Incoming } from '../store/incoming.ts';
import { useWords } from '../ui/appearance.ts';
import { useIncoming } from '../ui/use-incoming.ts';
import styles from './app.module.css';
import { announceNotLoaded } from './saved-work/announce.ts';
import { reloadIfOnline } from '../ui/on-demand.tsx';

function open(incoming: Incoming): void {
  import('./saved-work/open-incoming.ts').then(
    ({ openDropped }) => openDropped(incoming),
    () => announceNotLoaded('file', reloadIfOnline),
  );
}

/** Takes what is dropped or pasted in any view, unless a dialog or a page asks for it. */
export function DropTarget() {
  const words = useWords(savedWorkWords);
  const dragging = useIncoming(open);
  return dragging && <div className={styles.drop}>{words.drop}</div>;
}
