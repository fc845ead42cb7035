import { useMemo } from 'react';
import type { NetworkKind } from '../../engine/index.ts';
import { fragile } from '../../jobs/flips.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import type { JobProgress } from '../../ui/job-status.tsx';
import type { StoredPair } from '../../workspace/workspace.ts';
import type { ShownRun } from './run.ts';

/** One recall a unit costs about n²·m. Up to this it fits in a frame. */
const QUICK = 4000;

export interface Fragility {
  /** For each network, the units whose flip would change its answer; `null` until known. */
  readonly found: readonly { kind: NetworkKind; units: readonly number[] }[] | null;
  readonly job: JobProgress;
}

/** The decisive flips of these runs' input. With no runs, nothing is worked out. */
export function useFragile(pairs: readonly StoredPair[], runs: readonly ShownRun[]): Fragility {
  const [first] = runs;
  const quick =
    runs.every(({ network }) => !network.mayWander) &&
    first?.probe.length ** 2 * pairs.length <= QUICK;
  const job = useJob(
    'flips.fragile',
    first && {
      pairs,
      models: runs.map(({ model }) => model),
      query: { side: first.side, probe: first.probe, startCode: first.startCode },
    },
    { inline: quick && fragile },
  );
  const kinds = runs.map(({ model }) => model.kind).join();
  return useMemo(() => {
    const found = job.output?.map((units, at) => ({
      kind: kinds.split(',')[at] as NetworkKind,
      units,
    }));
    return { job, found: found ?? null };
  }, [job, kinds]);
}
