import { range, type Vector } from '../../engine/index.ts';
import { usePage } from '../../ui/controls/pager.tsx';

/** The pairs for a table: all in their own order where they are few, else by pages, highest first. */
export function useRankedPage(values: Vector, ranked = true, size = 4) {
  const few = values.length <= size + 1;
  const page = usePage(values.length, few ? size + 1 : size);
  const order = range(values.length);
  if (ranked && !few) order.sort((a, b) => values[b] - values[a]);
  return { page, shown: page.shown.map((place) => order[place]) };
}
