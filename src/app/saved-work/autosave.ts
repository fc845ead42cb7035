import { writeAutosave } from '../../formats/workspace/write.ts';
import {
  isStored,
  listRecords,
  newRecord,
  putRecord,
  removeRecords,
  wholeText,
  writeTabCopy,
} from '../../storage/work-records.ts';
import { isReceived, isUntouched, workOf, type Work } from '../../store/open-workspace.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { leavesOwnParts } from '../../workspace/own-work.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { announceKept, announceNotKept, announceTrouble } from './announce.ts';
import { isInFile } from './save-file.ts';
import { useSavedWork } from './state.ts';
import { beginRiskyRender } from './watchdog.ts';

/** The rest between two saves, which grows with their size so that drawing keeps its frame rate. */
const restAfter = (text: string) => 600 + text.length / 1000;

export interface Beginning {
  readonly work: Work;
  /** It is to be saved at once. */
  readonly stale?: boolean;
  /** It stands in for saved work that could not be loaded, which a reload should still find. */
  readonly standIn?: boolean;
}

/** Saves every edit from now on, as part of `work` until other work is opened. */
export function startAutosave({ work, stale = false, standIn }: Beginning): void {
  const { getState: onScreen, subscribe } = useWorkspace;
  let unsaved = stale;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let restUntil = 0;

  const textOf = (workspace: Workspace) =>
    writeAutosave(workspace, isUntouched(workspace, work), isReceived(workspace, work));

  /** If the new record cannot be put, the one before it stays. */
  function save(workspace: Workspace): boolean {
    const text = textOf(workspace);
    const record = newRecord(text);
    writeTabCopy(text);
    const trouble = putRecord(record);
    if (!trouble) {
      if (work.record) removeRecords([work.record]);
      work.record = record;
    }
    useSavedWork.setState({ record: work.record });
    announceTrouble(trouble);
    unsaved = trouble !== null;
    restUntil = performance.now() + restAfter(text);
    return !trouble;
  }

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (unsaved) save(onScreen());
  }

  /** The same file opened twice is kept once. */
  function removeTwins({ record }: Work): void {
    removeRecords(
      listRecords().filter(({ key, text }) => text === record?.text && key !== record.key),
    );
  }

  function leave(left: Workspace, opened: Workspace): void {
    if (isUntouched(left, work) && !leavesOwnParts(left, opened)) {
      if (work.record) removeRecords([work.record]);
    } else if ((!unsaved && work.record && isStored(work.record)) || save(left)) {
      removeTwins(work);
      announceKept();
    } else if (!isInFile(left)) {
      announceNotKept(left);
    }
  }

  workOf(onScreen(), work);
  useSavedWork.setState({ record: work.record });
  // Without a copy of its own, a reload would show the work that another tab has saved since.
  if (!standIn) writeTabCopy(work.record ? wholeText(work.record) : textOf(onScreen()));
  flush();

  subscribe((workspace, before) => {
    const next = workOf(workspace, work);
    if (next === work) {
      unsaved = true;
      timer ??= setTimeout(flush, restUntil - performance.now());
    } else {
      leave(before, workspace);
      work = next;
      if (save(workspace)) removeTwins(work);
      beginRiskyRender();
    }
  });

  addEventListener('pagehide', flush);
  // A phone may end a hidden page without any other event.
  document.addEventListener('visibilitychange', flush);
  addEventListener('beforeunload', (event) => {
    flush();
    if (unsaved && !isUntouched(onScreen(), work) && !isInFile(onScreen())) event.preventDefault();
  });

  // Another tab has gone on from the record that this one shows, or has deleted it.
  function putBack(): void {
    if (!work.record || isStored(work.record) || isUntouched(onScreen(), work)) return;
    if (putRecord(work.record)) save(onScreen());
  }
  addEventListener('storage', putBack);
  addEventListener('pageshow', putBack);
  // Deleting earlier work may have made room.
  useSavedWork.subscribe(({ dialog }, before) => before.dialog && !dialog && flush());
}
