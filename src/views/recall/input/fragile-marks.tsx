import type { ComponentProps } from 'react';
import { unitsOfCell, type Grid, type Vector } from '../../../engine/index.ts';
import { toolWords } from '../../../i18n/en/tools.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { BUTTON_PITCH, pitchToFit } from '../../../ui/grid/pixel-grid.tsx';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Hint } from '../../../ui/layout.tsx';
import type { ShownRun } from '../../../networks/runs/run.ts';
import { useFragile, type Fragility } from '../../../networks/runs/use-fragile.ts';
import { InputGrid, layoutOf } from '../../../networks/input/input-grid.tsx';
import styles from './input.module.css';

/** For a grid's cell: a letter for each network whose answer one flip there would change. */
function useFragileNotes({ found }: Fragility, grid: Grid) {
  const words = useWords(toolWords).fragile;
  return (cell: number) => {
    const kinds = (found ?? [])
      .filter(({ units }) => unitsOfCell(grid, cell).some((unit) => units.includes(unit)))
      .map(({ kind }) => kind);
    if (kinds.length === 0) return undefined;
    return {
      text: words.changes(kinds),
      mark: kinds.map((kind) => (
        <span key={kind} className={styles.badge}>
          {words.letters[kind]}
        </span>
      )),
    };
  };
}

/** The overlay's key. Where cells are too small for letters, each network gets a map instead. */
function FragileKey({
  fragility: { found, job },
  grid,
  probe,
  asMaps,
}: {
  fragility: Fragility;
  grid: Grid;
  probe: Vector;
  asMaps: boolean;
}) {
  const { networks } = useCommonWords();
  const words = useWords(toolWords).fragile;
  if (!found) return <JobStatus job={job} />;
  function marked(units: readonly number[]) {
    const lit = new Int8Array(probe.length);
    for (const unit of units) lit[unit] = -1;
    return lit;
  }
  return (
    <>
      <Hint>{words.key}</Hint>
      <div className={styles.maps}>
        {found.map(({ kind, units }) => (
          <div key={kind}>
            {asMaps && <Picture grid={grid} image={probe} size={60} lit={marked(units)} />}
            <Hint>
              {!asMaps && <span className={styles.badge}>{words.letters[kind]}</span>}{' '}
              {networks[kind]}: {units.length}
            </Hint>
          </div>
        ))}
      </div>
    </>
  );
}

/** The input, with its decisive flips marked. */
export function FragileGrid({
  runs,
  ...props
}: ComponentProps<typeof InputGrid> & { runs: readonly ShownRun[] }) {
  const { workspace, layer, room } = props;
  const grid = layoutOf(workspace, layer);
  const probe = workspace.input[layer];
  // The runs may be a few frames older than the memory.
  const fragility = useFragile(workspace.pairs, runs[0].probe.length === probe.length ? runs : []);
  return (
    <>
      <InputGrid {...props} noteOf={useFragileNotes(fragility, grid)} />
      <FragileKey
        {...{ fragility, grid, probe }}
        asMaps={pitchToFit(grid, room.width, room.height, room.cell) < BUTTON_PITCH}
      />
    </>
  );
}
