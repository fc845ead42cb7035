import { X } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { dismiss, useNotices, type Notice } from '../store/notices.ts';
import { useCommonWords, useLanguage } from '../ui/appearance.ts';
import { classes } from '../ui/classes.ts';
import { Button } from '../ui/controls/button.tsx';
import { Message } from '../ui/layout.tsx';
import { useMedia } from '../ui/use-media.ts';
import styles from './app.module.css';
import header from './header.module.css';

const NEWS_LASTS_MS = 8000;

function useTone(tone: Notice['tone']) {
  const notices = useNotices();
  return useMemo(() => notices.filter((notice) => notice.tone === tone), [notices, tone]);
}

const dismissAll = (notices: readonly Notice[]) => notices.forEach(({ id }) => dismiss(id));

/** The latest action that some notices offer, and a button that closes them. */
function Actions({ notices }: { notices: readonly Notice[] }) {
  const language = useLanguage();
  const words = useCommonWords();
  const action = notices.findLast((notice) => notice.action)?.action;
  return (
    <>
      {action && (
        <Button
          small
          onClick={() => {
            dismissAll(notices);
            action.run();
          }}
        >
          {action.label(language)}
        </Button>
      )}
      <Button small look="quiet" icon={X} label={words.close} onClick={() => dismissAll(notices)} />
    </>
  );
}

/** Whether the header has spare room, where news covers nothing. */
const useRoomInHeader = () => useMedia('(width >= 64rem)');

/** Latest first. */
function News({ className }: { className: string }) {
  const language = useLanguage();
  const news = useTone('news');
  useEffect(() => {
    const timer = setTimeout(dismissAll, NEWS_LASTS_MS, news);
    return () => clearTimeout(timer);
  }, [news]);
  const text = news
    .toReversed()
    .map((notice) => notice.text(language))
    .join(' ');
  return (
    <div className={classes(styles.news, className)} aria-live="polite">
      {text && (
        <div>
          <p title={text}>{text}</p>
          <Actions notices={news} />
        </div>
      )}
    </div>
  );
}

export function HeaderNews() {
  return useRoomInHeader() ? <News className={header.news} /> : <div className={header.news} />;
}

/** Over the page, in sight wherever it is scrolled. */
export function Notices() {
  const roomInHeader = useRoomInHeader();
  const language = useLanguage();
  return (
    <div className={styles.notices}>
      {!roomInHeader && <News className={styles.floating} />}
      <div aria-live="polite" className={styles.offers}>
        {useTone('offer').map((notice) => (
          <Message key={notice.id} actions={<Actions notices={[notice]} />}>
            {notice.text(language)}
          </Message>
        ))}
      </div>
      {useTone('problem').map((notice) => (
        <Message key={notice.id} tone="problem" actions={<Actions notices={[notice]} />}>
          {notice.text(language)}
        </Message>
      ))}
    </div>
  );
}
