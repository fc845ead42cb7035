import { distance, TOLERANCE, type Hamming } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager } from '../../ui/controls/pager.tsx';
import { CellTable, GAP, headCell, type TableCell } from '../../ui/matrix/cell-table.tsx';
import { rem, useSize } from '../../ui/use-width.ts';
import type { WorkingsProps } from '../panel/network-view.ts';
import { PairName } from '../panel/pair-name.tsx';
import styles from '../panel/panel.module.css';
import { Part } from '../panel/part.tsx';
import { useFollowingPage } from '../panel/use-following-page.ts';
import { useRankedPage } from '../panel/use-ranked-page.ts';
import { netAddress } from '../sums/address.ts';
import { unitOf } from '../sums/sum.ts';
import { pointing, useViewState } from '../view-state.ts';

/** In the app's pixels: the distances, a name beside its picture, and a column's gap and each of its digits. */
const [DISTANCES, PICTURE, PADDING, DIGIT] = [68, 36, 13, 7.5];

/** A column's width, and how many iterations fit beside the scores. No output has more digits than a score can. */
function layoutIn(width: number, pixels: number, longestName: number) {
  const column = PADDING + DIGIT * Math.max(4.5, String(pixels).length + 2.5);
  const left = width - DISTANCES - PICTURE - DIGIT * Math.min(7, longestName + 1);
  return { column, iterations: Math.max(1, Math.min(6, Math.floor(left / column) - 1)) };
}

/** Distances and scores, then every iteration's outputs. With `soFar`, only up to the frame. */
export function MaxnetTable({
  run,
  frame,
  sum,
  travelling,
  soFar,
}: WorkingsProps<Hamming> & { soFar?: boolean }) {
  const language = useLanguage();
  const words = useWords(recallWords).hamming;
  const withNets = useViewState((view) => view.moreNumbers);
  const [{ width, zoom }, measure] = useSize(380);
  const { pairs } = run.network.memory;
  const { steps, matches } = run.result;
  const count = soFar ? frame.step + Number(!travelling) : steps.length;
  const { page: pairPage, shown } = useRankedPage(steps[0].net);
  const longestName = Math.max(...shown.map((p) => pairLabel(pairs, p).length));
  const { column, iterations } = layoutIn(width / zoom, run.probe.length, longestName);
  const page = useFollowingPage(frame.step - 1, Math.max(0, count - 1), iterations);
  const columns = count > 0 ? [0, ...page.shown.map((t) => t + 1)] : [];

  function rowOf(p: number): TableCell[] {
    const emphasis = count === steps.length && matches.includes(p) ? 'wash' : undefined;
    return [
      {
        kind: 'name',
        emphasis,
        text: <PairName pairs={pairs} pair={p} grid={run.notation.image.grid} />,
      },
      {
        kind: 'plain',
        emphasis,
        text: formatNumber(language, distance(pairs[p].image, run.probe)),
      },
      ...columns.map((t): TableCell => {
        const { net, state } = steps[t];
        const cutOff = Math.abs(net[p] - state[p]) >= TOLERANCE;
        return {
          kind: 'plain',
          text: formatNumber(language, state[p], state[p] < 0.01 ? 5 : 2),
          under: cutOff && (withNets || t === 0) ? formatNumber(language, net[p]) : undefined,
          address: netAddress('hamming', t, p),
          emphasis: unitOf(sum, t) === p ? 'chosen' : emphasis,
        };
      }),
    ];
  }
  const head = [
    GAP,
    headCell(words.distance),
    ...columns.map((t): TableCell => ({
      ...headCell(t || words.score),
      emphasis: t === frame.step ? 'wash' : undefined,
    })),
  ];

  return (
    <Part
      title={withNets ? words.withNets : words.maxnet}
      extra={<Pager page={page} label={words.iterations} />}
    >
      <div ref={measure} style={{ '--width': rem(column) } as object}>
        <CellTable
          label="MAXNET"
          rows={[head, ...shown.map(rowOf)]}
          className={styles.maxnet}
          {...pointing}
        />
      </div>
      <Pager page={pairPage} label={words.nearestFirst} />
    </Part>
  );
}
