import { memo } from 'react';
import type { Grid, Pair } from '../../engine/index.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { brief } from '../../ui/brief.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import styles from './workings.module.css';

export const PairName = memo(function PairName(props: {
  pairs: readonly Pair[];
  pair: number;
  grid: Grid;
}) {
  const { pairs, pair, grid } = props;
  const label = pairLabel(pairs, pair);
  return (
    <span className={styles.pairName}>
      <Picture grid={grid} image={pairs[pair].image} size={18} />
      <span title={label}>{brief(label)}</span>
    </span>
  );
});
