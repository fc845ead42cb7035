import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { range } from './vector.ts';

export interface Random {
  /** In [0, 1). */
  float(): number;
  /** A whole number in [0, bound). */
  below(bound: number): number;
  /** `count` different whole numbers in [0, bound), in random order. A longer sample from the same state starts with the shorter one. */
  sample(bound: number, count: number): number[];
  bipolar(length: number): number[];
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, all small seeds start with nearly the same numbers.
  generator.jump();
  const below = (bound: number) => uniformInt(generator, 0, bound - 1);
  return {
    float: () => uniformFloat64(generator),
    below,
    sample(bound, count) {
      const order = range(bound);
      const taken = Math.min(count, bound);
      for (let i = 0; i < taken; i++) {
        const pick = i + below(bound - i);
        [order[i], order[pick]] = [order[pick], order[i]];
      }
      return order.slice(0, taken);
    },
    bipolar: (length) => Array.from({ length }, () => 2 * below(2) - 1),
  };
}

/** Images in which each pixel is ink with the chance `ink`. A longer list starts with the shorter one. */
export function randomPatterns(count: number, length: number, { seed = 1, ink = 0.5 } = {}) {
  const random = seededRandom(seed);
  return range(count).map(() => range(length).map((): number => (random.float() < ink ? 1 : -1)));
}
