import { readLecturerCopy, writeLecturerCopy } from '../formats/lecturer-copy.ts';
import type { LecturerCopy } from '../workspace/classwork.ts';
import { quietly } from './quietly.ts';

/** A lecturer's assignments are kept apart from the work on screen, each in a record of its own. */
const PREFIX = 'recall-lab:assignment:';

/** The key is `null` when all of the storage has been cleared. */
export const isAssignmentKey = (key: string | null) => key?.startsWith(PREFIX) ?? true;

export const isRemovalOf = (id: string, { key, newValue }: StorageEvent) =>
  key === PREFIX + id && newValue === null;

/** A record that is damaged, or from a later release, is left as it is. */
export const getCopy = (id: string) =>
  quietly(() => readLecturerCopy(localStorage.getItem(PREFIX + id) ?? ''));

/** The latest first. */
export const listCopies = (): LecturerCopy[] =>
  (quietly(() => Object.keys(localStorage)) ?? [])
    .filter(isAssignmentKey)
    .flatMap((key) => getCopy(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.time - a.time);

/** False where storage is blocked or full. */
export const putCopy = (copy: LecturerCopy) =>
  quietly(() => {
    localStorage.setItem(PREFIX + copy.id, writeLecturerCopy(copy));
    return true;
  }) ?? false;

export function removeCopy(id: string): void {
  quietly(() => localStorage.removeItem(PREFIX + id));
}
