import { memo, type ReactNode } from 'react';
import { recallWords } from '../../i18n/en/recall.ts';
import { useWords } from '../../ui/appearance.ts';
import { Formula } from '../../ui/formula.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Term, type TermName } from '../glossary/term.tsx';
import styles from './panel.module.css';

interface SumBoxProps {
  /** The step on show: its title, the term that explains that, and what it computes. */
  title: string;
  term: TermName;
  formula: string;
  /** The sum that is pointed at, which takes their place. */
  children?: ReactNode;
}

/** The foot of a panel. */
export const SumBox = memo(function SumBox({ title, term, formula, children }: SumBoxProps) {
  const words = useWords(recallWords).sum;
  return (
    <div className={styles.sum} data-open={children ? '' : undefined}>
      {children ?? (
        <>
          <span>
            <strong>
              <Term name={term}>{title}</Term>:{' '}
            </strong>
            <Formula text={formula} />
          </span>
          <Hint>{words.point}</Hint>
        </>
      )}
    </div>
  );
});
