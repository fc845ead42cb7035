import { ArrowRight } from 'lucide-react';
import { bamOf } from '../../../course/worksheet.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { Lab } from '../../../lab/use-lab.ts';
import { showTab } from '../view-state.ts';
import { Anchored } from './anchored.tsx';
import { DistortionsCard } from './distortions-card.tsx';
import { NotStored } from './not-stored.tsx';
import { PatternsCard } from './patterns-card.tsx';
import { StoredCard } from './stored-card.tsx';
import styles from './tasks.module.css';
import { WeightsCard } from './weights-card.tsx';

export function Tasks({ lab }: { lab: Lab }) {
  const words = useWords(labWords);
  const { grid, pairs } = lab.worksheet;
  const network = bamOf(lab.worksheet);
  return (
    <Anchored>
      <NotStored lab={lab} />
      <PatternsCard worksheet={lab.worksheet} />
      <WeightsCard
        key={`${pairs[0].image.length} ${pairs[0].code.length}`}
        grid={grid}
        network={network}
      />
      <StoredCard lab={lab} network={network} />
      <DistortionsCard lab={lab} network={network} />
      <Button
        className={styles.onward}
        look="primary"
        icon={ArrowRight}
        onClick={() => showTab('report')}
      >
        {words.handIn.next}
      </Button>
    </Anchored>
  );
}
