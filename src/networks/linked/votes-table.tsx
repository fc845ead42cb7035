import type { Bam, Hopfield } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { formatNumber, isRounded } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import {
  CellTable,
  GAP,
  headCell,
  signCell,
  valueCell,
  type TableCell,
} from '../../ui/matrix/cell-table.tsx';
import type { WorkingsProps } from '../panel/network-view.ts';
import { PairName } from '../panel/pair-name.tsx';
import styles from '../panel/workings.module.css';
import { Part } from '../panel/part.tsx';
import { useRankedPage } from '../panel/use-ranked-page.ts';
import { pointing } from '../view-state.ts';
import { focusOf, transitionAt } from './focus.ts';
import { netCells } from './nets.tsx';

const MOST_COLUMNS = 16;

/** For a rule with no matrix: each pair's overlap and vote, beside the target that it votes for. */
export function VotesTable({ run, frame, sum, travelling }: WorkingsProps<Bam | Hopfield>) {
  const language = useLanguage();
  const words = useWords(diagramWords).votes;
  const { kind, memory, conventions } = run.network;
  const { link, from, to, net, state, external, seenBy } = transitionAt(run, frame);
  const { order, numbers } = run.notation[to];
  const { step } = frame;
  const unit = focusOf(frame, sum);
  const seen = seenBy(unit ?? order[0]);
  const overlaps = link.voting?.overlaps(seen) ?? [];
  const votes = link.voting?.votes(seen) ?? [];
  const { page, shown } = useRankedPage(overlaps);
  if (step < 0 || travelling) return null;
  // In a layer that is linked to itself, each unit sees a state of its own, and so has its own votes.
  const units = from !== to && order.length <= MOST_COLUMNS ? order : [unit ?? order[0]];
  const top = Math.max(...overlaps);
  const rounded = shown.length < votes.length || units.some((j) => isRounded(net[j]));

  const voteText = (p: number) =>
    votes[p] >= 0.001 ? (
      formatNumber(language, votes[p], 4)
    ) : (
      <>
        {formatNumber(language, conventions.base)}
        <sup>{formatNumber(language, overlaps[p] - top)}</sup>
      </>
    );
  const foot = (name: string, cellOf: (target: number) => TableCell) => [
    { ...headCell(name), span: 4 },
    ...units.map(cellOf),
  ];
  const rows: TableCell[][] = [
    [
      GAP,
      headCell(words.overlap),
      headCell(words.vote),
      GAP,
      ...units.map((j) => headCell(numbers[j])),
    ],
    ...shown.map((p): TableCell[] => [
      {
        kind: 'name',
        text: <PairName pairs={memory.pairs} pair={p} grid={run.notation.image.grid} />,
      },
      { kind: 'plain', text: formatNumber(language, overlaps[p]) },
      { ...valueCell(language, votes[p], 1), text: voteText(p) },
      { ...GAP, text: '×' },
      ...units.map((j) => signCell(link.target.rows[p][j])),
    ]),
    ...(external
      ? [foot('+ I', (j) => ({ kind: 'state', text: formatNumber(language, external[j]) }))]
      : []),
    foot(rounded ? 'net ≈' : 'net', netCells(language, { kind, step, net, unit })),
    foot(to === 'code' ? 'y' : 'x', (j) => signCell(state[j], run.notation.binary)),
  ];
  const title = from === to ? words.ofNeuron(step + 1, numbers[units[0]]) : words.ofPass(step + 1);
  return (
    <Part title={title} extra={<Pager page={page} label={title} />}>
      <CellTable label={title} rows={rows} className={styles.votes} {...pointing} />
    </Part>
  );
}
