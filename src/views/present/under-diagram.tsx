import type { ReactNode } from 'react';
import { presentWords } from '../../i18n/en/present.ts';
import { useWords } from '../../ui/appearance.ts';
import { Scroll } from '../../ui/layout.tsx';
import styles from './panes.module.css';

/** The place for a sum or an answer. Its height is limited, so a long sum scrolls. */
export function UnderDiagram({ children }: { children: ReactNode }) {
  return (
    <Scroll label={useWords(presentWords).underDiagram} className={styles.under} data-saved-whole>
      {children}
    </Scroll>
  );
}
