import { detailOf } from '../engine/index.ts';
import { isLecturerFile } from '../formats/lecturer-file-name.ts';
import { readBytes } from '../formats/read-file.ts';
import { whenLoaded } from '../formats/when-loaded.ts';
import { FILE_ENDING, FORMAT_MARK } from '../formats/workspace/write.ts';
import { workspaceWords } from '../i18n/en/workspace.ts';
import { wordOpenFault } from '../i18n/open-fault.ts';
import { runJob } from '../jobs/runner/run-job.ts';
import { NO_PERSONAL } from '../workspace/lab-work.ts';
import { isSigned, withSetUp } from '../workspace/signing.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Incoming } from './incoming.ts';
import { goTo } from './navigation.ts';
import { notify } from './notices.ts';
import { isReceived, openOwnWorkspace, signerOf } from './open-workspace.ts';
import { useWorkspace } from './workspace-store.ts';

/**
 * Opens what came in a file or a link. Signed work opens as it is. Otherwise the user's own name and
 * conclusions stay, but never those that came in an earlier file.
 */
export function openReceived(workspace: Workspace): void {
  const current = useWorkspace.getState();
  const own = isReceived(current) ? NO_PERSONAL : current.personal;
  if (isSigned(workspace.personal)) {
    const name = signerOf(workspace);
    openOwnWorkspace(workspace, { received: !name || name !== own.title.student?.trim() });
  } else {
    openOwnWorkspace({ ...workspace, personal: withSetUp(own, workspace.personal) });
  }
  // A class's assignment first asks who the student is.
  if (workspace.lab.classwork?.number === null) goTo('report');
}

/** A report, or a form of one that cannot be opened and gets a message that says so. */
const DOCUMENT_ENDING = /\.(docx?|odt|rtf|pdf|zip)$/i;

const MOST_SEARCHED_BYTES = 2 ** 23;

/** Whether a file is saved work or a report, by its name or its first lines. */
async function isWorkspaceFile(file: File): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(FILE_ENDING) || DOCUMENT_ENDING.test(file.name)) return true;
  if (await isLecturerFile(file)) return true;
  // An editor may have sorted the fields of a JSON file, so all of it is searched.
  const searched = /\.json$/i.test(file.name) ? MOST_SEARCHED_BYTES : 1024;
  const head = await file.slice(0, searched).text().catch(String);
  // UTF-16 has a zero beside each letter.
  return FORMAT_MARK.test(head.replaceAll('\u0000', ''));
}

/** The saved work or report that came, as a file. Among files of other kinds it is not opened. */
export async function workFileIn(incoming: Incoming): Promise<File | undefined> {
  const files = 'files' in incoming ? incoming.files : [new File([incoming.text], 'JSON')];
  for (const file of files) if (!(await isWorkspaceFile(file))) return undefined;
  return files[0];
}

/** The part of a pasted share link from its # on. Mail programs break long lines. */
export const linkIn = (incoming: Incoming) =>
  'text' in incoming && incoming.text.includes('#')
    ? /#\/[a-z]+\/\d+\..*/.exec(incoming.text.replace(/\s/g, ''))?.[0]
    : undefined;

/** Opens a saved file, a report or a lecturer's file, and says so. If it throws, nothing has changed. */
export async function readAndOpen(file: File): Promise<void> {
  if (await isLecturerFile(file)) {
    const { openLecturerFile } = await whenLoaded(import('./assignments.ts'));
    return openLecturerFile(file);
  }
  openReceived(await runJob('incoming.work', { name: file.name, bytes: await readBytes(file) }));
  if (DOCUMENT_ENDING.test(file.name)) goTo('report');

  notify({
    id: 'opened',
    tone: 'news',
    text: (language) => workspaceWords(language).openedFile(file.name),
  });
}

/** Shows in a notice why a file or a link did not open. */
export function reportOpenFault(error: unknown): void {
  const fault = detailOf(error);
  notify({ id: 'opened', tone: 'problem', text: (language) => wordOpenFault(language, fault) });
}

/** Opens a workspace file, or says in a notice why it cannot. */
export const openWorkspaceFile = (file: File) => readAndOpen(file).catch(reportOpenFault);

/** For a dialog that takes drops itself: opens a link, a saved file or a report, and says whether it was one. */
export async function openIfWork(incoming: Incoming): Promise<boolean> {
  const link = linkIn(incoming);
  // The app opens a link that appears in its address.
  if (link) location.replace(link);
  const file = link ? undefined : await workFileIn(incoming);
  if (file) void openWorkspaceFile(file);
  return Boolean(link ?? file);
}
