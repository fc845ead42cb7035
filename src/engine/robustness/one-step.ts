import type { Hopfield } from '../networks/facts/hopfield-facts.ts';
import { differences } from '../vector.ts';

/** For each stored image, how many of its neurons one update would change. */
export const oneStepChanges = ({ memory, updateAll }: Hopfield) =>
  memory.image.rows.map((image) => differences(updateAll(image).state, image).length);

/**
 * erfc x = 1 − (2/√π)·e^(−x²)·Σₖ 2ᵏ·x^(2k+1)/(1·3·…·(2k + 1)), for x ≥ 0. It is right to about
 * 10⁻¹⁵, and from x = 5.5 on it is too small to tell from 0.
 */
function erfc(x: number): number {
  if (x >= 5.5) return 0;
  let series = 0;
  for (let k = 0, term = x; series + term !== series; k++) {
    series += term;
    term *= (2 * x * x) / (2 * k + 3);
  }
  return Math.max(0, 1 - (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * series);
}

/** ½·erfc(√(n/2m)): about that error for m random images of n neurons, by Hebb's rule. */
export const oneStepFormula = (n: number, m: number) => erfc(Math.sqrt(n / (2 * m))) / 2;
