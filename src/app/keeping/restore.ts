import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { readWorkspace, type Opened } from '../../formats/workspace/read.ts';
import { listRecords, newRecord, putRecord, readTabCopy } from '../../storage/work-records.ts';
import type { Work } from '../../store/open-workspace.ts';
import { resetWorkspace, useWorkspace } from '../../store/workspace-store.ts';
import { announceSetAside } from './announce.ts';

export function tryToRead(text: string): Opened | { fault: FaultDetail } {
  try {
    return readWorkspace(text);
  } catch (error) {
    return { fault: detailOf(error) };
  }
}

/**
 * Puts this tab's own work on screen, or in a new tab the latest work of any. What cannot be read
 * stays among the records, untouched. `stale` asks for a save: of work that has no record, or so
 * that an unreadable record is no longer the latest, and is not announced again.
 */
export function restore(): { work: Work; stale: boolean } {
  const records = listRecords();
  const recordOf = (text: string) => records.find((record) => record.text === text);
  const tabCopy = readTabCopy();
  let found: (Opened & { text: string }) | undefined;
  let setAside = false;
  for (const text of new Set([tabCopy, ...records.map((record) => record.text)])) {
    if (text === undefined) continue;
    // The latest record is looked at even where the tab has work of its own.
    if (found && text !== records[0].text) break;
    const result = tryToRead(text);
    if ('workspace' in result) {
      found ??= { ...result, text };
    } else if (!setAside) {
      setAside = true;
      if (!recordOf(text)) putRecord(newRecord(text));
      announceSetAside(text, result.fault);
    }
  }
  if (!found) return { work: { preset: useWorkspace.getState() }, stale: setAside };

  const { workspace, untouched, text } = found;
  resetWorkspace(workspace);
  const record = recordOf(text);
  const work = { preset: untouched ? workspace : null, record };
  return { work, stale: setAside || (!record && !untouched) };
}
