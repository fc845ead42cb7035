import type { Step } from '../../engine/index.ts';
import type { Address } from '../sums/address.ts';
import type { Sum } from '../sums/sum.ts';
import { maxnetDecimals } from './maxnet-formula.ts';

/** A net input of MAXNET with its terms, of which those of the first step are not known here. */
export function maxnetSum(steps: readonly Step[], epsilon: number, address: Address): Sum | null {
  if (address.of !== 'net' || address.unit >= (steps[address.step]?.net.length ?? 0)) return null;
  const { step, unit } = address;
  const [net, output] = [steps[step].net[unit], steps[step].state[unit]];
  const p = unit + 1;
  const sets = { name: `y_{${p}}`, value: output, clipped: output > 0 && net > output };
  const sum = { address, name: `net_{${p}}`, total: net, over: 'pairs' } as const;
  if (step === 0) return { ...sum, terms: [], sets: output === net ? undefined : sets, light: {} };
  const terms = Array.from(steps[step - 1].state, (y, q) => (q === unit ? y : -epsilon * y));
  const formula = `y_{${p}} − ε·Σ_{q≠${p}} y_{q}`;
  return { ...sum, formula, terms, sets, digits: maxnetDecimals(steps), light: { pairs: terms } };
}
