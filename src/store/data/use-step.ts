import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { JobInput, JobName, JobOutput } from '../../worker/job-table.ts';
import { useJob, type JobHandle } from '../use-job.ts';

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object);

/** Plain objects and arrays are compared by content; blobs and typed arrays, by identity. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** Each job's last result, which outlives the view: a visit to the workbench redoes nothing. */
const useResults = create<Partial<Record<JobName, { input: unknown; output: unknown }>>>(
  () => ({}),
);

export function keepResult<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  output: JobOutput<Name>,
): void {
  useResults.setState({ [name]: { input, output } });
}

interface Step<Name> {
  readonly job: JobHandle<Name>;
  /** The result for the present input, once there is one. */
  readonly result: JobOutput<Name> | undefined;
}

/** A job that runs again only when the content of its input changes. With none, it waits. */
export function useStep<Name extends JobName>(
  name: Name,
  wanted: JobInput<Name> | null | undefined | false,
): Step<Name> {
  const [held, hold] = useState(wanted || null);
  const input = same(held, wanted || null) ? held : wanted || null;
  if (input !== held) hold(input);
  const known = useResults((results) => results[name]);
  const isKnown = known !== undefined && same(known.input, input);
  const job = useJob(name, isKnown ? null : input);
  useEffect(() => {
    if (job.status === 'done' && input) keepResult(name, input, job.output);
  }, [name, input, job]);
  return { job, result: isKnown ? (known.output as JobOutput<Name>) : undefined };
}
