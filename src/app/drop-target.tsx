import { savedWorkWords } from '../i18n/en/saved-work.ts';
import type { Incoming } from '../store/incoming.ts';
import { useShow } from '../store/slide-show.ts';
import { useWords } from '../ui/appearance.ts';
import { reloadIfOnline } from '../ui/on-demand.tsx';
import { useIncoming } from '../ui/use-incoming.ts';
import styles from './app.module.css';
import { announceNotLoaded } from './saved-work/announce.ts';

function open(incoming: Incoming, inSlideShow: boolean): void {
  import('./saved-work/open-incoming.ts').then(
    ({ openDropped }) => openDropped(incoming, inSlideShow),
    () => announceNotLoaded('file', reloadIfOnline),
  );
}

/** Takes what is dropped or pasted in any view, unless a dialog or a page asks for it. */
export function DropTarget() {
  const words = useWords(savedWorkWords);
  const show = useShow();
  const dragging = useIncoming((incoming) => open(incoming, show !== null));
  return dragging && <div className={styles.drop}>{words.drop}</div>;
}
