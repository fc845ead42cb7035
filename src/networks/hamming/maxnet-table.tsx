import { TOLERANCE, type Step } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import { Hint } from '../../ui/layout.tsx';
import { CellTable, GAP, headCell, type TableCell } from '../../ui/matrix/cell-table.tsx';
import { Term } from '../glossary/term.tsx';
import { Part } from '../panel/part.tsx';
import { useRankedPage } from '../panel/use-ranked-page.ts';
import { useStepPage } from '../panel/use-step-page.ts';
import styles from '../panel/workings.module.css';
import { netAddress } from '../sums/address.ts';
import { unitOf, type Sum } from '../sums/sum.ts';
import { pointing } from '../view-state.ts';
import { maxnetDecimals } from './maxnet-formula.ts';

/** How many iterations and neurons a page holds. */
const PAGE = { shared: { iterations: 4, neurons: 4 }, alone: { iterations: 12, neurons: 6 } };

interface MaxnetTableProps {
  steps: readonly Step[];
  /** The step on show, and how many steps are known by then. */
  step: number;
  known: number;
  sum: Sum | null;
  /** The highest output, if there is one. */
  clip: number | null;
  /** What the first step is called. */
  start: string;
  nameOf: (neuron: number) => string;
  distanceOf?: (neuron: number) => number;
  /** Its panel is the only one, so there is room for more. */
  alone?: boolean;
}

/** A row for each step. Where an output is not its net input, an arrow leads from the one to the other. */
export function MaxnetTable(props: MaxnetTableProps) {
  const { steps, step, known, sum, clip, start, nameOf, distanceOf } = props;
  const language = useLanguage();
  const { hamming: words, steps: stepWords } = useWords(recallWords);
  const { iterations, neurons } = PAGE[props.alone ? 'alone' : 'shared'];
  const { page: neuronPage, shown } = useRankedPage(steps[0].net, known > 0, neurons);
  const page = useStepPage(step - 1, sum, Math.max(0, known - 1), iterations);
  const digits = maxnetDecimals(steps);
  const write = (value: number) =>
    formatNumber(language, value, Math.abs(value) < 0.01 ? 5 : digits);

  function rowOf(t: number): TableCell[] {
    const { net, state } = steps[t];
    const emphasis = t === step ? 'wash' : undefined;
    return [
      { ...headCell(t === 0 ? start : stepWords.title.hamming(t)), emphasis },
      ...shown.map((p): TableCell => ({
        kind: 'plain',
        before: Math.abs(net[p] - state[p]) < TOLERANCE ? undefined : `${write(net[p])} →\u00a0`,
        text: write(state[p]),
        address: netAddress('hamming', t, p),
        emphasis: unitOf(sum, t) === p ? 'chosen' : emphasis,
      })),
    ];
  }
  const rows: TableCell[][] = [
    [GAP, ...shown.map((p): TableCell => ({ kind: 'name', text: nameOf(p) }))],
  ];
  if (known > 0 && distanceOf) {
    rows.push([
      headCell(words.distance),
      ...shown.map((p): TableCell => ({ kind: 'plain', text: write(distanceOf(p)) })),
    ]);
  }
  if (known > 0) rows.push(rowOf(0), ...page.shown.map((t) => rowOf(t + 1)));

  return (
    <Part
      title={
        <>
          <Term name="maxnet">MAXNET</Term>: {words.maxnet}
        </>
      }
      extra={<Pager page={page} label={words.iterations} />}
    >
      <CellTable label="MAXNET" rows={rows} className={styles.maxnet} {...pointing} />
      {clip !== null && <Hint>{words.clip(clip)}</Hint>}
      {neuronPage.total > neuronPage.size && (
        <div className={styles.title}>
          <Hint>{known > 0 && words.highestFirst}</Hint>
          <Pager page={neuronPage} label={words.neurons} />
        </div>
      )}
    </Part>
  );
}
