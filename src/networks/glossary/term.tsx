import type { ReactNode } from 'react';
import { glossaryWords } from '../../i18n/en/glossary.ts';
import { useWords } from '../../ui/appearance.ts';
import { useTooltip } from '../../ui/tooltip.tsx';
import styles from './term.module.css';

export type TermName = keyof ReturnType<typeof glossaryWords>;

/** A term that explains itself in one sentence when it is pointed at, tapped or focused. */
export function Term({ name, children }: { name: TermName; children: ReactNode }) {
  const { trigger, tooltip } = useTooltip(useWords(glossaryWords)[name]);
  return (
    <>
      <dfn tabIndex={0} className={styles.term} data-term={name} {...trigger}>
        {children}
      </dfn>
      {tooltip}
    </>
  );
}
