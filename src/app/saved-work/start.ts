import { listRecords, readTabCopy } from '../../storage/work-records.ts';
import { useView } from '../../store/navigation.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { reloadIfOnline } from '../../ui/on-demand.tsx';
import { addressOf } from '../routing.ts';
import { announceNotLoaded } from './announce.ts';
import { startAutosave, type Beginning } from './autosave.ts';
import { LINK } from './link-address.ts';
import { beginRiskyRender, startWatchdog, watchForClosing } from './watchdog.ts';

/** Takes a link out of the address at once, so that a reload shows later edits and not the link. */
function takeLink(): string | undefined {
  const { hash } = location;
  if (!LINK.test(hash)) return undefined;
  history.replaceState(null, '', addressOf(useView.getState()));
  return hash;
}

async function follow(link: string | undefined): Promise<void> {
  if (link === undefined) return;
  await import('./links.ts').then(
    ({ openLinkOrReport }) => openLinkOrReport(link),
    () => announceNotLoaded('link', () => reloadIfOnline(link)),
  );
}

/** The code that reads saved work loads only where there is some. */
async function restoreIfAny(): Promise<Beginning> {
  const afresh = { work: { preset: useWorkspace.getState() } };
  if (listRecords().length === 0 && readTabCopy() === undefined) return afresh;
  try {
    return await (await import('./restore.ts')).restore();
  } catch {
    announceNotLoaded('work', reloadIfOnline);
    return { ...afresh, standIn: true };
  }
}

/** Restores this tab's work, opens a link in the address, and saves every later edit. */
export async function startSaving(): Promise<void> {
  const link = takeLink();
  watchForClosing();
  startAutosave(await restoreIfAny());
  startWatchdog();
  useView.subscribe(beginRiskyRender);
  if (navigator.vendor.startsWith('Apple')) {
    import('./safari.ts').then(
      ({ guardAgainstEviction }) => guardAgainstEviction(),
      () => {},
    );
  }
  addEventListener('hashchange', () => void follow(takeLink()));
  await follow(link ?? takeLink());
}
