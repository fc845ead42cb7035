import { ArrowRight } from 'lucide-react';
import { labWords } from '../../../i18n/en/lab.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { showTab } from '../view-state.ts';
import styles from './tasks.module.css';

/** Ends a page of tasks. */
export function ToReportButton() {
  const words = useWords(labWords);
  return (
    <Button
      className={styles.onward}
      look="primary"
      icon={ArrowRight}
      onClick={() => showTab('report')}
    >
      {words.handIn.next}
    </Button>
  );
}
