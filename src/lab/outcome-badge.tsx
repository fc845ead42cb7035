import type { Outcome } from '../engine/index.ts';
import styles from './lab.module.css';

const GLYPHS = { hit: '✓', 'code-only': '≈', miss: '✗', neutral: '○' };

export function OutcomeBadge({ outcome, children }: { outcome: Outcome; children: string }) {
  return (
    <span className={styles.verdict} data-outcome={outcome}>
      <span aria-hidden>{GLYPHS[outcome]}&nbsp;</span>
      {children}
    </span>
  );
}
