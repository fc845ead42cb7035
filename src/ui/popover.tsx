import { ChevronDown } from 'lucide-react';
import { useCallback, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button, type ButtonProps } from './controls/button.tsx';
import controls from './controls/controls.module.css';
import { layerOf, LAYERS, placeBeside } from './floating.ts';
import { Guard } from './guard.tsx';
import { Stack } from './layout.tsx';
import styles from './overlay.module.css';

interface PanelProps {
  id: string;
  button: HTMLElement;
  onClose: () => void;
  children: ReactNode;
}

/** Takes the focus while it is open. Escape, a press elsewhere, or a Tab past either end closes it. */
function Panel({ id, button, onClose, children }: PanelProps) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const panel = ref.current;
    if (!panel) return;
    const follow = () => placeBeside(panel, button);
    follow();
    if (!panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
    const observer = new ResizeObserver(follow);
    observer.observe(panel);

    function onPress({ target }: Event) {
      if (![panel, button].some((part) => part?.contains(target as Node))) onClose();
    }
    function onKeyDown(event: KeyboardEvent) {
      // A dialog or a panel that was opened from this one closes first.
      if (event.key !== 'Escape' || panel?.querySelector(LAYERS)) return;
      event.preventDefault();
      event.stopPropagation();
      onClose();
    }
    const closed = new AbortController();
    const options = { capture: true, signal: closed.signal };
    addEventListener('scroll', follow, options);
    addEventListener('resize', follow, options);
    addEventListener('pointerdown', onPress, options);
    addEventListener('keydown', onKeyDown, options);
    return () => {
      observer.disconnect();
      closed.abort();
    };
  }, [button, onClose]);

  const end = <span tabIndex={0} className={styles.end} onFocus={onClose} />;
  return createPortal(
    <>
      {end}
      <div ref={ref} id={id} tabIndex={-1} data-popover className={styles.popover}>
        <Stack>
          <Guard>{children}</Guard>
        </Stack>
      </div>
      {end}
    </>,
    layerOf(button),
  );
}

interface PopoverProps extends Omit<ButtonProps, 'content'> {
  content: (close: () => void) => ReactNode;
}

/** A button that opens a small panel. The oldest browsers that the app runs in have none of their own. */
export function Popover({ content, children, ...rest }: PopoverProps) {
  const id = useId();
  /** The button, while its panel is open. */
  const [button, setButton] = useState<HTMLElement | null>(null);
  const close = useCallback(() => {
    button?.focus({ preventScroll: true });
    setButton(null);
  }, [button]);

  return (
    <>
      <Button
        aria-expanded={button !== null}
        aria-controls={button ? id : undefined}
        {...rest}
        onClick={(event) => {
          rest.onClick?.(event);
          setButton(button ? null : event.currentTarget);
        }}
      >
        {children === undefined ? undefined : (
          <>
            {children}
            <ChevronDown aria-hidden className={controls.chevron} />
          </>
        )}
      </Button>
      {button && (
        <Panel id={id} button={button} onClose={close}>
          {content(close)}
        </Panel>
      )}
    </>
  );
}
