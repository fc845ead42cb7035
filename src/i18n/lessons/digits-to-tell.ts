import { TOLERANCE } from '../../engine/index.ts';

const USUAL_DIGITS = 2;

/** The decimals that a number needs, so that it does not look equal to another from which it differs. */
export function digitsToTell(value: number, other: number): number {
  const gap = Math.abs(value - other);
  return gap < TOLERANCE ? USUAL_DIGITS : Math.max(USUAL_DIGITS, Math.ceil(-Math.log10(gap)));
}
