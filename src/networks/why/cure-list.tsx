import { useMemo } from 'react';
import type { Cure, PlainPair, Subject } from '../../engine/cures/index.ts';
import type { Grid, Model } from '../../engine/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useWords } from '../../ui/appearance.ts';
import { JobStatus } from '../../ui/job-status.tsx';
import { Heading, Hint, Message } from '../../ui/layout.tsx';
import { CureCard } from './cure-card.tsx';
import styles from './why.module.css';

interface CureListProps {
  pairs: readonly PlainPair[];
  model: Model;
  grid: Grid;
  /** The recall that went wrong. Without one, the cures are for the memory's lost pairs. */
  subject?: Subject;
  keepImages: boolean;
  byImage?: boolean;
  onApply: (cure: Cure) => void;
}

export function CureList(props: CureListProps) {
  const { pairs, model, grid, subject, keepImages, byImage, onApply } = props;
  const words = useWords(whyWords).cures;
  const input = useMemo(
    () => ({ pairs, model, subject, keepImages, byImage }),
    [pairs, model, subject, keepImages, byImage],
  );
  const job = useJob('robustness.cures', input);
  if (job.status !== 'done') return <JobStatus job={job} doing={words.trying} />;
  const { before, cures } = job.output;
  if (!subject && before.failures.length === 0) return <Message>{words.sound}</Message>;
  const title = subject ? words.title : words.ofMemory;

  return (
    <>
      <Heading className={styles.curesHeading}>
        <h3>{title}</h3>
        {cures.length > 0 && <Hint>{words.tried}</Hint>}
      </Heading>
      {cures.length === 0 ? (
        <Message>{words.none}</Message>
      ) : (
        <ul aria-label={title} className={styles.cures}>
          {cures.map((cure, at) => (
            <CureCard key={at} {...{ cure, before, pairs, grid, subject, onApply }} />
          ))}
        </ul>
      )}
    </>
  );
}
