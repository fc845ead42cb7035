import { FORMAT_MARK } from '../../formats/workspace/write.ts';
import type { Incoming } from '../../store/incoming.ts';
import { useView } from '../../store/navigation.ts';
import { linkIn, readAndOpen, reportOpenFault, workFileIn } from '../../store/open-file.ts';
import { sendToImportOrData } from '../../store/route-incoming.ts';
import { openLink } from './links.ts';

/** Three pixels in a row, as in "1, -1, 1", "010" or "#.#". */
const PIXELS = /([01][\s,;+−-]{0,9}){3}|#[#.]{2}|[#.]{2}#/;

/** Opens a link, a saved file or a report, and passes anything else on. If it throws, nothing has changed. */
export async function openIncoming(incoming: Incoming): Promise<void> {
  const link = linkIn(incoming);
  if (link) return openLink(link);
  const file = await workFileIn(incoming);
  return file ? readAndOpen(file) : sendToImportOrData(incoming);
}

/** The Recall view and Data take any text. Elsewhere, a sentence that missed its field should not change the view. */
function isStrayText(incoming: Incoming, inSlideShow: boolean): boolean {
  const takesAnyText = ['recall', 'data'].includes(useView.getState()) && !inSlideShow;
  if ('files' in incoming || takesAnyText || linkIn(incoming)) return false;
  return !FORMAT_MARK.test(incoming.text) && !PIXELS.test(incoming.text);
}

/** The same for a drop or a paste, whose faults go into a notice. */
export async function openDropped(incoming: Incoming, inSlideShow: boolean): Promise<void> {
  if (!isStrayText(incoming, inSlideShow)) await openIncoming(incoming).catch(reportOpenFault);
}
