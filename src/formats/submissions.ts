import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { HandedInFile } from '../course/students.ts';
import { Fault } from '../engine/index.ts';
import { SUBMISSION_LIMITS } from '../workspace/class-limits.ts';
import type { FileBytes } from './read-file.ts';

export type SubmissionFault =
  | { code: 'too-many-files'; count: number; limit: number }
  | { code: 'archive-too-large'; name: string; limit: number }
  | { code: 'archive-unread' }
  | { code: 'not-unpacked' }
  | { code: 'report-is-pdf' };

/** A file by its path among what was dropped. It is unpacked only when it is read, which can throw. */
interface Entry {
  readonly path: string;
  readonly size: number;
  readonly bytes: () => Uint8Array;
}

export type ReadFile = Pick<HandedInFile, 'work' | 'fault'> & { readonly path: string };

const MEGABYTE = 2 ** 20;

/** Folders, and what macOS, Windows and an open Word leave among a person's files. */
const CLUTTER = /\/$|(^|\/)(__MACOSX|\.|~\$|(thumbs\.db|desktop\.ini)$)/i;

export const isClutter = (path: string) => CLUTTER.test(path);

export function checkFileCount(count: number): void {
  const limit = SUBMISSION_LIMITS.files;
  if (count > limit) throw new Fault<SubmissionFault>({ code: 'too-many-files', count, limit });
}

export function checkArchiveSize(name: string, bytes: number): void {
  const limit = SUBMISSION_LIMITS.megabytes;
  if (bytes > limit * MEGABYTE) {
    throw new Fault<SubmissionFault>({ code: 'archive-too-large', name, limit });
  }
}

export const isArchiveName = (path: string) => /\.zip$/i.test(path);

const WORK_ENDING = /\.(docx|odt|json)$/i;

/** The files of a ZIP, under its own path. Nothing is unpacked yet. */
function entriesIn(path: string, archive: Uint8Array): Entry[] {
  const listed: UnzipFileInfo[] = [];
  unzipSync(archive, {
    // macOS writes names in UTF-8 without saying so.
    filenameDecoder: (name) => new TextDecoder().decode(name),
    filter(file) {
      listed.push(file);
      return false;
    },
  });
  // Two files can have one name, so a file is found by its place.
  function bytesAt(place: number) {
    let at = 0;
    try {
      return Object.values(unzipSync(archive, { filter: () => at++ === place }))[0];
    } catch {
      throw new Fault<SubmissionFault>({ code: 'not-unpacked' });
    }
  }
  return listed
    .map(({ name, originalSize }, place) => ({
      path: `${path}/${name.replaceAll('\\', '/').replace(/^\.\//, '').normalize()}`,
      size: originalSize,
      bytes: () => bytesAt(place),
    }))
    .filter((entry) => !isClutter(entry.path.slice(path.length)));
}

const sizeOf = (entries: readonly Entry[]) => entries.reduce((sum, { size }) => sum + size, 0);

/** The reports and saved files in a ZIP that one student has made. Any other ZIP is left as it is. */
function workIn(entry: Entry): Entry[] {
  if (!isArchiveName(entry.path)) return [entry];
  const { filesEach, megabytesEach } = SUBMISSION_LIMITS;
  try {
    const files = entriesIn(entry.path, entry.bytes()).filter(({ path }) => WORK_ENDING.test(path));
    const fits = files.length <= filesEach && sizeOf(files) <= megabytesEach * MEGABYTE;
    return fits && files.length > 0 ? files : [entry];
  } catch {
    return [entry];
  }
}

/** A file itself, or the files of a ZIP. Throws if those are past the limits. */
export function filesIn({ name, bytes }: FileBytes): Entry[] {
  const itself = [{ path: name, size: bytes.length, bytes: () => bytes }];
  if (!isArchiveName(name)) return itself;
  let entries;
  try {
    entries = entriesIn(name, bytes);
  } catch {
    return itself;
  }
  checkFileCount(entries.length);
  checkArchiveSize(name, sizeOf(entries));
  const files = entries.flatMap(workIn);
  checkArchiveSize(name, sizeOf(files));
  return files.length > 0 ? files : itself;
}

/** Moodle starts a folder's or a file's name with "Olena Koval_12345_assignsubmission_file". */
const MOODLE_OWNER = /(?:^|\/)([^/]+)_assignsubmission_/;

/** The folder of each file of one drop, which may be a student's: Moodle's, or else the first in which the paths differ. */
export function foldersOf(paths: readonly string[]): Pick<HandedInFile, 'folder' | 'ownFolder'>[] {
  const folders = paths.map((path) => path.split('/').slice(0, -1));
  const isShared = (depth: number) =>
    folders.every((names) => depth < names.length && names[depth] === folders[0][depth]);
  let depth = 0;
  while (paths.length > 0 && isShared(depth)) depth++;
  return paths.map((path, at) => {
    const owner = MOODLE_OWNER.exec(path)?.[1];
    const folder = owner ?? folders[at][depth] ?? folders[at].at(-1) ?? '';
    return { folder, ownFolder: owner !== undefined };
  });
}
