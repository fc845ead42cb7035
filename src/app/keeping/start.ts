import { useView } from '../../store/navigation.ts';
import { addressOf } from '../routing.ts';
import { announceLinkNotLoaded } from './announce.ts';
import { startAutosave } from './autosave.ts';
import { LINK } from './link-address.ts';
import { restore } from './restore.ts';

/** Takes a link out of the address at once, so that a reload shows later edits and not the link. */
function followLink(): void {
  const { href, hash } = location;
  if (!LINK.test(hash)) return;
  history.replaceState(null, '', addressOf(useView.getState()));
  import('./links.ts').then(
    ({ openLinkOrReport }) => openLinkOrReport(hash),
    () =>
      announceLinkNotLoaded(() => {
        history.replaceState(null, '', href);
        location.reload();
      }),
  );
}

/** Restores this tab's work, opens a link in the address, and saves every later edit. */
export function startKeeping(): void {
  const { work, stale } = restore();
  startAutosave(work, stale);
  followLink();
  addEventListener('hashchange', followLink);
}
