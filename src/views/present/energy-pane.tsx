import { useMemo, useState } from 'react';
import { planeOf } from '../../engine/energy/plane.ts';
import { distance, range, type Vector } from '../../engine/index.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Heading, Hint } from '../../ui/layout.tsx';
import type { StoredPair } from '../../workspace/workspace.ts';
import { Room } from '../../networks/diagram/figure.tsx';
import { framesOf, layersAt, START, type Frame } from '../../networks/runs/frames.ts';
import type { LinkedRun } from '../../networks/runs/run.ts';
import { EnergyCurve } from './energy-curve.tsx';
import { EnergyMapFigure } from '../../networks/slides/energy-map.tsx';
import styles from './energy-pane.module.css';

interface EnergyPaneProps {
  run: LinkedRun;
  pairs: readonly StoredPair[];
  frame: Frame;
  travelling: boolean;
  /** Takes a cell's lowest image as the input. */
  onOpen: (image: Vector) => void;
}

/** The energy of a recall so far: where it is on the map, and how it has fallen. */
export function EnergyPane({ run, pairs, frame, travelling, onOpen }: EnergyPaneProps) {
  const language = useLanguage();
  const words = useWords(presentWords).energy;
  const { network, model, probe, notation } = run;
  // The map stays put while the input is edited.
  const [wanted, choose] = useState<{ first: number; second?: number }>({
    first: run.origin?.meant[0] ?? 0,
  });
  const first = wanted.first < pairs.length ? wanted.first : 0;
  const others = useMemo(() => {
    const away = (p: number) => distance(pairs[p].image, pairs[first].image);
    const offSquare = (p: number) => Math.abs(away(p) - pairs[p].image.length / 2);
    return range(pairs.length)
      .filter((p) => away(p) > 0)
      .sort((a, b) => offSquare(a) - offSquare(b));
  }, [pairs, first]);
  const second = others.find((p) => p === wanted.second) ?? others.at(0);
  const corners = useMemo(
    () => (second === undefined ? null : ([first, second] as const)),
    [first, second],
  );
  const plane = useMemo(
    () => corners && planeOf(pairs[corners[0]].image, pairs[corners[1]].image),
    [pairs, corners],
  );
  const job = useJob(
    'energy.map',
    corners && { pairs, model, corners, probe: model.external ? probe : undefined },
    { keep: true },
  );

  const stops = useMemo(
    () =>
      [START, ...framesOf(run)].map((stop) => {
        const layers = layersAt(run, stop);
        return { image: layers.image ?? [], energy: network.energy?.(layers, run.probe) ?? 0 };
      }),
    [run, network],
  );
  const reached = Math.max(1, framesOf(run).indexOf(frame) + 2 - Number(travelling));
  const selectOf = (corner: 'first' | 'second', value: number, choices: number[]) => (
    <Select
      small
      label={words.corners[corner]}
      value={value}
      options={choices.map((p) => ({ value: p, text: pairLabel(pairs, p) }))}
      onChange={(pair) => choose({ first, second, [corner]: pair })}
    />
  );

  return (
    <>
      <Heading className={styles.title}>
        <h2>{words.title}</h2>
        {second !== undefined && pairs.length > 2 && (
          <>
            {selectOf('first', first, range(pairs.length))}
            {selectOf(
              'second',
              second,
              others.toSorted((a, b) => a - b),
            )}
          </>
        )}
      </Heading>
      <Hint>
        {!corners ? words.noMap : job.output?.exact === false ? words.found : words.exact}
      </Hint>
      {job.status !== 'done' && job.status !== 'pending' && <JobStatus job={job} />}
      {corners && plane && (
        <Room className={styles.map}>
          {(box) =>
            job.output ? (
              <EnergyMapFigure
                {...{ plane, pairs, corners, box, onOpen }}
                map={job.output}
                grid={notation.image.grid}
                path={stops.slice(0, reached).map(({ image }) => image)}
              />
            ) : (
              job.status === 'pending' && <JobStatus job={job} />
            )
          }
        </Room>
      )}
      {corners && (
        <Hint>
          {words.key} <span data-unsaved>{words.pick}</span>
        </Hint>
      )}
      <p className={styles.now}>{words.now(formatNumber(language, stops[reached - 1].energy))}</p>
      <Room className={styles.curve}>
        {(box) => (
          <EnergyCurve energies={stops.map(({ energy }) => energy)} {...{ reached, box }} />
        )}
      </Room>
    </>
  );
}
