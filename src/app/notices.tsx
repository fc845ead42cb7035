import { X } from 'lucide-react';
import { useEffect } from 'react';
import { dismiss, useNotices, type Notice } from '../store/notices.ts';
import { useCommonWords, useLanguage } from '../ui/appearance.ts';
import { Button } from '../ui/controls/button.tsx';
import { Message } from '../ui/layout.tsx';
import styles from './app.module.css';

const NEWS_LASTS_MS = 8000;

function Toast({ notice }: { notice: Notice }) {
  const language = useLanguage();
  const words = useCommonWords();
  const { id, tone, text, action } = notice;
  useEffect(() => {
    if (notice.tone !== 'news') return;
    const timer = setTimeout(dismiss, NEWS_LASTS_MS, notice.id);
    return () => clearTimeout(timer);
  }, [notice]);

  const actions = (
    <>
      {action && (
        <Button
          small
          onClick={() => {
            dismiss(id);
            action.run();
          }}
        >
          {action.label(language)}
        </Button>
      )}
      <Button small look="quiet" icon={X} label={words.close} onClick={() => dismiss(id)} />
    </>
  );
  return (
    <Message tone={tone === 'problem' ? 'problem' : undefined} actions={actions}>
      {text(language)}
    </Message>
  );
}

export function Notices() {
  const notices = useNotices();
  return (
    <div className={styles.notices} aria-live="polite">
      {notices.map((notice) => (
        <Toast key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
