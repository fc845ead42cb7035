import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useCommonWords } from './appearance.ts';
import { classes } from './classes.ts';
import { Button, type ButtonProps } from './controls/button.tsx';
import { Guard } from './guard.tsx';
import { Heading, Stack } from './layout.tsx';
import styles from './overlay.module.css';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. Focus returns to where it came from. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const words = useCommonWords();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={classes(styles.dialog, wide && styles.wide)}
      onClose={({ target, currentTarget }) =>
        target === currentTarget && !currentTarget.open && onClose()
      }
      onPointerDown={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <Heading className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon={X} label={words.close} onClick={onClose} />
      </Heading>
      <Stack className={styles.body} tabIndex={0}>
        <Guard>{children}</Guard>
      </Stack>
    </dialog>
  );
}

interface DialogButtonProps extends Omit<ButtonProps, 'content'> {
  heading: string;
  wide?: boolean;
  content: (close: () => void) => ReactNode;
}

/** A button that opens a dialog. */
export function DialogButton({ heading, wide, content, ...button }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && (
        <Dialog title={heading} wide={wide} onClose={close}>
          {content(close)}
        </Dialog>
      )}
    </>
  );
}
