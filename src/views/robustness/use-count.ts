import { useEffect, useState } from 'react';
import { useJob } from '../../store/use-job.ts';
import type { JobInput, JobName } from '../../worker/job-table.ts';

const REST_MS = 60;

/** Runs a job once its input has come to rest: sending a large memory at every pixel of a stroke would slow the stroke. */
export function useCount<Name extends JobName>(name: Name, input: JobInput<Name>) {
  const [rested, setRested] = useState(input);
  useEffect(() => {
    const timer = setTimeout(() => setRested(input), REST_MS);
    return () => clearTimeout(timer);
  }, [input]);
  return useJob(name, rested === input ? input : null);
}
