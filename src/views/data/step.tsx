import { ChevronRight, X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { fileWords } from '../../i18n/en/files.ts';
import { RANGES, type Pipeline } from '../../prepare/settings.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NumberField } from '../../ui/controls/field.tsx';
import { Guard } from '../../ui/guard.tsx';
import { JobStatus, type JobProgress } from '../../ui/job-status.tsx';
import { Hint, Row, Stack } from '../../ui/layout.tsx';
import { useChoice } from './choices.ts';
import styles from './data.module.css';
import { useDataWords, type StudyProps } from './study.ts';

/** A job's progress or fault, in this view's words. */
export function Status({ job, doing }: { job: JobProgress; doing?: string }) {
  const faults = { ...useWords(fileWords).faults, ...useDataWords().faults };
  return <JobStatus job={job} doing={doing} faults={faults} />;
}

interface StepResultProps {
  /** The jobs that it waits for, in order. */
  jobs: readonly JobProgress[];
  /** Nothing, until there is a result. */
  children: ReactNode;
}

const unfinished = (jobs: StepResultProps['jobs']) =>
  jobs.find(({ status }) => status !== 'idle' && status !== 'done');

/** A result or, in the room that the last one took, its job's progress: the page does not jump. */
export function StepResult({ jobs, children }: StepResultProps) {
  const words = useDataWords();
  const ref = useRef<HTMLDivElement>(null);
  const shown = Boolean(children);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !shown) return;
    element.style.minHeight = '';
    let height = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => (height = contentRect.height));
    observer.observe(element);
    return () => {
      observer.disconnect();
      element.style.minHeight = `${height}px`;
    };
  }, [shown]);
  const job = unfinished(jobs);
  return (
    <Stack ref={ref}>
      <Guard resetKey={shown}>
        {children || (job ? <Status job={job} /> : <Hint>{words.waiting}</Hint>)}
      </Guard>
    </Stack>
  );
}

interface StepProps extends StepResultProps {
  name: 'split' | 'scale' | 'select' | 'components' | 'bits';
  controls: ReactNode;
  /** What came of the step, in a few words. */
  summary?: string | null;
  /** What has to be seen even while the step is folded. */
  warning?: ReactNode;
  hint: string;
}

export const useUnfolded = (name: StepProps['name']) => useChoice(`step ${name}`, false);

/** A step: one line with its controls and its outcome, which unfolds into the reasons and the pictures. */
export function Step({ name, controls, summary, warning, hint, jobs, children }: StepProps) {
  const { cancel, working } = useCommonWords();
  const { title } = useDataWords()[name];
  const [unfolded, unfold] = useUnfolded(name);
  const job = unfolded ? undefined : unfinished(jobs);
  return (
    <section aria-label={title} className={styles.step}>
      <div className={styles.line}>
        <h3>
          <button type="button" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
            <ChevronRight aria-hidden />
            {title}
          </button>
        </h3>
        <Row className={styles.controls}>{controls}</Row>
        <Row className={styles.summary}>
          {job?.status === 'pending' ? (
            <>
              <progress aria-label={working} value={job.share} />
              <Button small look="quiet" icon={X} label={cancel} onClick={job.cancel} />
            </>
          ) : (
            <Hint>{summary}</Hint>
          )}
        </Row>
      </div>
      {warning}
      {job && job.status !== 'pending' && <Status job={job} />}
      {unfolded && (
        <Stack className={styles.unfolded}>
          <Hint>{hint}</Hint>
          <StepResult jobs={jobs}>{children}</StepResult>
        </Stack>
      )}
    </section>
  );
}

interface SettingProps extends Pick<StudyProps, 'pipeline' | 'change'> {
  name: keyof typeof RANGES & keyof Pipeline;
  label: string;
}

/** One of the pipeline's numbers. A share is entered in per cent. */
export function Setting({ name, label, pipeline, change }: SettingProps) {
  const range = RANGES[name];
  const factor = 'share' in range ? 100 : 1;
  // In floating point 0.07 × 100 is not 7.
  const tidy = (value: number) => Number(value.toPrecision(12));
  return (
    <NumberField
      label={label}
      value={tidy(pipeline[name] * factor)}
      min={tidy(range.min * factor)}
      max={tidy(range.max * factor)}
      digits={factor > 1 ? 3 : 0}
      onChange={(value) => change({ [name]: tidy(value / factor) })}
    />
  );
}
