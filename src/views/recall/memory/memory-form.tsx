import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field } from '../../../ui/controls/field.tsx';
import { setFont } from '../../../workspace/edits/rewrite.ts';
import { FONTS, holdsDigits } from '../../../workspace/fonts.ts';
import { CodesForm } from './codes-form.tsx';
import { GridForm } from './grid-form.tsx';
import styles from './memory.module.css';

/** The font, the codes and the grid. What makes no sense for this memory is left out. */
export function MemoryForm({ onDone }: { onDone: () => void }) {
  const { fonts } = useCommonWords();
  const words = useWords(toolWords);
  const font = useWorkspace(({ settings }) => settings.font);
  return (
    <div className={styles.form}>
      {useWorkspace(holdsDigits) && (
        <Field label={words.font}>
          <Select
            label={words.font}
            value={font}
            options={optionsOf(FONTS, fonts)}
            onChange={(choice) => edit(setFont(choice))}
          />
        </Field>
      )}
      <CodesForm />
      <hr />
      <GridForm onDone={onDone} />
    </div>
  );
}
