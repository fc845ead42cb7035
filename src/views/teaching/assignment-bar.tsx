import { FolderOpen, Plus, Trash2 } from 'lucide-react';
import { teachingWords } from '../../i18n/en/teaching.ts';
import {
  deleteAssignment,
  showCopy,
  startAssignment,
  useTeaching,
} from '../../store/assignments.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Row } from '../../ui/layout.tsx';
import type { Assignment, LecturerCopy } from '../../workspace/classwork.ts';
import { OpenAssignment } from './open-assignment.tsx';
import styles from './teaching.module.css';

/** The lecturer's assignments in this browser. The open one is named for the draft or version on screen. */
export function AssignmentBar({ shown }: { shown: Assignment }) {
  const words = useWords(teachingWords).assignments;
  const { cancel, quote } = useCommonWords();
  const { copy, others } = useTeaching();
  function nameOf(one: LecturerCopy) {
    const { title, variants } = one === copy ? shown : one.draft;
    return title.trim() || words.untitled(variants.length, variants[0].store.join(' '));
  }
  const confirm = (close: () => void) => (
    <>
      <p>{words.warning(quote(nameOf(copy)))}</p>
      <Row>
        <Button
          look="primary"
          onClick={() => {
            deleteAssignment();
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
        value={copy.id}
        options={[copy, ...others].map((one) => ({ value: one.id, text: nameOf(one) }))}
        onChange={(id) => showCopy(others.find((one) => one.id === id) ?? copy)}
      />
      <Button look="quiet" icon={Plus} label={words.add} onClick={startAssignment} />
      <DialogButton
        look="quiet"
        icon={FolderOpen}
        label={words.open}
        heading={words.open}
        content={(close) => <OpenAssignment onDone={close} />}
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
