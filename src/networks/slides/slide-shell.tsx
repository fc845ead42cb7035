import { Download, Maximize, X } from 'lucide-react';
import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { presentWords } from '../../i18n/en/present.ts';
import { closeSlideShow } from '../../store/slide-show.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/button.tsx';
import { download } from '../../ui/download.ts';
import { useLettingGo } from '../sums/use-inspected.ts';
import { useViewState } from '../view-state.ts';
import { frameFile } from './frame-file.ts';
import type { SlideCaption } from './slide-caption.ts';
import styles from './slide-shell.module.css';
import { SVG_TYPE, usePrintedFrame } from './use-printed-frame.ts';
import { useRestingPointer } from './use-resting-pointer.ts';
import { FIELDS, useSlideKeys } from './use-slide-keys.ts';

interface SlideShellProps {
  /** What stands at the top left: the choice of network, or of lesson. */
  top: ReactNode;
  /** The panes. */
  children: ReactNode;
  caption: SlideCaption;
  /** The buttons before the caption, and whatever stands after it, such as a question's answers. */
  before?: ReactNode;
  after?: ReactNode;
  /** Any value that changes with each step. */
  position: unknown;
  onStep: (by: number) => void;
  /** Ends any animation at once, so that a saved frame shows what its caption says. */
  onFinishAnimation: () => void;
  className?: string;
}

function toggleFullScreen(): void {
  // A browser may refuse, and the slide fills the window anyway.
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

/** A slide covers the page: a bar, the panes, and one caption, which a screen reader hears. */
export function SlideShell(props: SlideShellProps) {
  const { top, children, caption, before, after, onStep, className } = props;
  const words = useWords(presentWords);
  const panes = useRef<HTMLDivElement>(null);
  // The focus rests on the panes: anywhere else, it would release the sum that a tap has just chosen.
  const focusPanes = () => panes.current?.focus({ preventScroll: true });
  const paper = usePrintedFrame(savedFrame);
  const pointerHandlers = useRestingPointer(props.position);
  useSlideKeys(onStep, escape);
  useLettingGo();
  useLayoutEffect(() => {
    const covered = document.querySelector('header');
    covered?.setAttribute('inert', '');
    panes.current?.focus({ preventScroll: true });
    return () => {
      covered?.removeAttribute('inert');
      if (document.fullscreenElement) toggleFullScreen();
    };
  }, []);

  /** Escape first leaves a field, or lets `useLettingGo` release a sum. Only then does it close the slides. */
  function escape() {
    const { hovered, chosen } = useViewState.getState();
    if (document.activeElement?.matches(FIELDS)) focusPanes();
    else if (hovered === null && chosen === null) closeSlideShow();
  }
  /** After a click, the arrows and Space step the slides again. */
  function takeKeysBack({ detail, target }: MouseEvent) {
    if (detail > 0 && !(target as Element).closest(`${FIELDS}, dialog, [aria-expanded]`))
      focusPanes();
  }
  function savedFrame(): string {
    flushSync(props.onFinishAnimation);
    return panes.current ? frameFile(panes.current, caption) : '';
  }
  const save = () => download('recall-lab-frame.svg', savedFrame(), SVG_TYPE);

  return (
    <div className={classes(styles.slide, className)} onClick={takeKeysBack} {...pointerHandlers}>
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
      <div ref={panes} tabIndex={-1} className={styles.panes} data-workings>
        {children}
      </div>
      <div className={styles.foot} data-foot>
        {before}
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
