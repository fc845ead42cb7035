import { Redo2, Undo2 } from 'lucide-react';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useUndoKeys } from '../../ui/use-undo-keys.ts';
import { undoOrRedo, useTeaching } from '../../store/assignments.ts';

const undo = () => undoOrRedo('undo');
const redo = () => undoOrRedo('redo');

/** Undo for the assignment. The header's is for the work in the other views. */
export function History() {
  const words = useWords(teachingWords).assignments;
  const { past, future } = useTeaching();
  useUndoKeys(undo, redo, true);
  return (
    <>
      <Button
        look="quiet"
        icon={Undo2}
        label={words.undo}
        aria-disabled={past.length === 0}
        onClick={undo}
      />
      <Button
        look="quiet"
        icon={Redo2}
        label={words.redo}
        aria-disabled={future.length === 0}
        onClick={redo}
      />
    </>
  );
}
