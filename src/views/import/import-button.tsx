import { Upload } from 'lucide-react';
import { useState } from 'react';
import { transferWords } from '../../i18n/en/transfer.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useIncoming, type Incoming } from '../../ui/use-incoming.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import styles from './drop.module.css';

const ImportForm = onDemand(async () => (await import('./import-form.tsx')).ImportForm);

const SHARE_LINK = /#\/[a-z]+\/\d+\.\S*/;

export function ImportButton() {
  const words = useWords(transferWords);
  const [incoming, setIncoming] = useState<Incoming | null>(null);
  // What was typed outlasts a closed dialog, until it has been used.
  const [draft, setDraft] = useState('');
  function close(text: string) {
    setDraft(text);
    setIncoming(null);
  }
  function take(next: Incoming) {
    const link = 'text' in next && SHARE_LINK.exec(next.text.replace(/\s/g, ''));
    setIncoming(link ? null : next);
    // The app opens a link that appears in its address.
    if (link) location.replace(link[0]);
  }
  const dragging = useIncoming(take);
  return (
    <>
      <Button
        small
        icon={Upload}
        aria-haspopup="dialog"
        onClick={() => setIncoming({ text: draft })}
      >
        {words.import}
      </Button>
      {dragging && !incoming && <div className={styles.drop}>{words.drop}</div>}
      {incoming && (
        <Dialog
          wide
          title={words.bringIn}
          onClose={() => close('text' in incoming ? incoming.text : '')}
        >
          <ImportForm incoming={incoming} onIncoming={take} onDone={() => close('')} />
        </Dialog>
      )}
    </>
  );
}
