import { isPermutation, type Conventions } from '../conventions.ts';
import { refuse } from '../limits.ts';
import { seededRandom } from '../random.ts';
import { range } from '../vector.ts';

/** Gives the order of one recall's next sweep; `null` where all neurons are updated at once. */
type NextOrder = (() => readonly number[]) | null;

/** Checks the chosen order of n neurons. Each recall then calls the result once, as it begins. */
export function sweepOrders({ update, order, seed }: Conventions, n: number): () => NextOrder {
  if (order && !isPermutation(order, n)) refuse({ code: 'order-not-a-permutation', length: n });
  const fixed = order ?? range(n);
  return () => {
    if (update === 'synchronous') return null;
    if (update === 'sequential') return () => fixed;
    const random = seededRandom(seed);
    return () => random.sample(n, n);
  };
}
