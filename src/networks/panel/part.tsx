import type { ReactNode } from 'react';
import { Heading } from '../../ui/layout.tsx';
import styles from './panel.module.css';

/** A titled part of the workings. */
export function Part(props: { title: ReactNode; extra?: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <Heading>
        <h3>{props.title}</h3>
        {props.extra}
      </Heading>
      {props.children}
    </div>
  );
}
