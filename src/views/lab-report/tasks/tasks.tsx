import { bamOf } from '../../../course/worksheet.ts';
import type { Lab } from '../../../lab/use-lab.ts';
import { Anchored } from './anchored.tsx';
import { DistortionsCard } from './distortions-card.tsx';
import { NotStored } from './not-stored.tsx';
import { PatternsCard } from './patterns-card.tsx';
import { StoredCard } from './stored-card.tsx';
import { ToReportButton } from './to-report-button.tsx';
import { WeightsCard } from './weights-card.tsx';

export function Tasks({ lab }: { lab: Lab }) {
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
      <ToReportButton />
    </Anchored>
  );
}
