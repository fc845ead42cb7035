/**
 * Work is kept in localStorage, whose writes are done by the time a page unloads. Every save makes
 * a new record and removes the one that it continues, so no tab can write over another's work.
 */
const PREFIX = 'recall-lab:work:';

/** In sessionStorage: a copy of this tab's own work, whatever other tabs do to the records. */
const TAB_KEY = 'recall-lab:tab';

export interface WorkRecord {
  readonly key: string;
  readonly text: string;
}

export type StorageTrouble = 'full' | 'blocked';

/** When a record was saved, in milliseconds since 1970. */
export const timeOf = ({ key }: WorkRecord) => parseInt(key.slice(PREFIX.length)) || 0;

function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    // Blocked storage holds nothing. It is reported when a record cannot be put.
    return undefined;
  }
}

/** The time of the newest record seen. New ones come after it, even if the clock is set back. */
let latest = 0;

/** Newest first. */
export function listRecords(): WorkRecord[] {
  const records = (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, text: localStorage.getItem(key) ?? '' }))
    .sort((a, b) => timeOf(b) - timeOf(a));
  latest = Math.max(latest, ...records.slice(0, 1).map(timeOf));
  return records;
}

export function newRecord(text: string): WorkRecord {
  latest = Math.max(latest + 1, Date.now());
  return { key: `${PREFIX}${latest}:${Math.random().toString(36).slice(2, 8)}`, text };
}

export function putRecord({ key, text }: WorkRecord): StorageTrouble | null {
  try {
    localStorage.setItem(key, text);
    return null;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function removeRecord({ key }: WorkRecord): void {
  quietly(() => localStorage.removeItem(key));
}

export const isStored = ({ key }: WorkRecord) => Boolean(quietly(() => localStorage.getItem(key)));

export const readTabCopy = () => quietly(() => sessionStorage.getItem(TAB_KEY)) ?? undefined;

export function writeTabCopy(text: string): void {
  quietly(() => {
    // If the write fails, an older copy must not pass for the latest.
    sessionStorage.removeItem(TAB_KEY);
    sessionStorage.setItem(TAB_KEY, text);
  });
}
