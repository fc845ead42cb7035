import { ChevronDown } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './controls/button.tsx';
import controls from './controls/controls.module.css';
import { Guard } from './guard.tsx';
import { Stack } from './layout.tsx';
import styles from './overlay.module.css';

const MARGIN = 8;

/** Puts a panel under its button, or over it where there is more room, and keeps it on screen. */
function place(panel: HTMLElement, button: HTMLElement): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const below = innerHeight - bottom - 2 * MARGIN;
  const above = top - 2 * MARGIN;
  const fitsBelow = panel.scrollHeight <= below || below >= above;
  Object.assign(panel.style, {
    left: `${Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - panel.offsetWidth - MARGIN))}px`,
    top: fitsBelow ? `${bottom + 4}px` : 'auto',
    bottom: fitsBelow ? 'auto' : `${innerHeight - top + 4}px`,
    maxHeight: `${fitsBelow ? below : above}px`,
  });
}

interface PopoverProps extends Omit<ButtonProps, 'content'> {
  content: (close: () => void) => ReactNode;
}

/** A button that opens a small panel. The browser closes it on Escape or a click elsewhere. */
export function Popover({ content, children, ...rest }: PopoverProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useLayoutEffect(() => {
    if (!open || !panel.current) return;
    const follow = () => panel.current && button.current && place(panel.current, button.current);
    const observer = new ResizeObserver(follow);
    observer.observe(panel.current);
    addEventListener('scroll', follow);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', follow);
    };
  }, [open]);

  return (
    <>
      <Button ref={button} popoverTarget={id} aria-expanded={open} {...rest}>
        {children === undefined ? undefined : (
          <>
            {children}
            <ChevronDown aria-hidden className={controls.chevron} />
          </>
        )}
      </Button>
      <div
        ref={panel}
        id={id}
        popover="auto"
        className={styles.popover}
        onBeforeToggle={({ target, newState }) =>
          target === panel.current && setOpen(newState === 'open')
        }
      >
        {open && (
          <Stack>
            <Guard>{content(() => document.getElementById(id)?.hidePopover())}</Guard>
          </Stack>
        )}
      </div>
    </>
  );
}
