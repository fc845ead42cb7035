import { memo } from 'react';
import type { Grid, Pair } from '../../engine/index.ts';
import { labelByEnds, pairLabel, shortLabel } from '../../i18n/pair-label.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import styles from './workings.module.css';

export const PairName = memo(function PairName(props: {
  pairs: readonly Pair[];
  pair: number;
  grid: Grid;
  /** For the head of a narrow column. */
  short?: boolean;
}) {
  const { pairs, pair, grid, short } = props;
  const label = pairLabel(pairs, pair);
  return (
    <span className={styles.pairName}>
      <Picture grid={grid} image={pairs[pair].image} size={16} />
      <span title={label}>{short ? shortLabel(pairs, pair) : labelByEnds(label)}</span>
    </span>
  );
});
