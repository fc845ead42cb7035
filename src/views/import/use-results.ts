import { useEffect, useState } from 'react';
import { detailOf, LIMITS, refuse, type FaultDetail } from '../../engine/index.ts';
import { decodePicture } from '../../formats/pictures/decode.ts';
import { readBytes } from '../../formats/read-file.ts';
import type { Source, SourceOptions, SourceResult } from '../../formats/read-source.ts';
import { runJob } from '../../jobs/runner/run-job.ts';
import { same } from '../../jobs/runner/same.ts';
import type { JobProgress } from '../../ui/job-status.tsx';

export interface Request {
  readonly source: File | string;
  readonly options: SourceOptions;
}

/** Each file's picture and latest result, so that a change to one crop reads only that file again. */
const known = new WeakMap<
  File,
  { picture?: Source; options: SourceOptions; result: SourceResult }
>();

async function read({ source, options }: Request, signal: AbortSignal): Promise<SourceResult> {
  if (typeof source === 'string') return runJob('patterns.read', { source, options }, { signal });
  const last = known.get(source);
  if (last && same(last.options, options)) return last.result;
  let loaded = last?.picture;
  try {
    const bytes = loaded ? undefined : await readBytes(source);
    if (bytes) loaded = (await decodePicture(bytes)) ?? { name: source.name, bytes };
  } catch (error) {
    return { readings: [], fault: detailOf(error) };
  }
  const result = await runJob('patterns.read', { source: loaded!, options }, { signal });
  known.set(source, {
    picture: 'shades' in (loaded as object) ? loaded : undefined,
    options,
    result,
  });
  return result;
}

/** Reads sources one by one. `latest` stays on show while a change is being read. */
export function useResults(requests: readonly Request[]) {
  const [latest, setLatest] = useState<{ requests: typeof requests; results: SourceResult[] }>();
  const [run, setRun] = useState<{
    requests: typeof requests;
    share?: number;
    fault?: FaultDetail;
    cancelled?: boolean;
  }>();
  const { share, fault, cancelled } =
    run?.requests === requests ? run : ({} as NonNullable<typeof run>);
  const stopped = cancelled || fault !== undefined;

  useEffect(() => {
    if (stopped) return;
    const controller = new AbortController();
    const { signal } = controller;
    async function readAll() {
      const count = requests.length;
      if (count > LIMITS.pairs) refuse({ code: 'too-many-pairs', count, limit: LIMITS.pairs });
      const results: SourceResult[] = [];
      for (const request of requests) {
        results.push(await read(request, signal));
        signal.throwIfAborted();
        if (results.length < count) setRun({ requests, share: results.length / count });
      }
      setLatest({ requests, results });
    }
    readAll().catch(
      (error: unknown) => signal.aborted || setRun({ requests, fault: detailOf(error) }),
    );
    return () => controller.abort();
  }, [requests, stopped]);

  const job: JobProgress = {
    status:
      latest?.requests === requests || requests.length === 0
        ? 'done'
        : cancelled
          ? 'cancelled'
          : fault
            ? 'failed'
            : 'pending',
    share,
    fault,
    cancel: () => setRun({ requests, cancelled: true }),
    retry: () => setRun(undefined),
  };
  return { job, latest };
}
