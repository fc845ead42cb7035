import type { ReactNode } from 'react';
import { Check, TriangleAlert, X } from 'lucide-react';
import type { Outcome } from '../../engine/index.ts';
import { classes } from '../../ui/classes.ts';
import styles from './answer.module.css';

export const OUTCOME_ICONS = { hit: Check, 'code-only': TriangleAlert, miss: X, neutral: null };

/** Words in an outcome's colour, behind its sign. */
export function Headline({ outcome, children }: { outcome: Outcome; children: ReactNode }) {
  const Icon = OUTCOME_ICONS[outcome];
  return (
    <strong className={classes(styles.headline, styles[outcome])}>
      {Icon && <Icon aria-hidden />}
      {children}
    </strong>
  );
}
