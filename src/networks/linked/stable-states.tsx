import { stableStateAt, type StableState } from '../../engine/stable-states.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { decimalsFor, formatNumber } from '../../i18n/numbers.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Hint, PlainTable } from '../../ui/layout.tsx';
import type { LinkedRun } from '../runs/run.ts';

const STATES_A_PAGE = 16;

function StateTable({ run, rows }: { run: LinkedRun; rows: readonly number[] }) {
  const language = useLanguage();
  const words = useWords(diagramWords).stable;
  const { network } = run;
  const { pairs } = network.memory;
  const page = usePage(rows.length, STATES_A_PAGE);
  const hasPairs = pairs.length > 0;

  function kindOf({ verdict, matches }: StableState): string {
    const labels = labelsOf(pairs, matches);
    if (verdict === 'stored' || verdict === 'inverse' || verdict === 'partial')
      return words.kinds[verdict](labels);
    return words.spurious;
  }
  const rowOf = (state: StableState, at: number) => [
    at + 1,
    ...network.sides.map((side) => <CodeBits key={side} of={side} code={state[side] ?? []} />),
    ...(state.energy === null
      ? []
      : [formatNumber(language, state.energy, decimalsFor([state.energy]))]),
    ...(hasPairs ? [kindOf(state)] : []),
  ];
  return (
    <>
      <PlainTable
        label={words.title}
        head={[
          words.number,
          ...network.sides.map((side) => words.layers[side]),
          ...(network.energy ? [words.energy] : []),
          ...(hasPairs ? [words.kind] : []),
        ]}
        rows={page.shown.map((at) => rowOf(stableStateAt(network, rows[at]), at))}
      />
      <Pager page={page} label={words.title} />
    </>
  );
}

/** Every state that no update changes, found by trying them all. */
export function StableStates({ run }: { run: LinkedRun }) {
  const words = useWords(diagramWords).stable;
  const { network, model } = run;
  const job = useJob('recall.stableStates', { pairs: network.memory.pairs, model });
  if (!job.output) return <JobStatus job={job} />;
  const neurons = network.sides.reduce((all, side) => all + network.memory[side].length, 0);
  const found = job.output.length;
  return (
    <>
      <p>
        {words.found(found, 2 ** neurons)} {found > 1 && network.energy && words.byEnergy}
      </p>
      {network.conventions.external && <Hint>{words.ownInput}</Hint>}
      {found > 0 && <StateTable run={run} rows={job.output} />}
    </>
  );
}
