import { Download } from 'lucide-react';
import { fileNameOf } from '../../formats/file-name.ts';
import { writeLecturerCopy } from '../../formats/lecturer-copy.ts';
import { LECTURER_ENDING } from '../../formats/lecturer-file-name.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { download } from '../../ui/download.ts';
import type { LecturerCopy } from '../../workspace/classwork.ts';

export function SaveLecturerFile({ copy, title }: { copy: LecturerCopy; title: string }) {
  const words = useWords(teachingWords).handOut;
  const name = (fileNameOf(title) || 'assignment') + LECTURER_ENDING;
  const save = () => download(name, `${writeLecturerCopy(copy)}\n`, 'application/json');
  return (
    <Button icon={Download} onClick={save}>
      {words.saveOwn}
    </Button>
  );
}
