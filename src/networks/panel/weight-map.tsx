import { useCallback, useMemo } from 'react';
import { isLinked, range, type Layer } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useWords } from '../../ui/appearance.ts';
import { JobStatus } from '../../ui/job-status.tsx';
import { HeatMap } from '../../ui/matrix/heat-map.tsx';
import { limitOf } from '../../ui/matrix/scale.ts';
import { farLayer } from '../linked/wiring.ts';
import type { ShownRun } from '../runs/run.ts';

/** A matrix too large for a table, which zooms in until its numbers show. */
export function WeightMap({
  run: { network, model, notation },
  from,
}: {
  run: ShownRun;
  from: Layer;
}) {
  const { label } = useWords(recallWords).weights;
  const { pairs } = network.memory;
  const job = useJob('recall.weights', { pairs, model, from });
  const weights = job.output;
  const [rows, cols] = useMemo(
    () => [
      notation.image.order,
      isLinked(network) ? notation[farLayer({ network })].order : range(pairs.length),
    ],
    [network, notation, pairs],
  );
  // The Hamming network keeps a row for each pair, and is shown like the others, with a row for each pixel.
  const byPixel = isLinked(network);
  const valueAt = useCallback(
    (row: number, col: number) =>
      (byPixel ? weights?.[rows[row]][cols[col]] : weights?.[cols[col]][rows[row]]) ?? 0,
    [weights, byPixel, rows, cols],
  );
  const limit = useMemo(() => limitOf(weights ?? []), [weights]);
  if (!weights) return <JobStatus job={job} />;
  return (
    <HeatMap
      {...{ label, valueAt, limit }}
      rows={rows.length}
      cols={cols.length}
      maxHeight={Math.round(innerHeight * 0.6)}
      describe={({ row, col }) => `w(${row + 1}, ${col + 1})`}
    />
  );
}
