import { useEffect, useMemo, useState } from 'react';
import { detailOf, type FaultDetail } from '../engine/index.ts';
import type { JobInput, JobInterim, JobName, JobOutput } from '../worker/job-table.ts';
import { runJob } from '../worker/run-job.ts';

export type JobState<Name> =
  | { readonly status: 'idle' }
  | { readonly status: 'pending'; readonly share?: number; readonly interim?: JobInterim<Name> }
  | { readonly status: 'done'; readonly output: JobOutput<Name> }
  | { readonly status: 'failed'; readonly fault: FaultDetail }
  | { readonly status: 'cancelled'; readonly interim?: JobInterim<Name> };

export type JobHandle<Name> = JobState<Name> & {
  readonly cancel: () => void;
  readonly retry: () => void;
};

/**
 * Keeps a job's result in step with `input`, which must be memoised; `null` runs nothing. A new
 * input cancels the run before it, and the result of an old input is never returned.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | null,
): JobHandle<Name> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => ({ name, input, attempt }), [name, input, attempt]);
  const [latest, setLatest] = useState<{ run: typeof run; state: JobState<Name> }>();
  const known = latest?.run === run ? latest.state : undefined;
  const cancelled = known?.status === 'cancelled';

  useEffect(() => {
    if (run.input === null || cancelled) return;
    const controller = new AbortController();
    const { signal } = controller;
    const set = (state: JobState<Name>) => signal.aborted || setLatest({ run, state });
    runJob(run.name, run.input, {
      signal,
      report: (share, interim) => set({ status: 'pending', share, interim }),
    }).then(
      (output) => set({ status: 'done', output }),
      (error: unknown) => set({ status: 'failed', fault: detailOf(error) }),
    );
    return () => controller.abort();
  }, [run, cancelled]);

  return useMemo(() => {
    const state: JobState<Name> = known ?? { status: run.input === null ? 'idle' : 'pending' };
    return {
      ...state,
      cancel() {
        if (state.status !== 'pending') return;
        setLatest({ run, state: { status: 'cancelled', interim: state.interim } });
      },
      retry: () => setAttempt((count) => count + 1),
    };
  }, [known, run]);
}
