import type { Conventions } from '../conventions.ts';
import { linearLink } from '../links/linear-link.ts';
import type { Rule } from './rule.ts';

export const hebbDivisor = (scale: Conventions['scale'], pixels: number, pairs: number) =>
  ({ none: 1, pixels, pairs })[scale];

/** W = AᵀB: the sum of the pairs' outer products. */
export const hebb: Rule = {
  learns: true,
  general: true,
  off: -1,
  hasMatrix: true,
  reciprocal: true,
  selfOnly: false,
  diagonal: 'chosen',
  conventions: ['scale'],
  link: (source, target, { conventions: { scale }, pixels }) =>
    linearLink(source, target, { divisor: hebbDivisor(scale, pixels, source.rows.length) }),
};
