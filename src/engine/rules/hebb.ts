import type { Rule } from './rule.ts';

/** W = AᵀB, not normalised: each pair votes with its overlap, so x·W = (x·Aᵀ)·B. */
export const hebb: Rule = {};
