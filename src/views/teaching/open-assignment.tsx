import { FileUp } from 'lucide-react';
import { useState } from 'react';
import type { DraftFault } from '../../course/setting/drafting.ts';
import { detailOf, Fault, type FaultDetail } from '../../engine/index.ts';
import { isLecturerFile } from '../../formats/lecturer-file-name.ts';
import { wordUnreadable } from '../../formats/marks-csv.ts';
import { readBytes } from '../../formats/read-file.ts';
import { unpackLink } from '../../formats/workspace/link.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import { runJob } from '../../jobs/runner/run-job.ts';
import { openHandedOut, openLecturerFile } from '../../store/assignments.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TextInput } from '../../ui/controls/field.tsx';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { Hint, Message, Row } from '../../ui/layout.tsx';
import { useIncoming, type Incoming } from '../../ui/use-incoming.ts';
import styles from './teaching.module.css';

async function readClassLink(link: string) {
  const packed = link.replace(/\s/g, '').split('/').at(-1) ?? '';
  return { classwork: (await unpackLink(packed)).lab.classwork, version: parseInt(packed) };
}

const readClassFile = async (file: File) =>
  runJob('teaching.classFile', { name: file.name, bytes: await readBytes(file) });

async function open(incoming: Incoming): Promise<void> {
  if ('files' in incoming && (await isLecturerFile(incoming.files[0]))) {
    return openLecturerFile(incoming.files[0]);
  }
  const { classwork, version } = await ('files' in incoming
    ? readClassFile(incoming.files[0])
    : readClassLink(incoming.text));
  if (!classwork) throw new Fault<DraftFault>({ code: 'no-assignment' });
  openHandedOut(classwork.assignment, version);
}

export function OpenAssignment({ onDone }: { onDone: () => void }) {
  const language = useLanguage();
  const { aboutOpen } = useWords(teachingWords).assignments;
  const words = useWords(workspaceWords).open;
  const [link, setLink] = useState('');
  const [fault, setFault] = useState<FaultDetail>();
  const take = (incoming: Incoming) =>
    void open(incoming).then(onDone, (error: unknown) => setFault(detailOf(error)));
  useIncoming(take);
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        take({ text: link });
      }}
    >
      <Hint>{aboutOpen}</Hint>
      <Row>
        <FileButton look="primary" icon={FileUp} onFiles={(files) => take({ files })}>
          {words.chooseFile}
        </FileButton>
      </Row>
      <Row>
        <TextInput
          className={styles.grow}
          aria-label={words.pasteLink}
          placeholder={words.pasteLink}
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit" disabled={link.trim() === ''}>
          {words.openLink}
        </Button>
      </Row>
      {fault && <Message tone="problem">{wordUnreadable(language, fault)}</Message>}
    </form>
  );
}
