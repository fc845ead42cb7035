import type { ReactNode } from 'react';
import { classes } from '../../ui/classes.ts';
import { Guard } from '../../ui/guard.tsx';
import styles from './slide-shell.module.css';

/** One of a slide's cards. */
export function Pane(props: { className: string; label: string; children: ReactNode }) {
  return (
    <section aria-label={props.label} className={classes(styles.pane, props.className)}>
      <Guard>{props.children}</Guard>
    </section>
  );
}
