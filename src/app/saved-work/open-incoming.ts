import type { Incoming } from '../../store/incoming.ts';
import { useView } from '../../store/navigation.ts';
import { linkIn, readAndOpen, reportOpenFault, workFileIn } from '../../store/open-file.ts';
import { sendToImportOrData } from '../../store/route-incoming.ts';
import { openLink } from './links.ts';

/** Opens a link, a saved file or a report, and passes anything else on. If it throws, nothing has changed. */
export async function openIncoming(incoming: Incoming): Promise<void> {
  const link = linkIn(incoming);
  if (link) return openLink(link);
  const file = await workFileIn(incoming);
  return file ? readAndOpen(file) : sendToImportOrData(incoming);
}

/** A sentence that missed its field should not take the user away from a report. */
function isStrayText(incoming: Incoming): boolean {
  if ('files' in incoming || ['recall', 'data'].includes(useView.getState())) return false;
  return !/[01#].*[01#]|"format"/s.test(incoming.text) && !linkIn(incoming);
}

/** The same for a drop or a paste, whose faults go into a notice. */
export async function openDropped(incoming: Incoming): Promise<void> {
  if (!isStrayText(incoming)) await openIncoming(incoming).catch(reportOpenFault);
}
