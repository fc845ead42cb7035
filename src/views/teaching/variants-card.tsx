import { memo, useState } from 'react';
import { glyphOf } from '../../course/assignment.ts';
import { imageOf } from '../../course/glyphs.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Card, Hint } from '../../ui/layout.tsx';
import type { Assignment } from '../../workspace/classwork.ts';
import { History } from './history.tsx';
import styles from './teaching.module.css';

const PAGE = 30;

/** What the engine finds wrong with each variant. The last findings keep their room while new ones are made. */
function useFlags(assignment: Assignment) {
  const language = useLanguage();
  const checked = { ...assignment, title: '', aim: '', exercise: [], comparisons: [], flips: null };
  const job = useJob(
    'teaching.review',
    { assignment: checked, language },
    { rest: true, keep: true },
  );
  const [last, setLast] = useState(job.output);
  if (job.output && job.output !== last) setLast(job.output);
  return { job, flags: job.output ?? last, stale: !job.output };
}

export const VariantsCard = memo(function VariantsCard({ assignment }: { assignment: Assignment }) {
  const words = useWords(teachingWords).variants;
  const { grid, variants } = assignment;
  const page = usePage(variants.length, PAGE);
  const { job, flags, stale } = useFlags(assignment);
  const flagged = flags?.filter(({ length }) => length > 0).length ?? 0;
  return (
    <Card
      title={words.title(variants.length)}
      actions={
        <>
          <Pager page={page} label={words.pages} />
          <History />
        </>
      }
    >
      <Hint role="status">
        {stale ? words.checking : flagged > 0 ? words.flagged(flagged) : words.sound}
      </Hint>
      {job.status === 'failed' && <JobStatus job={job} />}
      <ol className={styles.variants} data-stale={stale || undefined}>
        {page.shown.map((at) => (
          <li key={at} data-flagged={(!stale && flags?.[at].length) || undefined}>
            <strong>{at + 1}</strong>
            <div>
              {variants[at].store.map((label) => (
                <Picture
                  key={label}
                  {...{ grid, label }}
                  image={imageOf(glyphOf(assignment, label))}
                  size={35}
                />
              ))}
            </div>
            <small>{words.distort(variants[at].distort.join(' '))}</small>
            {flags?.[at]?.map((flag) => (
              <em key={flag}>{flag}</em>
            ))}
          </li>
        ))}
      </ol>
    </Card>
  );
});
