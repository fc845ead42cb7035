import { useState } from 'react';
import { distance, LIMITS, sameVector } from '../../../engine/index.ts';
import { editingWords } from '../../../i18n/en/editing.ts';
import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextInput } from '../../../ui/controls/field.tsx';
import { imageLayout } from '../../../ui/grid/cells.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Hint, Message } from '../../../ui/layout.tsx';
import { freeLabel, storeInput } from '../../../workspace/edits/memory.ts';
import { digitImage, DIGITS, FONTS } from '../../../workspace/fonts.ts';
import { undamagedOf } from '../../../workspace/source.ts';
import { MAX_LABEL_LENGTH, type Workspace } from '../../../workspace/workspace.ts';
import styles from './input.module.css';

/** The label of the digit or data row that the image is or is like, or else a free number. */
function suggestedLabel(workspace: Workspace): string {
  const { grid, pairs, input } = workspace;
  const image = undamagedOf(workspace, 'image');
  if (input.source?.kind === 'pattern' && sameVector(input.source.image, image)) {
    return input.source.label;
  }
  // In a memory of several drawings for each label, a new drawing most likely joins one of them.
  if (new Set(pairs.map(({ label }) => label)).size < pairs.length) {
    const distances = pairs.map((pair) => distance(pair.image, image));
    return pairs[distances.indexOf(Math.min(...distances))].label;
  }
  const digits = DIGITS.filter((digit) =>
    FONTS.some((font) => sameVector(digitImage(font, digit, grid), image)),
  );
  // A plain vector is no picture of a digit, whatever the font would look like in one row.
  return freeLabel(pairs, grid.rows > 1 ? digits : []);
}

/** Asks for a label, and stores the input's image under it. */
export function StoreForm({ onDone }: { onDone: () => void }) {
  const { store: words, editor } = useWords(toolWords);
  const { full } = useWords(editingWords).memory;
  const workspace = useWorkspace();
  const [label, setLabel] = useState(() => suggestedLabel(workspace));
  const image = undamagedOf(workspace, 'image');
  if (image.includes(0)) return <Message>{words.unknown}</Message>;
  if (workspace.pairs.length >= LIMITS.pairs) return <Message>{full(LIMITS.pairs)}</Message>;
  const name = label.trim();
  const taken = name !== '' && workspace.pairs.some((pair) => pair.label === name);

  return (
    <form
      className={styles.store}
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
        edit(storeInput(name));
      }}
    >
      <Picture grid={imageLayout(workspace.grid)} image={image} size={52} />
      <Field stacked label={editor.label}>
        <TextInput
          autoFocus
          maxLength={MAX_LABEL_LENGTH}
          value={label}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setLabel(target.value)}
        />
      </Field>
      {taken && <Hint>{words.sameLabel(name)}</Hint>}
      <Button type="submit" look="primary">
        {words.submit}
      </Button>
    </form>
  );
}
