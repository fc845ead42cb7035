import { Upload } from 'lucide-react';
import { useState } from 'react';
import { transferWords } from '../../i18n/en/transfer.ts';
import { handOver, originOfHandOver, useHandedOver, type Incoming } from '../../store/incoming.ts';
import { returnTo } from '../../store/navigation.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';

const ImportForm = onDemand(async () => (await import('./import-form.tsx')).ImportForm);

const show = (incoming: Incoming | null) => handOver('patterns', incoming);

export function ImportButton() {
  const words = useWords(transferWords);
  const incoming = useHandedOver('patterns');
  // What was typed outlasts a closed dialog, until it has been used.
  const [draft, setDraft] = useState('');
  function close(text: string) {
    setDraft(text);
    show(null);
    if (originOfHandOver() === 'report') returnTo('report');
  }
  return (
    <>
      <Button small icon={Upload} aria-haspopup="dialog" onClick={() => show({ text: draft })}>
        {words.import}
      </Button>
      {incoming && (
        <Dialog
          wide
          title={words.import}
          onClose={() => close('text' in incoming ? incoming.text : '')}
        >
          <ImportForm incoming={incoming} onIncoming={show} onDone={() => close('')} />
        </Dialog>
      )}
    </>
  );
}
