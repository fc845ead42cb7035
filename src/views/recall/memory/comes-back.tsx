import { Check, X } from 'lucide-react';
import { memo } from 'react';
import { outcomeOf, recallFrom, type Bam, type Layer } from '../../../engine/index.ts';
import { recallWords } from '../../../i18n/recall/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { setView } from '../view-state.ts';
import styles from './memory.module.css';

/** Whether the BAM returns a stored pair whole from one of its sides. A click gives the reason. */
export const ComesBack = memo(function ComesBack({
  network,
  index,
  side,
}: {
  network: Bam;
  index: number;
  side: Layer;
}) {
  const words = useWords(recallWords).memory;
  const { pairs } = network.memory;
  const back = outcomeOf(recallFrom(network, side, pairs[index][side]), pairs, [index]) === 'hit';
  return (
    <Button
      small
      aria-haspopup="dialog"
      onClick={() => setView({ why: { network: 'bam', stored: { index, side } } })}
      className={styles.check}
      data-back={back}
      icon={back ? Check : X}
      label={(back ? words.comesBack : words.staysAway)[side]}
    >
      {words.sides[side]}
    </Button>
  );
});
