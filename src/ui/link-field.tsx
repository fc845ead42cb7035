import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { exerciseWords } from '../i18n/en/exercise.ts';
import { workspaceWords } from '../i18n/en/workspace.ts';
import { useWords } from './appearance.ts';
import { Button } from './controls/button.tsx';
import { TextInput } from './controls/field.tsx';
import { Hint, Message, Row } from './layout.tsx';

/** What a link starts with. The path of a local file often holds its owner's name. */
export const pageAddress = () =>
  location.protocol === 'file:' ? 'recall-lab.html' : location.origin + location.pathname;

const LOCAL_HOSTS = ['', 'localhost', '127.0.0.1', '[::1]'];

/** Telegram splits a longer message in two. */
const MESSAGE_LENGTH = 4096;

/** A link to copy. */
export function LinkField({ link, about }: { link: string; about: string }) {
  const words = useWords(workspaceWords).share;
  const { longLink } = useWords(exerciseWords);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.focus();
      setCopied(false);
    }
  }
  return (
    <>
      <Row>
        <TextInput
          ref={field}
          readOnly
          style={{ flex: '1 1 6rem' }}
          aria-label={words.link}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button look="primary" icon={copied ? Check : Copy} aria-live="polite" onClick={copy}>
          {copied ? words.copied : words.copy}
        </Button>
      </Row>
      {copied === false && <Message tone="problem">{words.copyByHand}</Message>}
      {link.length > MESSAGE_LENGTH && <Message tone="caution">{longLink(MESSAGE_LENGTH)}</Message>}
      <Hint>{about}</Hint>
      {LOCAL_HOSTS.includes(location.hostname) && <Hint>{words.local}</Hint>}
    </>
  );
}
