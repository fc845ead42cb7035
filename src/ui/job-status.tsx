import type { FaultDetail } from '../engine/index.ts';
import { wordFault } from '../i18n/faults.ts';
import { useCommonWords, useLanguage } from './appearance.ts';
import { Button } from './controls/button.tsx';
import { Message } from './layout.tsx';

export interface JobProgress {
  readonly status: 'idle' | 'pending' | 'done' | 'failed' | 'cancelled';
  readonly share?: number;
  readonly fault?: FaultDetail;
  readonly cancel: () => void;
  readonly retry: () => void;
}

interface JobStatusProps {
  job: JobProgress;
  /** What is being done, in place of "Calculating…". */
  doing?: string;
  /** The words for this job's own faults. */
  faults?: Parameters<typeof wordFault>[2];
}

/** A job's progress with Cancel, or its failure with a retry. Shows nothing once it is done. */
export function JobStatus({ job, doing, faults = {} }: JobStatusProps) {
  const language = useLanguage();
  const words = useCommonWords();
  const retry = (
    <Button small onClick={job.retry}>
      {words.retry}
    </Button>
  );
  if (job.fault) {
    return (
      <Message tone="problem" actions={retry}>
        {wordFault(language, job.fault, faults)}
      </Message>
    );
  }
  if (job.status === 'cancelled') return <Message actions={retry}>{words.cancelled}</Message>;
  if (job.status !== 'pending') return null;
  const text = doing ?? words.working;
  return (
    <Message
      actions={
        <>
          <progress aria-label={text} value={job.share} />
          <Button small onClick={job.cancel}>
            {words.cancel}
          </Button>
        </>
      }
    >
      {text}
    </Message>
  );
}
