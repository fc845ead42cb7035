import { useMemo } from 'react';
import { RULES, type Layer, type Link } from '../../engine/index.ts';
import type { LinkedRun } from '../runs/run.ts';

type Wired = Pick<LinkedRun, 'network'>;

/** The layer that the image's link leads to: the code, or the image itself. */
export const farLayer = ({ network }: Wired): Layer => network.sides.at(-1) ?? 'image';

/** The link whose matrix is on show in a step from a layer. With one matrix for both ways, it is the image's. */
export function shownLink({ network }: Wired, from: Layer): { link: Link; from: Layer } {
  return from === 'code' && 'links' in network && !RULES[network.rule].reciprocal
    ? { link: network.links.code, from }
    : { link: network.link, from: 'image' };
}

export const useShownLink = ({ network }: Wired, from: Layer) =>
  useMemo(() => shownLink({ network }, from), [network, from]);

/** The weight between pixel `row` and unit `col` of the far layer, as the network uses it. */
export function weightAt(run: Wired, from: Layer, row: number, col: number): number {
  if (row === col && farLayer(run) === 'image' && !run.network.conventions.diagonal) return 0;
  const shown = shownLink(run, from);
  return (
    (shown.from === 'code' ? shown.link.matrix?.at(col, row) : shown.link.matrix?.at(row, col)) ?? 0
  );
}
