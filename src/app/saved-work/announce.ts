import { commonWords } from '../../i18n/en/common.ts';
import { savedWorkWords as words } from '../../i18n/en/saved-work.ts';
import type { Language } from '../../i18n/language.ts';
import type { StorageTrouble } from '../../storage/work-records.ts';
import { dismiss, notify, type Notice } from '../../store/notices.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { saveFile } from './save-file.ts';
import { showDialog, useSavedWork } from './state.ts';

type Phrase = keyof ReturnType<typeof words>['notices'];

const say = (phrase: Phrase) => (language: Language) => words(language).notices[phrase];

const problem = (id: string, phrase: Phrase, action?: Notice['action']) =>
  notify({ id, tone: 'problem', text: say(phrase), action });

export const saveAction = (run: () => void) => ({ label: say('saveAsFile'), run });

/** Speaks once for a run of failures, and withdraws when a save works again. */
export function announceTrouble(trouble: StorageTrouble | null): void {
  if (trouble === useSavedWork.getState().trouble) return;
  useSavedWork.setState({ trouble });
  if (trouble) problem('storage', trouble, saveAction(saveFile));
  else dismiss('storage');
}

export const showEarlierWork = { label: say('show'), run: () => showDialog('open') };

export function announceKept(): void {
  notify({ id: 'kept', tone: 'news', text: say('kept'), action: showEarlierWork });
}

let notKeptCount = 0;

/** Each has a notice of its own, since each offers other work. */
export function announceNotKept(workspace: Workspace): void {
  problem(
    `not-kept-${notKeptCount++}`,
    'notKept',
    saveAction(() => saveFile(workspace)),
  );
}

/** The notice comes back for as long as `retry` finds no connection. */
export function announceNotLoaded(
  what: 'link' | 'file' | 'work',
  retry: () => Promise<boolean>,
): void {
  const run = () => void retry().then((online) => online || announceNotLoaded(what, retry));
  const label = (language: Language) => commonWords(language).retry;
  problem(`${what}-not-loaded`, `${what}NotLoaded`, { label, run });
}
