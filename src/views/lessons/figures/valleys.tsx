import { useMemo } from 'react';
import { planeOf } from '../../../engine/energy/plane.ts';
import type { Vector } from '../../../engine/index.ts';
import { useJob } from '../../../jobs/runner/use-job.ts';
import { JobStatus } from '../../../ui/job-status.tsx';
import type { Workspace } from '../../../workspace/workspace.ts';
import { Room } from '../../../networks/diagram/figure.tsx';
import type { LinkedRun } from '../../../networks/runs/run.ts';
import { EnergyMapFigure } from '../../../networks/slides/energy-map.tsx';
import styles from './figures.module.css';

interface ValleysProps {
  workspace: Workspace;
  run: LinkedRun;
  corners: readonly [number, number];
  path: readonly Vector[];
  onOpen: (image: Vector) => void;
}

/** The energy map between two stored images, with a recall's path on it. */
export function Valleys({ workspace: { pairs, grid }, run: { model }, ...map }: ValleysProps) {
  const { corners } = map;
  const job = useJob('energy.map', { pairs, model, corners }, { keep: true });
  const plane = useMemo(
    () => planeOf(pairs[corners[0]].image, pairs[corners[1]].image),
    [pairs, corners],
  );
  return (
    <Room className={styles.room}>
      {(box) =>
        job.output ? (
          <EnergyMapFigure {...{ plane, pairs, grid, box }} {...map} map={job.output} />
        ) : (
          <JobStatus job={job} />
        )
      }
    </Room>
  );
}
