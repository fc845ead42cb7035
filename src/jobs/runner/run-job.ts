import { Fault } from '../../engine/index.ts';
import { isGeneralFault } from '../../i18n/fault-words.ts';
import type { JobInput, JobInterim, JobName, JobOutput, Report } from './job-table.ts';
import { spawn, type Thread } from './spawn.ts';

interface JobOptions<Name> {
  readonly signal?: AbortSignal;
  readonly report?: Report<JobInterim<Name>>;
  /** The worker ends with the job, and gives a large input's memory back at once. Idle workers make room. */
  readonly once?: boolean;
}

/** Fired on the window when a job fails through no fault of its input. A new release may have taken its code away. */
export const JOB_FAILED_EVENT = 'recall-lab:job-failed';

/** A busy worker cannot hear "cancel". If its job has not ended after this long, it is replaced. */
const GRACE_MS = 150;

/** A worker with nothing to do for this long gives its memory back. */
const IDLE_MS = 20_000;

/** Each job has a worker of its own, so a long one never holds up another. */
const threads = new Map<JobName, Thread>();
const idleTimers = new Map<JobName, ReturnType<typeof setTimeout>>();
const queues = new Map<JobName, Promise<unknown>>();

function retire(name: JobName): void {
  threads.get(name)?.terminate();
  threads.delete(name);
}

async function attempt<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, report, once }: JobOptions<Name>,
): Promise<JobOutput<Name>> {
  signal?.throwIfAborted();
  clearTimeout(idleTimers.get(name));
  if (once) for (const idle of idleTimers.keys()) retire(idle);
  idleTimers.delete(name);
  const thread = threads.get(name) ?? spawn(once);
  threads.set(name, thread);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const ended = new AbortController();
  const overdue = new Promise<null>((resolve) => {
    const wait = () => (timer = setTimeout(resolve, GRACE_MS, null));
    signal?.addEventListener('abort', wait, { signal: ended.signal });
  });
  const reply = await Promise.race([
    overdue,
    thread.perform(name, input, (share, interim) => {
      if (!signal?.aborted) report?.(share, interim as JobInterim<Name>);
    }),
  ]);
  ended.abort();
  clearTimeout(timer);
  idleTimers.set(name, setTimeout(retire, IDLE_MS, name));

  const appFailed = reply !== null && 'fault' in reply && isGeneralFault(reply.fault);
  if (appFailed) dispatchEvent(new Event(JOB_FAILED_EVENT));
  // A worker remembers a module that failed to load, so a retry needs a new one.
  if (once || !reply || appFailed) retire(name);
  if (!reply || signal?.aborted) throw signal?.reason;
  if ('fault' in reply) throw new Fault(reply.fault);
  return reply.output as JobOutput<Name>;
}

/** Runs a job off the main thread, after earlier runs of the same job. Rejects with a `Fault`, or with the signal's reason. */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options: JobOptions<Name> = {},
): Promise<JobOutput<Name>> {
  const run = (queues.get(name) ?? Promise.resolve()).then(() => attempt(name, input, options));
  const nothing = () => {};
  queues.set(name, run.then(nothing, nothing));
  return run;
}
