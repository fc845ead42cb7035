import { Download } from 'lucide-react';
import { transferWords } from '../../i18n/en/transfer.ts';
import { useWords } from '../../ui/appearance.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';

const ExportForm = onDemand(async () => (await import('./export-form.tsx')).ExportForm);

export function ExportButton() {
  const words = useWords(transferWords);
  return (
    <DialogButton small icon={Download} heading={words.export} content={() => <ExportForm />}>
      {words.export}
    </DialogButton>
  );
}
