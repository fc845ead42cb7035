import { FILE_ENDING, writeFile } from '../../formats/workspace/write.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { download } from '../../ui/download.ts';
import type { Workspace } from '../../workspace/workspace.ts';

const MINUTE_MS = 60_000;

const inFiles = new WeakSet<Workspace>();

export const isInFile = (workspace: Workspace) => inFiles.has(workspace);

/** Named by the local time and a tag, as in 2027-01-02-1405-shared.recall-lab.json. */
export function saveText(text: string, tag = '', time = new Date()): void {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toISOString();
  const stamp = local.slice(0, 16).replace('T', '-').replace(':', '');
  const words = tag.match(/[\p{L}\p{M}\p{N}]{1,20}/gu)?.slice(0, 4) ?? [];
  download([stamp, ...words].join('-') + FILE_ENDING, text, 'application/json');
}

/** A file that holds its owner's list number or name shows them. */
export function saveFile(workspace = useWorkspace.getState(), time?: Date): void {
  const owner = [workspace.lab.classwork?.number, workspace.personal.title.student].join(' ');
  saveText(writeFile(workspace), owner, time);
  inFiles.add(workspace);
}
