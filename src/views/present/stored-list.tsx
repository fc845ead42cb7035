import type { ReactNode } from 'react';
import { isLinked, range, type Grid } from '../../engine/index.ts';
import { editingWords } from '../../i18n/en/editing.ts';
import { pairLabel, shortLabel } from '../../i18n/pair-label.ts';
import type { ShownRun } from '../../networks/runs/run.ts';
import type { Light } from '../../networks/sums/sum.ts';
import { useWords } from '../../ui/appearance.ts';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import type { Workspace } from '../../workspace/workspace.ts';
import styles from './input-column.module.css';

const PAGE = 10;

/** So few pairs are drawn larger, with codes of up to so many bits. */
const [FEW_PAIRS, SHORT_CODE] = [3, 4];

/** A picture's longer side, in the app's pixels. */
const UNDER_INPUT = { few: 65, many: 40 };
const ALONE = { few: 100, many: 60 };
const VECTOR = { cell: 18, longest: 160 };

export const usesCodes = ({ network }: ShownRun) =>
  !isLinked(network) || network.sides.includes('code');

/** The pairs that are listed with the current one. */
export function pageAround(current: number, all: number): number[] {
  const first = Math.floor(Math.max(0, current) / PAGE) * PAGE;
  return range(all).slice(first, first + PAGE);
}

function pictureSize({ rows, cols }: Grid, few: boolean, alone: boolean): number {
  if (rows === 1) return Math.min(VECTOR.longest, VECTOR.cell * cols);
  if (alone) return few ? ALONE.few : ALONE.many;
  // Three square pictures of the larger size would not fit across.
  return few && rows > cols ? UNDER_INPUT.few : UNDER_INPUT.many;
}

interface StoredListProps {
  workspace: Workspace;
  withCodes: boolean;
  light?: Light;
  /** The pair that is framed, or −1. */
  current: number;
  /** From this pair on, they are still to be stored. */
  firstWaiting?: number;
  /** With it, each pair is a button. Without it, the list has its column to itself. */
  onChoose?: (pair: number) => void;
  /** The heading. */
  children: ReactNode;
}

export function StoredList(props: StoredListProps) {
  const { workspace, light, current, firstWaiting = Infinity, onChoose } = props;
  const { startFrom } = useWords(editingWords).memory;
  const { pairs, grid, input } = workspace;
  const few = pairs.length <= FEW_PAIRS;
  const withCodes = props.withCodes && few && input.code.length <= SHORT_CODE;
  // Plain vectors cannot be told apart by their looks, as digits can, so they have names.
  const named = grid.rows === 1;
  const size = pictureSize(grid, few, !onChoose);

  function figureOf(p: number) {
    const drawn = (
      <>
        <Picture
          {...{ grid, size }}
          image={pairs[p].image}
          lit={light?.stored?.image}
          label={onChoose ? undefined : pairLabel(pairs, p)}
        />
        {withCodes && <CodeBits code={pairs[p].code} />}
      </>
    );
    if (!named) return drawn;
    return (
      <span className={styles.vector}>
        <span>{shortLabel(pairs, p)}</span>
        {drawn}
      </span>
    );
  }

  return (
    <div
      className={styles.stored}
      data-alone={!onChoose || undefined}
      data-vectors={named || undefined}
    >
      {props.children}
      <ul>
        {pageAround(current, pairs.length).map((p) => (
          <li
            key={p}
            aria-current={p === current || undefined}
            data-coded={withCodes || undefined}
            data-waiting={p >= firstWaiting || undefined}
          >
            {onChoose ? (
              <button
                type="button"
                aria-label={startFrom(p + 1)}
                title={pairLabel(pairs, p)}
                onClick={() => onChoose(p)}
              >
                {figureOf(p)}
              </button>
            ) : (
              figureOf(p)
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
