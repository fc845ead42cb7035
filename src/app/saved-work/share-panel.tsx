import { Download, MonitorDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { MAX_LINK_LENGTH } from '../../formats/workspace/link.ts';
import { writeFile } from '../../formats/workspace/write.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import { useView } from '../../store/navigation.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Hint, Message } from '../../ui/layout.tsx';
import { LinkField } from '../../ui/link-field.tsx';
import { sharesOnlyAssignment, withoutAnswers } from '../../workspace/invitation.ts';
import { NO_PERSONAL } from '../../workspace/lab-work.ts';
import { makeLink } from './links.ts';
import styles from './panels.module.css';
import { saveText } from './save-file.ts';

/** The built site has the one-file app beside it. The development server and that file do not. */
const HAS_OFFLINE_COPY = import.meta.env.MODE === 'production';

function saveOfflineCopy(): void {
  const name = 'recall-lab.html';
  Object.assign(document.createElement('a'), { href: name, download: name }).click();
}

export function SharePanel() {
  const common = useCommonWords();
  const words = useWords(workspaceWords).share;
  const workspace = useWorkspace();
  const { classLink } = useWords(exerciseWords);
  const about = sharesOnlyAssignment(workspace.lab.classwork) ? classLink : words.about;
  const view = useView();
  const [link, setLink] = useState<string>();
  useEffect(() => void makeLink(workspace, view).then(setLink), [workspace, view]);

  function saveShared() {
    const shared = withoutAnswers(workspace);
    const lab = { ...shared.lab, working: undefined };
    saveText(writeFile({ ...shared, lab, personal: NO_PERSONAL }), 'shared');
  }

  return (
    <>
      {link === undefined ? (
        <Hint>{common.loading}</Hint>
      ) : link.length > MAX_LINK_LENGTH ? (
        <Message tone="caution">{words.tooLarge(link.length, MAX_LINK_LENGTH)}</Message>
      ) : (
        <LinkField key={link} link={link} about={about} />
      )}
      <section className={styles.section}>
        <h3>{words.fileTitle}</h3>
        <Hint>{words.fileAbout}</Hint>
        <Button icon={Download} onClick={saveShared}>
          {words.saveFile}
        </Button>
      </section>
      {HAS_OFFLINE_COPY && (
        <section className={styles.section}>
          <h3>{words.offlineTitle}</h3>
          <Hint>{words.offlineAbout}</Hint>
          <Button icon={MonitorDown} onClick={saveOfflineCopy}>
            {words.offline}
          </Button>
        </section>
      )}
    </>
  );
}
