import { create } from 'zustand';
import type { HandedInFile } from '../../course/students.ts';
import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { readBytes } from '../../formats/read-file.ts';
import {
  checkArchiveSize,
  checkFileCount,
  foldersOf,
  isArchiveName,
  isClutter,
  type ReadFile,
} from '../../formats/submissions.ts';
import { runJob } from '../../jobs/runner/run-job.ts';
import { same } from '../../jobs/runner/same.ts';

interface Submissions {
  readonly files: readonly HandedInFile[];
  /** The share of a drop that has been read; `null` while none is being read. */
  readonly share: number | null;
  /** Why nothing of the last drop was added. */
  readonly refusal: FaultDetail | null;
}

/** Students' files, as read. They outlast a visit to another view, and are never stored. */
export const useSubmissions = create<Submissions>(() => ({
  files: [],
  share: null,
  refusal: null,
}));

const { getState, setState } = useSubmissions;

interface Dropped {
  readonly path: string;
  readonly open: () => Promise<File>;
}

/** Adds the files among these entries and in their folders, until there are too many. */
async function walk(entries: readonly FileSystemEntry[], found: Dropped[]): Promise<Dropped[]> {
  for (const entry of entries.filter(({ name }) => !isClutter(name))) {
    if (entry.isFile) {
      const open = () =>
        new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
      checkFileCount(found.push({ path: entry.fullPath.slice(1), open }));
      continue;
    }
    // A folder gives its entries some at a time, and then none.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length > 0; some = await next()) await walk(some, found);
  }
  return found;
}

/** A ZIP of a whole class may be larger than any one file. */
async function bytesOf(file: File) {
  if (!isArchiveName(file.name)) return readBytes(file);
  checkArchiveSize(file.name, file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** One at a time, so that only one file is in memory. It throws if the app fails, which is no file's fault. */
async function readAll(dropped: readonly Dropped[], signal: AbortSignal): Promise<ReadFile[]> {
  checkFileCount(dropped.length);
  const read: ReadFile[] = [];
  for (const [at, { path, open }] of dropped.entries()) {
    signal.throwIfAborted();
    const report = (share: number) => setState({ share: (at + share) / dropped.length });
    report(0);
    const bytes = await open().then(bytesOf).catch(detailOf);
    if (bytes instanceof Uint8Array) {
      read.push(
        ...(await runJob('teaching.submissions', { name: path, bytes }, { signal, report })),
      );
    } else {
      read.push({ path, fault: bytes });
    }
  }
  return read;
}

/** A file that was dropped before is listed once. */
function add(read: readonly ReadFile[]): void {
  const folders = foldersOf(read.map(({ path }) => path));
  const known = getState().files;
  const added = read
    .map(({ path, ...file }, at) => ({ name: path.replace(/.*\//, ''), ...folders[at], ...file }))
    .filter((file) => !known.some((other) => same(other, file)));
  checkFileCount(known.length + added.length);
  setState({ files: [...known, ...added] });
}

let reading = Promise.resolve();
let controller = new AbortController();

/** Reads files, ZIPs and the folders among `entries`, after any earlier drop. */
export function addFiles(files: readonly File[], entries: readonly FileSystemEntry[] = []) {
  const { signal } = controller;
  const listed = async () =>
    entries.some(({ isDirectory }) => isDirectory)
      ? walk(entries, [])
      : files.map((file) => ({ path: file.name, open: () => Promise.resolve(file) }));
  reading = reading.then(async () => {
    setState({ share: 0, refusal: null });
    try {
      add(await readAll(await listed(), signal));
    } catch (error) {
      if (!signal.aborted) setState({ refusal: detailOf(error) });
    }
    setState({ share: null });
  });
  return reading;
}

export function stopReading(): void {
  controller.abort();
  controller = new AbortController();
}

export const removeFiles = (unwanted: readonly HandedInFile[]) =>
  setState(({ files }) => ({
    files: files.filter((file) => !unwanted.some((other) => same(other, file))),
  }));

export const clearFiles = () => setState(useSubmissions.getInitialState());
