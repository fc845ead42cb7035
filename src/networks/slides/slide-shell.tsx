import { Download, Maximize, X } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { presentWords } from '../../i18n/en/present.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/button.tsx';
import { download } from '../../ui/download.ts';
import { useLettingGo } from '../sums/use-inspected.ts';
import type { SlideCaption } from './slide-caption.ts';
import { frameFile } from './frame-file.ts';
import { closeSlideShow } from '../../store/slide-show.ts';
import styles from './slide-shell.module.css';
import { useSlideKeys } from './use-slide-keys.ts';

interface SlideShellProps {
  /** What stands at the top left: the choice of network, or of lesson. */
  top: ReactNode;
  /** The panes. */
  children: ReactNode;
  caption: SlideCaption;
  /** The buttons before the caption, and whatever stands after it, such as a question's answers. */
  controls: ReactNode;
  after?: ReactNode;
  onStep: (by: number) => void;
  /** Lands any signals at once: a frame shows what its caption says. */
  onLand: () => void;
  className?: string;
}

const SVG = 'image/svg+xml';

function toggleFullScreen(): void {
  // A browser may refuse, and the stage fills the window anyway.
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

/** The stage covers the page: a bar, the panes, and one caption, which a screen reader hears. */
export function SlideShell(props: SlideShellProps) {
  const { top, children, caption, controls, after, onStep, onLand, className } = props;
  const words = useWords(presentWords);
  const stage = useRef<HTMLDivElement>(null);
  const panes = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  useSlideKeys(onStep, closeSlideShow);
  useLettingGo();
  useLayoutEffect(() => {
    const covered = document.querySelector('header');
    covered?.setAttribute('inert', '');
    stage.current?.focus();
    return () => {
      covered?.removeAttribute('inert');
      if (document.fullscreenElement) toggleFullScreen();
    };
  }, []);

  /** After a click or a choice by pointer, the keys step the stage again. */
  function takeKeysBack({ detail, target }: MouseEvent) {
    if (detail > 0 && !(target as Element).closest('input, select, dialog, [data-popover]'))
      stage.current?.focus({ preventScroll: true });
  }
  function frame(): string {
    flushSync(onLand);
    return panes.current ? frameFile(panes.current, caption) : '';
  }
  const save = () => download('recall-lab-frame.svg', frame(), SVG);

  // The drawings are laid out for the window and cannot follow a page, so the frame is printed in their place.
  const print = useEffectEvent(() =>
    paper.current?.replaceChildren(new DOMParser().parseFromString(frame(), SVG).documentElement),
  );
  useLayoutEffect(() => {
    const clear = () => paper.current?.replaceChildren();
    addEventListener('beforeprint', print);
    addEventListener('afterprint', clear);
    return () => {
      removeEventListener('beforeprint', print);
      removeEventListener('afterprint', clear);
    };
  }, []);

  return (
    <div
      ref={stage}
      tabIndex={-1}
      className={classes(styles.slide, className)}
      onClick={takeKeysBack}
    >
      <div className={styles.top}>
        {top}
        <div className={styles.tools}>
          <Button look="quiet" icon={Download} label={words.save} onClick={save} />
          {document.fullscreenEnabled && (
            <Button
              look="quiet"
              icon={Maximize}
              label={words.fullScreen}
              onClick={toggleFullScreen}
            />
          )}
          <Button look="quiet" icon={X} label={words.leave} onClick={closeSlideShow} />
        </div>
      </div>
      <div ref={panes} className={styles.panes}>
        {children}
      </div>
      <div className={styles.foot} data-foot>
        {controls}
        <div className={styles.caption} aria-live="polite" aria-atomic data-caption>
          <p>{caption.title}</p>
          <p>{caption.detail}</p>
        </div>
        {after}
      </div>
      <div ref={paper} className={styles.paper} />
    </div>
  );
}
