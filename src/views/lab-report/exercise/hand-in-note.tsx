import { exerciseWords } from '../../../i18n/en/exercise.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Message } from '../../../ui/layout.tsx';

/** Tells a class's student which file their lecturer can mark. */
export function HandInNote({ fileName }: { fileName: string }) {
  const words = useWords(exerciseWords).handIn;
  return (
    <Message>
      <strong>{words.which(`${fileName}.docx`)}</strong> {words.why}
    </Message>
  );
}
