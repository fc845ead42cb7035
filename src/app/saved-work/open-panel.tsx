import { FileUp } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { workspaceWords } from '../../i18n/en/workspace.ts';
import { wordOpenFault } from '../../i18n/open-fault.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TextInput } from '../../ui/controls/field.tsx';
import { useIncoming } from '../../ui/use-incoming.ts';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { Hint, Message, Row } from '../../ui/layout.tsx';
import { EarlierWork } from './earlier-work.tsx';
import { openLink } from './links.ts';
import { openIncoming } from './open-incoming.ts';
import styles from './panels.module.css';
import { showDialog } from './state.ts';

export function OpenPanel() {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(workspaceWords).open;
  const [link, setLink] = useState('');
  const [status, setStatus] = useState<FaultDetail | 'reading'>();
  // The dialog has done its job once other work is on screen, by whichever way it came.
  useLayoutEffect(() => useWorkspace.subscribe(() => showDialog(null)), []);

  function follow(opening: Promise<void>) {
    setStatus('reading');
    opening.then(
      () => showDialog(null),
      (error: unknown) => setStatus(detailOf(error)),
    );
  }
  const dragging = useIncoming((incoming) => follow(openIncoming(incoming)));

  return (
    <>
      <Row className={styles.drop} data-dragging={dragging || undefined}>
        <FileButton
          look="primary"
          icon={FileUp}
          multiple
          onFiles={(files) => follow(openIncoming({ files }))}
        >
          {words.chooseFile}
        </FileButton>
        <Hint aria-live="polite">{status === 'reading' ? common.loading : words.orDrop}</Hint>
      </Row>
      <form
        className={styles.line}
        onSubmit={(event) => {
          event.preventDefault();
          follow(openLink(link));
        }}
      >
        <TextInput
          aria-label={words.pasteLink}
          placeholder={words.pasteLink}
          spellCheck={false}
          value={link}
          onChange={(event) => setLink(event.target.value)}
        />
        <Button type="submit" disabled={link.trim() === ''}>
          {words.openLink}
        </Button>
      </form>
      {typeof status === 'object' && (
        <Message tone="problem">{wordOpenFault(language, status)}</Message>
      )}
      <EarlierWork />
    </>
  );
}
