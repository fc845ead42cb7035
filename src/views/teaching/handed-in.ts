import { create } from 'zustand';
import { detailOf } from '../../engine/index.ts';
import type { MarkedFile } from '../../formats/marks-csv.ts';
import { readBytes } from '../../formats/read-file.ts';
import { runJob } from '../../jobs/runner/run-job.ts';
import { CLASS_LIMITS } from '../../workspace/class-limits.ts';

export interface ReadFile extends MarkedFile {
  /** The same file, dropped again, is listed once. */
  readonly key: string;
}

interface Pile {
  readonly files: readonly ReadFile[];
  /** The files that wait to be read, and how many of their batch have been. */
  readonly waiting: readonly File[];
  readonly done: number;
  /** How many files a drop would have made, where that is too many. */
  readonly refused: number | null;
}

/** Students' files, as read. They outlast a visit to another view, and are never stored. */
export const usePile = create<Pile>(() => ({ files: [], waiting: [], done: 0, refused: null }));

const { getState, setState } = usePile;

const keyOf = ({ name, size, lastModified }: File) => `${size} ${lastModified} ${name}`;

async function readOne(file: File): Promise<ReadFile> {
  const named = { key: keyOf(file), file: file.name };
  try {
    return { ...named, work: await runJob('teaching.read', await readBytes(file)) };
  } catch (error) {
    return { ...named, fault: detailOf(error) };
  }
}

let reading = false;

/** One at a time, so that only one file is in memory. */
async function readWaiting(): Promise<void> {
  reading = true;
  for (let file; (file = getState().waiting[0]);) {
    const read = await readOne(file);
    const { files, waiting, done } = getState();
    if (waiting[0] !== file) continue;
    setState({ files: [...files, read], waiting: waiting.slice(1), done: done + 1 });
  }
  reading = false;
}

export function addFiles(dropped: readonly File[]): void {
  const { files, waiting, done } = getState();
  const known = new Set([...files.map(({ key }) => key), ...waiting.map(keyOf)]);
  const added = dropped.filter((file) => !known.has(keyOf(file)));
  const total = files.length + waiting.length + added.length;
  if (total > CLASS_LIMITS.students) return setState({ refused: total });
  setState({ waiting: [...waiting, ...added], done: reading ? done : 0, refused: null });
  if (!reading) void readWaiting();
}

export const stopReading = () => setState({ waiting: [] });

export const removeFile = (key: string) =>
  setState(({ files }) => ({ files: files.filter((file) => file.key !== key) }));

export const clearFiles = () => setState(usePile.getInitialState());
