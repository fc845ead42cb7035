import { memo, useCallback } from 'react';
import type { Layer, NetworkKind, Vector, Weights } from '../../../engine/index.ts';
import { HeatMap } from '../../../ui/matrix/heat-map.tsx';
import { weightAddress } from '../sums/address.ts';
import { pointingAt } from '../view-state.ts';

interface WeightMapProps {
  label: string;
  kind: NetworkKind;
  weights: Weights;
  from?: Layer;
  strip?: { label: string; values: Vector };
  limit: number;
  /** The row and column of `weights` to outline; one alone outlines that whole line. */
  row?: number;
  col?: number;
}

/** A matrix too large for a table, with a column for each pixel. */
export const WeightMap = memo(function WeightMap({
  label,
  kind,
  weights,
  from,
  strip,
  limit,
  row,
  col,
}: WeightMapProps) {
  // The Hamming network's rows are pairs already; the others' rows are pixels.
  const turned = kind !== 'hamming';
  const turn = <T,>(place: { row: T; col: T }) =>
    turned ? { row: place.col, col: place.row } : place;
  const size = turn({ row: weights.length, col: weights[0].length });
  const valueAt = useCallback(
    (r: number, c: number) => (turned ? weights[c][r] : weights[r][c]),
    [weights, turned],
  );
  return (
    <HeatMap
      {...{ label, valueAt, limit, strip }}
      rows={size.row}
      cols={size.col}
      maxHeight={{ bam: 132, hamming: 72, hopfield: 320 }[kind]}
      outline={row === undefined && col === undefined ? null : turn({ row, col })}
      describe={(place) => `w(${turn(place).row + 1}, ${turn(place).col + 1})`}
      {...pointingAt((place: typeof size) =>
        weightAddress(kind, turn(place).row, turn(place).col, from),
      )}
    />
  );
});
