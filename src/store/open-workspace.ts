import { edit, type Edit } from './workspace-store.ts';

/** Puts other work (a preset, a file, a link, a lesson) in place of the current work. */
export function openWorkspace(replace: Edit): void {
  edit(replace);
}
