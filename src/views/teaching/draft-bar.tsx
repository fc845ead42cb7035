import { FileUp, FolderOpen, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { DraftFault } from '../../course/setting/drafting.ts';
import { detailOf, Fault, type FaultDetail } from '../../engine/index.ts';
import { wordUnreadable } from '../../formats/marks-csv.ts';
import { readBytes } from '../../formats/read-file.ts';
import { unpackLink } from '../../formats/workspace/link.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import { runJob } from '../../jobs/runner/run-job.ts';
import type { Draft } from '../../storage/assignments.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { TextInput } from '../../ui/controls/field.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { useIncoming, type Incoming } from '../../ui/use-incoming.ts';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { Hint, Message, Row } from '../../ui/layout.tsx';
import { deleteDraft, openAssignment, showDraft, useTeaching } from './drafts.ts';
import styles from './teaching.module.css';

async function assignmentIn(incoming: Incoming) {
  const { classwork } =
    'files' in incoming
      ? await runJob('teaching.read', await readBytes(incoming.files[0]))
      : (await unpackLink(incoming.text.replace(/\s/g, '').split('/').at(-1) ?? '')).lab;
  if (!classwork) throw new Fault<DraftFault>({ code: 'no-assignment' });
  return classwork.assignment;
}

function OpenForm({ onDone }: { onDone: () => void }) {
  const language = useLanguage();
  const { drafts: words } = useWords(teachingWords);
  const { open } = useWords(workspaceWords);
  const [link, setLink] = useState('');
  const [fault, setFault] = useState<FaultDetail>();
  const take = (incoming: Incoming) =>
    void assignmentIn(incoming)
      .then(openAssignment)
      .then(onDone, (error: unknown) => setFault(detailOf(error)));
  useIncoming(take);
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        take({ text: link });
      }}
    >
      <Hint>{words.aboutOpen}</Hint>
      <Row>
        <FileButton look="primary" icon={FileUp} onFiles={(files) => take({ files })}>
          {open.chooseFile}
        </FileButton>
      </Row>
      <Row>
        <TextInput
          className={styles.grow}
          aria-label={open.pasteLink}
          placeholder={open.pasteLink}
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit" disabled={link.trim() === ''}>
          {open.openLink}
        </Button>
      </Row>
      {fault && <Message tone="problem">{wordUnreadable(language, fault)}</Message>}
    </form>
  );
}

/** The lecturer's assignments in this browser. */
export function DraftBar() {
  const { drafts: words } = useWords(teachingWords);
  const { cancel, quote } = useCommonWords();
  const { draft, others } = useTeaching();
  const nameOf = ({ assignment }: Draft) =>
    assignment.title.trim() ||
    words.untitled(assignment.variants.length, assignment.variants[0].store.join(' '));
  const drafts = [draft, ...others];
  const confirm = (close: () => void) => (
    <>
      <p>{words.warning(quote(nameOf(draft)))}</p>
      <Row>
        <Button
          look="primary"
          onClick={() => {
            deleteDraft();
            close();
          }}
        >
          {words.deleteForGood}
        </Button>
        <Button onClick={close}>{cancel}</Button>
      </Row>
    </>
  );

  return (
    <Row>
      <Select
        className={styles.drafts}
        label={words.label}
        value={draft.id}
        options={drafts.map((one) => ({ value: one.id, text: nameOf(one) }))}
        onChange={(id) => showDraft(drafts.find((one) => one.id === id))}
      />
      <Button look="quiet" icon={Plus} label={words.add} onClick={() => showDraft()} />
      <DialogButton
        look="quiet"
        icon={FolderOpen}
        label={words.open}
        heading={words.open}
        content={(close) => <OpenForm onDone={close} />}
      />
      <DialogButton
        look="quiet"
        icon={Trash2}
        label={words.delete}
        heading={words.delete}
        content={confirm}
      />
    </Row>
  );
}
