import type { Workspace } from '../workspace/workspace.ts';

/** The first words of a text, with nothing that a file system could refuse or read as a path. */
export const fileNameOf = (text: string) =>
  (text.replace(/['’ʼ]/g, '').match(/[\p{L}\p{M}\p{N}]{1,20}/gu) ?? []).slice(0, 4).join('-');

/** A lab report's name, without an ending. A class's sort by list number: 07-Olena-Koval-bam-lab-variant-7. */
export function reportFileName({ lab, personal }: Workspace, variant: number | null): string {
  const number = lab.classwork?.onScreen ? lab.classwork.number : null;
  return [
    number && String(number).padStart(2, '0'),
    fileNameOf(personal.title.student ?? ''),
    variant ? `bam-lab-variant-${variant}` : 'bam-lab',
  ]
    .filter(Boolean)
    .join('-');
}
