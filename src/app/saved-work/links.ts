import { reject } from '../../formats/workspace/faults.ts';
import { packLink, unpackLink } from '../../formats/workspace/link.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import { goTo, VIEWS, type View } from '../../store/navigation.ts';
import { notify } from '../../store/notices.ts';
import { openReceived, reportOpenFault } from '../../store/open-file.ts';
import { pageAddress } from '../../ui/link-field.tsx';
import { sharesOnlyAssignment } from '../../workspace/invitation.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { addressOf } from '../routing.ts';
import { LINK } from './link-address.ts';

export async function makeLink(workspace: Workspace, view: View): Promise<string> {
  // A link carries no table, so the data view would have nothing to show.
  const shown = view === 'data' ? 'recall' : view;
  const opened = sharesOnlyAssignment(workspace.lab.classwork) ? 'report' : shown;
  return `${pageAddress()}${addressOf(opened)}/${await packLink(workspace)}`;
}

/** Opens a link, whichever copy of the app made it. If it throws, nothing has changed. */
export async function openLink(link: string): Promise<void> {
  // Mail programs break long lines.
  const [, view, packed] = LINK.exec(link.replace(/\s/g, '')) ?? reject({ code: 'not-a-link' });
  const workspace = await unpackLink(packed);
  openReceived(workspace);
  goTo(VIEWS.find((name) => name === view) ?? 'recall');
  // An assignment introduces itself.
  if (view === 'report' && workspace.lab.classwork) return;
  notify({ id: 'opened', tone: 'news', text: (language) => workspaceWords(language).openedLink });
}

export const openLinkOrReport = (link: string) => openLink(link).catch(reportOpenFault);
