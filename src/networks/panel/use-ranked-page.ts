import { range, type Vector } from '../../engine/index.ts';
import { usePage } from '../../ui/controls/pager.tsx';

const IN_ORDER_UP_TO = 5;
const RANKED_ROWS = 4;

/** The pairs for a table: all in their own order where they are few, else by pages, highest first. */
export function useRankedPage(values: Vector, ranked = true) {
  const few = values.length <= IN_ORDER_UP_TO;
  const page = usePage(values.length, few ? IN_ORDER_UP_TO : RANKED_ROWS);
  const order = range(values.length);
  if (ranked && !few) order.sort((a, b) => values[b] - values[a]);
  return { page, shown: page.shown.map((place) => order[place]) };
}
