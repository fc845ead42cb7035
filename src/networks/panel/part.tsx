import type { ReactNode } from 'react';
import styles from './workings.module.css';

/** A titled part of the workings. */
export function Part(props: { title: ReactNode; extra?: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <div className={styles.title}>
        <h3>{props.title}</h3>
        {props.extra}
      </div>
      {props.children}
    </div>
  );
}
