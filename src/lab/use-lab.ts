import { useLayoutEffect, useMemo } from 'react';
import { worksheetFor } from '../course/assignment.ts';
import { worksheetOf } from '../course/own-worksheet.ts';
import type { Worksheet } from '../course/worksheet.ts';
import { changeLab } from '../course/edits.ts';
import {
  cureId,
  failuresOfStored,
  withCure,
  type CheckKind,
  type Findings,
} from '../course/results.ts';
import { results as labResults } from '../jobs/report.ts';
import { useJob } from '../jobs/runner/use-job.ts';
import { randomSeed } from '../store/random-seed.ts';
import { amend, useWorkspace } from '../store/workspace-store.ts';
import { NO_LAB_WORK } from '../workspace/lab-work.ts';

/** Up to this many stored values, all the recalls fit in a frame. */
const QUICK = 2500;

/** The student's work, if the lab on screen is one that a lecturer has set, which they cannot change. */
export const useClasswork = () =>
  useWorkspace(({ lab }) => (lab.classwork?.onScreen ? lab.classwork : null));

export const useIsClasswork = () => useClasswork() !== null;

let firstSeed: number | undefined;

/** The lab's tasks for the memory at hand. A student who has no seed yet is given one. */
export function useWorksheet(): Worksheet {
  const grid = useWorkspace((workspace) => workspace.grid);
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const { font, conventions, codeRows } = useWorkspace(({ settings }) => settings);
  const { declined, seed, flips, lists, flipped, shapes, classwork } = useWorkspace(
    ({ lab }) => lab,
  );

  // A typed answer changes no worksheet.
  const { assignment, number = null } = classwork?.onScreen ? classwork : {};

  useLayoutEffect(() => {
    if (seed !== null) return;
    // It is no step of the user's, and an undo to the time before it gets the same seed again.
    amend(changeLab({ seed: (firstSeed ??= randomSeed()) }));
  }, [seed]);

  return useMemo(
    () =>
      assignment && number !== null
        ? worksheetFor(assignment, number)
        : worksheetOf({
            grid,
            pairs,
            settings: { font, conventions, codeRows },
            lab: { ...NO_LAB_WORK, declined, seed, flips, lists, flipped, shapes },
          }),
    [
      assignment,
      number,
      grid,
      pairs,
      font,
      conventions,
      codeRows,
      declined,
      seed,
      flips,
      lists,
      flipped,
      shapes,
    ],
  );
}

/** Results at once where they are quick, and otherwise from the worker. */
export function useResults(worksheet: Worksheet | null, kinds?: readonly CheckKind[]) {
  const { length, 0: first } = worksheet?.pairs ?? [];
  const quick = length === 0 || length * (first.image.length + first.code.length) <= QUICK;
  const job = useJob('report.results', worksheet && { worksheet, kinds }, {
    inline: quick && labResults,
  });
  return { job, results: job.output ?? null };
}

const STORED = ['image', 'code'] as const;
const DISTORTED = ['distorted'] as const;

/** Everything that follows from a worksheet with at least one pair. What is not ready is `null`. */
export function useLab(worksheet: Worksheet) {
  const { pairs, model } = worksheet;
  const wanted = useWorkspace(({ lab }) => lab.cure);
  // The stored pairs' checks and cures are the long work, and no distortion changes them.
  const memory = useMemo(() => ({ ...worksheet, variant: null, distortions: [] }), [worksheet]);
  const stored = useResults(memory, STORED);
  const distorted = useResults(worksheet, DISTORTED);
  const results = useMemo(
    () =>
      stored.results &&
      distorted.results && { ...stored.results, distorted: distorted.results.distorted },
    [stored.results, distorted.results],
  );

  const failing = stored.results !== null && failuresOfStored(stored.results).length > 0;
  const cures = useJob('report.cures', failing ? { pairs, model } : null);
  const cure =
    cures.status === 'done' ? cures.output.find((one) => cureId(one) === wanted) : undefined;
  const after = useResults(
    useMemo(() => (cure ? withCure(worksheet, cure) : null), [worksheet, cure]),
  );

  const searching = wanted !== null && cures.status !== 'done' && cures.status !== 'idle';
  const findings = useMemo((): Findings | null => {
    if (!results || searching || (cure && !after.results)) return null;
    const cured = cure && after.results ? { cure, results: after.results } : null;
    return { worksheet, results, cured };
  }, [worksheet, results, searching, cure, after.results]);

  const jobs = [stored.job, distorted.job, ...(searching ? [cures] : [])];
  /** The job that the results or the findings wait for. */
  const awaited = jobs.find(({ status }) => status !== 'idle' && status !== 'done') ?? after.job;
  return { worksheet, stored, distorted, results, cures, findings, awaited };
}

export type Lab = ReturnType<typeof useLab>;
