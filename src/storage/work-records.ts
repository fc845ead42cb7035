import { partKeysIn, putTogether, takeApart, type Parts } from './parts.ts';
import { quietly } from './quietly.ts';

/**
 * Work is kept in localStorage, whose writes are done by the time a page unloads. Every save makes
 * a new record and removes the one that it continues, so no tab can write over another's work.
 */
const PREFIX = 'recall-lab:work:';

/** In sessionStorage: a copy of this tab's own work, whatever other tabs do to the records. */
const TAB_KEY = 'recall-lab:tab';

export interface WorkRecord {
  readonly key: string;
  /** As it is stored. Equal texts are equal work. */
  readonly text: string;
  /** What the text refers to, in a record that this tab has made. */
  readonly parts?: Parts;
}

export type StorageTrouble = 'full' | 'blocked';

/** When a record was saved, in milliseconds since 1970. */
export const timeOf = ({ key }: WorkRecord) => parseInt(key.slice(PREFIX.length)) || 0;

/** The autosave that a record stands for. */
export const wholeText = ({ text }: WorkRecord) => putTogether(text);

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

export function newRecord(whole: string): WorkRecord {
  latest = Math.max(latest + 1, Date.now());
  const key = `${PREFIX}${latest}:${Math.random().toString(36).slice(2, 8)}`;
  return { key, ...takeApart(whole) };
}

/** A crash flag is one character beside a record. It is put with the record, so that full storage can change it. */
const flagKey = ({ key }: WorkRecord) => key.replace(':work:', ':mark:');

export const readCrashFlag = (record: WorkRecord) =>
  quietly(() => localStorage.getItem(flagKey(record))) ?? '0';

export function writeCrashFlag(record: WorkRecord, flag: string): void {
  quietly(() => record.key in localStorage && localStorage.setItem(flagKey(record), flag));
}

export function putRecord(record: WorkRecord): StorageTrouble | null {
  try {
    for (const [key, part] of record.parts ?? [])
      if (!(key in localStorage)) localStorage.setItem(key, part);
    localStorage.setItem(flagKey(record), '0');
    localStorage.setItem(record.key, record.text);
    return null;
  } catch (error) {
    removeRecords([record]);
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

/** A part goes with the last record that has it. */
export function removeRecords(records: readonly WorkRecord[]): void {
  const remove = (key: string) => quietly(() => localStorage.removeItem(key));
  records.flatMap((record) => [record.key, flagKey(record)]).forEach(remove);
  const parts = new Set(records.flatMap(({ text }) => partKeysIn(text)));
  const others = parts.size > 0 ? listRecords() : [];
  for (const key of parts) if (!others.some(({ text }) => text.includes(key))) remove(key);
}

export const isStored = ({ key, text }: WorkRecord) =>
  Boolean(quietly(() => [key, ...partKeysIn(text)].every((needed) => needed in localStorage)));

export const readTabCopy = () => quietly(() => sessionStorage.getItem(TAB_KEY)) ?? undefined;

export function writeTabCopy(whole: string): void {
  quietly(() => {
    // If the write fails, an older copy must not pass for the latest.
    sessionStorage.removeItem(TAB_KEY);
    sessionStorage.setItem(TAB_KEY, whole);
  });
}
