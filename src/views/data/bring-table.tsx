import { ClipboardPaste, FolderOpen } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { readBytes, type FileBytes } from '../../formats/read-file.ts';
import { fileWords } from '../../i18n/en/files.ts';
import { wordFault } from '../../i18n/faults.ts';
import { handOver, useHandedOver, type Incoming } from '../../store/incoming.ts';
import { openIfWork } from '../../store/open-file.ts';
import { sendToImportOrData } from '../../store/route-incoming.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TextArea } from '../../ui/controls/field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { Heading, Hint, Message } from '../../ui/layout.tsx';
import { ImportPreview } from './import-preview.tsx';
import { useDataWords } from './study.ts';

function PasteBox({ onText }: { onText: (text: string) => void }) {
  const words = useDataWords().import;
  const [text, setText] = useState('');
  return (
    <>
      <TextArea
        autoFocus
        rows={8}
        aria-label={words.pasted}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={(event) => {
          // A whole table goes straight to the preview: laying it out here could take seconds.
          const pasted = event.clipboardData.getData('text/plain');
          if (text !== '' || !pasted.trim().includes('\n')) return;
          event.preventDefault();
          onText(pasted);
        }}
      />
      <Heading>
        <Hint>{words.pasteHint}</Hint>
        <Button look="primary" disabled={text.trim() === ''} onClick={() => onText(text)}>
          {words.read}
        </Button>
      </Heading>
    </>
  );
}

/** Reads a file's bytes for the preview. */
function FilePreview({ file, onDone }: { file: File; onDone: () => void }) {
  const language = useLanguage();
  const { faults } = useWords(fileWords);
  const [read, setRead] = useState<{ of: File; bytes?: FileBytes; fault?: FaultDetail }>();
  useEffect(() => {
    readBytes(file).then(
      (bytes) => setRead({ of: file, bytes: { name: file.name, bytes } }),
      (error: unknown) => setRead({ of: file, fault: detailOf(error) }),
    );
  }, [file]);
  if (read?.of !== file) return null;
  if (read.fault)
    return <Message tone="problem">{wordFault(language, read.fault, faults)}</Message>;
  return read.bytes && <ImportPreview file={read.bytes} onDone={onDone} />;
}

const close = () => handOver('table', null);

async function take(incoming: Incoming) {
  if (await openIfWork(incoming)) close();
  else await sendToImportOrData(incoming);
}

/** The ways in for a table: a chosen file, pasted cells, or what the app hands over from a drop. */
export function BringTable() {
  const words = useDataWords();
  const incoming = useHandedOver('table');
  const pasted = words.import.pasted;
  // With no text yet, the dialog asks for some.
  const file = useMemo(() => {
    if (incoming && 'files' in incoming) return incoming.files[0];
    return incoming?.text ? new File([incoming.text], pasted) : null;
  }, [incoming, pasted]);
  return (
    <>
      <FileButton
        icon={FolderOpen}
        accept=".csv,.tsv,.txt,.data,.xlsx"
        onFiles={(files) => void take({ files })}
      >
        {words.table.open}
      </FileButton>
      <Button
        icon={ClipboardPaste}
        aria-haspopup="dialog"
        onClick={() => handOver('table', { text: '' })}
      >
        {words.table.paste}
      </Button>
      {incoming && (
        <Dialog wide title={file?.name ?? words.table.paste} onClose={close}>
          {file ? (
            <FilePreview file={file} onDone={close} />
          ) : (
            <PasteBox onText={(text) => void take({ text })} />
          )}
        </Dialog>
      )}
    </>
  );
}
