import { Download, FolderOpen, Link2, TriangleAlert } from 'lucide-react';
import { savedWorkWords } from '../../i18n/en/saved-work.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button, type ButtonProps } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import styles from '../header.module.css';
import { saveFile } from './save-file.ts';
import { showDialog, useSavedWork } from './state.ts';

const OpenPanel = onDemand(async () => (await import('./open-panel.tsx')).OpenPanel);
const SharePanel = onDemand(async () => (await import('./share-panel.tsx')).SharePanel);
const OfflineStatus = onDemand(async () => (await import('./offline-status.tsx')).OfflineStatus);

/** Shows its name where there is room, and only its icon where there is not. */
function Action({ name, ...button }: ButtonProps & { name: string }) {
  return (
    <Button look="quiet" className={styles.action} label={name} {...button}>
      <span>{name}</span>
    </Button>
  );
}

/** Open, Save and Share, in the header. */
export function FileActions() {
  const words = useWords(savedWorkWords);
  const dialog = useSavedWork((state) => state.dialog);
  const trouble = useSavedWork((state) => state.trouble);
  return (
    <>
      <Action
        name={words.open}
        title={words.hints.open}
        icon={FolderOpen}
        aria-haspopup="dialog"
        onClick={() => showDialog('open')}
      />
      <Action
        name={words.save}
        title={trouble ? words.notices[trouble] : words.hints.save}
        icon={trouble ? TriangleAlert : Download}
        data-trouble={trouble ?? undefined}
        onClick={() => saveFile()}
      />
      <Action
        name={words.share}
        title={words.hints.share}
        icon={Link2}
        aria-haspopup="dialog"
        onClick={() => showDialog('share')}
      />
      {dialog && (
        <Dialog title={words[dialog]} onClose={() => showDialog(null)}>
          {dialog === 'open' ? <OpenPanel /> : <SharePanel />}
          {dialog === 'share' && <OfflineStatus />}
        </Dialog>
      )}
    </>
  );
}
