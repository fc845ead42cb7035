import { Dices, Trash2 } from 'lucide-react';
import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field } from '../../../ui/controls/field.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { Row } from '../../../ui/layout.tsx';
import { emptyMemory } from '../../../workspace/edits/pair-list.ts';
import { setFont } from '../../../workspace/edits/rewrite.ts';
import { FONTS, holdsDigits } from '../../../workspace/fonts.ts';
import { showsCodes } from '../../../workspace/models.ts';
import { CodesForm } from './codes-form.tsx';
import { GridForm } from './grid-form.tsx';
import styles from './memory.module.css';
import { RandomForm } from './random-form.tsx';

/** The font, the codes, the grid, and the ways to fill or empty the memory. What makes no sense for this memory is left out. */
export function MemoryForm({ onDone }: { onDone: () => void }) {
  const { fonts } = useCommonWords();
  const words = useWords(toolWords);
  const font = useWorkspace(({ settings }) => settings.font);
  const digits = useWorkspace(holdsDigits);
  const withCodes = useWorkspace(({ settings }) => showsCodes(settings));
  const empty = useWorkspace(({ pairs }) => pairs.length === 0);
  return (
    <div className={styles.form}>
      {digits && (
        <Field label={words.font}>
          <Select
            label={words.font}
            value={font}
            options={optionsOf(FONTS, fonts)}
            onChange={(choice) => edit(setFont(choice))}
          />
        </Field>
      )}
      {withCodes && <CodesForm />}
      {(digits || withCodes) && <hr />}
      <GridForm onDone={onDone} />
      <hr />
      <Row className={styles.actions}>
        <DialogButton
          icon={Dices}
          heading={words.random.title}
          content={() => <RandomForm onDone={onDone} />}
        >
          {words.random.open}
        </DialogButton>
        <Button
          icon={Trash2}
          label={words.removeAll}
          disabled={empty}
          onClick={() => edit(emptyMemory)}
        />
      </Row>
    </div>
  );
}
