import { memo } from 'react';
import type { Grid, Pair } from '../../../engine/index.ts';
import { LineSample } from '../../../ui/chart/line-chart.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import styles from './panels.module.css';

export const PairName = memo(function PairName({
  pair,
  grid,
  line,
}: {
  pair: Pair;
  grid: Grid;
  /** The style of the pair's line in a chart. */
  line?: number;
}) {
  return (
    <span className={styles.pairName}>
      <Picture grid={grid} image={pair.image} size={20} />
      <span title={pair.label}>{pair.label}</span>
      {line !== undefined && <LineSample style={line} />}
    </span>
  );
});
