import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { readWorkspace, type Opened } from '../../formats/workspace/read.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import type { Language } from '../../i18n/language.ts';
import {
  listRecords,
  newRecord,
  putRecord,
  readCrashFlag,
  readTabCopy,
  wholeText,
  writeCrashFlag,
  type WorkRecord,
} from '../../storage/work-records.ts';
import { notify } from '../../store/notices.ts';
import { signerOf } from '../../store/open-workspace.ts';
import { resetWorkspace, useWorkspace } from '../../store/workspace-store.ts';
import { showEarlierWork } from './announce.ts';
import type { Beginning } from './autosave.ts';
import { saveText } from './save-file.ts';
import { ASKED, SUSPECT } from './watchdog.ts';

/** How long a tab that is alive may take to say so: on a slow machine it may be busy rendering. */
const ANSWER_MS = 3000;

export function tryToRead(text: string): Opened | { fault: FaultDetail } {
  try {
    return readWorkspace(text);
  } catch (error) {
    return { fault: detailOf(error) };
  }
}

type Phrase = keyof ReturnType<typeof workspaceWords>['setAside'];

const say = (phrase: Phrase) => (language: Language) => workspaceWords(language).setAside[phrase];

function announceUnreadable(text: string, { code }: FaultDetail): void {
  const action = { label: say('download'), run: () => saveText(text) };
  const cause = say(code === 'newer-version' ? 'newer' : 'damaged');
  notify({ id: 'set-aside', tone: 'problem', text: cause, action });
}

/** Whether the last page to show a record froze or crashed. */
async function hasFrozen(record: WorkRecord): Promise<boolean> {
  if (![SUSPECT, ASKED].includes(readCrashFlag(record))) return false;
  // Only a change is heard by other tabs.
  writeCrashFlag(record, SUSPECT);
  writeCrashFlag(record, ASKED);
  const unanswered = () => readCrashFlag(record) === ASKED;
  for (let waited = 0; waited < ANSWER_MS && unanswered(); waited += 20) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return unanswered();
}

/** This tab's own work, or in a new tab the latest readable work of any. */
function findWork() {
  const records = listRecords();
  const tabCopy = readTabCopy();
  let unreadable = false;
  function read(text: string, stored?: WorkRecord) {
    const made = newRecord(text);
    const record = stored ?? records.find((one) => one.text === made.text || one.text === text);
    const result = tryToRead(text);
    if ('workspace' in result) return { ...result, record: record && { ...made, key: record.key } };
    if (!record) putRecord(made);
    if (!unreadable) announceUnreadable(text, result.fault);
    unreadable = true;
    return undefined;
  }

  let found = tabCopy === undefined ? undefined : read(tabCopy);
  for (const record of records) {
    // The latest record is looked at even where the tab has work of its own.
    const latest = record.key === found?.record?.key ? found : read(wholeText(record), record);
    found ??= latest;
    if (found) break;
  }
  return { found, unreadable };
}

/**
 * Puts saved work on screen. What cannot be read, or froze the page, stays among the records,
 * untouched. `stale` asks for a save: of work that has no record, or so that what was set aside is
 * no longer the latest, and is not announced again.
 */
export async function restore(): Promise<Beginning> {
  const { found, unreadable } = findWork();
  const example = { preset: useWorkspace.getState() };
  if (!found) return { work: example, stale: unreadable };

  const { workspace, untouched, received, record } = found;
  if (record && (await hasFrozen(record))) {
    notify({ id: 'frozen', tone: 'problem', text: say('frozen'), action: showEarlierWork });
    return { work: example, stale: true };
  }
  resetWorkspace(workspace);
  const signer = received ? signerOf(workspace) : undefined;
  const work = { preset: untouched ? workspace : null, signer, record };
  return { work, stale: unreadable || (!record && !untouched) };
}
